// `qttt serve` on loopback: the page, and a relay by other authors than that in `relay.ts`.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** The benchmarks name a release build. */
const PROGRAM =
  process.env.QTTT_NATIVE ?? fileURLToPath(new URL("../../../target/debug/qttt", import.meta.url));

export class Served {
  /** The page's address. */
  address = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "qttt-served-"));
  private process: ChildProcess | undefined;

  /** Its relay's address. */
  get url() {
    return `ws://${new URL(this.address).host}/relay`;
  }

  /** A second start takes the same port and the same games. */
  async start() {
    const port = this.address ? new URL(this.address).port : "0";
    const args = ["serve", "--port", port, "--data", this.folder];
    this.process = spawn(PROGRAM, args, { stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.process.stdout)) {
      const address = /http:\/\/\S+/.exec(line)?.[0];
      if (address) return Object.assign(this, { address });
    }
    throw new Error("qttt serve did not start");
  }

  /** Stops it as a power cut would. */
  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
