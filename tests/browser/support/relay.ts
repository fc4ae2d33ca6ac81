// A real Nostr relay on loopback, with its default limits. `cargo xtask` installs it.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(
  new URL("../../../target/tools/relay/bin/nostr-relay", import.meta.url),
);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Relay {
  readonly url;
  private folder = mkdtempSync(join(tmpdir(), "qttt-relay-"));
  private process: ChildProcess | undefined;

  private constructor(private readonly port: number) {
    this.url = `ws://127.0.0.1:${port}`;
  }

  /** One that is not running yet. */
  static async create() {
    return new Relay(await freePort());
  }

  /** `refusing` makes it take no event of ours, as a relay for members does. `limit` is for one address. */
  async start({ refusing = false, limit = undefined } = {}) {
    const checks = ["is_not_too_large", "is_signed", "is_recent"];
    if (refusing) checks.push("is_certain_kind");
    // JSON is YAML too.
    const config = {
      storage: {
        "sqlalchemy.url": "sqlite+aiosqlite:///relay.sqlite3",
        validators: checks.map((check) => `nostr_relay.validators.${check}`),
      },
      valid_kinds: [1],
      ...(limit && { rate_limits: { ip: { EVENT: `${limit}/minute` } } }),
      gunicorn: { bind: `127.0.0.1:${this.port}`, workers: 1 },
    };
    writeFileSync(join(this.folder, "config.yaml"), JSON.stringify(config));
    const args = ["--config", "config.yaml", "serve"];
    // In a group of its own, so that its workers can be killed with it.
    const relay = spawn(PROGRAM, args, { cwd: this.folder, detached: true, stdio: "pipe" });
    let log = "";
    for (const stream of [relay.stdout, relay.stderr]) stream.on("data", (text) => (log += text));
    await once(relay, "spawn");
    this.process = relay;
    while (!(await this.listens())) {
      if (relay.exitCode !== null) throw new Error(`the relay did not start:\n${log}`);
      await setTimeout(50);
    }
    return this;
  }

  /** Stops it as a power cut would. With `forgetting`, it also loses all that it kept. */
  async kill({ forgetting = false } = {}) {
    if (this.process?.exitCode === null) {
      const closed = once(this.process, "close");
      process.kill(-this.process.pid, "SIGKILL");
      await closed;
    }
    this.process = undefined;
    if (!forgetting) return;
    for (const end of ["", "-wal", "-shm"]) {
      rmSync(join(this.folder, `relay.sqlite3${end}`), { force: true });
    }
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async listens() {
    const socket = connect(this.port, "127.0.0.1");
    return once(socket, "connect")
      .then(
        () => true,
        () => false,
      )
      .finally(() => socket.destroy());
  }
}
