// Run by `cargo xtask bench`. The host is the real page. The pupils run its code without the drawing,
// over real sockets to `qttt serve`.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { NostrTransport } from "../../www/src/platform/nostr/transport";
import { Device } from "../model/support/device";
import { Pupil } from "../model/support/room";
import { expect } from "./support/game";
import { test } from "./support/live";

const MINUTES = Number(process.env.QTTT_ARENA_MINUTES ?? 10);
/** On average, each pupil is cut off once in this time. */
const OUTAGE_EVERY_MILLIS = 180_000;
const between = (least, most) => least + Math.random() * (most - least);

/** Gives each pupil real sockets and timers, and counts their bytes. */
const network = {
  transport(pupil) {
    const run = { sockets: [] };
    pupil.run = run;
    const after = (millis, task) => {
      const timer = setTimeout(() => pupil.run === run && task(), millis);
      return () => clearTimeout(timer);
    };
    const tick = () => after(250, () => [pupil.games.tick(), tick()]);
    tick();
    const open = (url) => {
      const socket = new WebSocket(url);
      const send = socket.send.bind(socket);
      socket.send = (text) => {
        pupil.sent += text.length;
        send(text);
      };
      socket.on("message", (data) => (pupil.received += data.length));
      socket.on("error", () => {});
      return run.sockets[run.sockets.push(socket) - 1];
    };
    const clocks = { now: Date.now, elapsed: () => performance.now(), random: Math.random };
    const unknown = { obstacle: () => "unreachable", hostTime: async () => undefined };
    return new NostrTransport({ ...clocks, ...unknown, after, open }).open;
  },
  disconnect(pupil) {
    for (const socket of pupil.run?.sockets ?? []) socket.terminate();
    pupil.run = undefined;
  },
};

class Class {
  pupils = [];
  /** For each action that has been made: when, and when its game's other player had it. */
  actions = new Map();
  /** When someone was cut off, or with no pupil everyone, and until when. */
  outages = [];
  isOn = true;

  async add(link) {
    const device = Object.assign(new Device(), {
      clock: Date.now,
      elapsed: () => performance.now(),
    });
    const pupil = Object.assign(new Pupil(network), { link, sent: 0, received: 0 });
    pupil.page = await device.open();
    device.later = (task) => setTimeout(task);
    this.pupils.push(pupil.start());
    this.watch(pupil);
  }

  watch(pupil) {
    pupil.page.cursor.summary.subscribe(({ id, played }) => {
      const action = this.actions.get(`${id} ${played}`);
      if (action && action.by !== pupil && !action.to)
        Object.assign(action, { to: pupil, seen: Date.now() });
    });
  }

  /** Thinks for 1 to 4 s, and now and then loses the socket, or sleeps and reloads. */
  async play(pupil) {
    for (let due = 0; this.isOn; await sleep(100)) {
      if (Math.random() < 100 / OUTAGE_EVERY_MILLIS) await this.interrupt(pupil);
      if (pupil.room.state.value.isResting) pupil.room.rest(false);
      due = pupil.isToAct ? due || Date.now() + between(1000, 4000) : 0;
      if (!due || Date.now() < due) continue;
      const { id, played } = pupil.game;
      const action = { by: pupil, made: Date.now() };
      this.actions.set(`${id} ${played + 1}`, action);
      pupil.playAtRandom();
      action.record = pupil.game.record;
      due = 0;
    }
  }

  async interrupt(pupil) {
    await this.outage(pupil, 1000, async () => {
      if (Math.random() < 0.5) return pupil.run.sockets.at(-1).terminate();
      pupil.close();
      await sleep(between(2000, 15_000));
      await pupil.reload();
      this.watch(pupil);
    });
  }

  /** Notes a time in which nothing could arrive, and the time to connect again after it. */
  async outage(pupil, reconnectMillis, cause) {
    const outage = { pupil, from: Date.now(), until: Infinity };
    this.outages.push(outage);
    await cause();
    outage.until = Date.now() + reconnectMillis;
  }

  /** The delays of the actions between pupils, sorted, and how many were made during an outage. */
  delays() {
    const seen = [...this.actions.values()].filter(({ to }) => to);
    const isClear = ({ by, to, made, seen }) =>
      !this.outages.some(
        ({ pupil, from, until }) =>
          [undefined, by, to].includes(pupil) && from < seen && made < until,
      );
    const delays = seen.filter(isClear).map(({ made, seen }) => seen - made);
    return [delays.sort((a, b) => a - b), seen.length - delays.length];
  }
}

async function saved(host, name) {
  const [download] = await Promise.all([host.page.waitForEvent("download"), host.use(name)]);
  return readFileSync(await download.path(), "utf8")
    .trim()
    .split(/\r?\n/);
}

for (const size of [10, 40, 100]) {
  test(`an arena of ${size} pupils`, async ({ person, served }) => {
    const [host, group] = [await person({ viewport: { width: 1024, height: 768 } }), new Class()];
    await host.page.goto(`${served.address}#room`);
    const link = await host.invitation();
    for (let count = 0; count < size; count++) await group.add(link);
    await expect(host.page.locator("[data-member]")).toHaveCount(size);
    await host.page.screenshot({ path: test.info().outputPath("lobby.png") });

    await host.use("Set up an arena");
    await host.page.getByLabel("Length of the arena").selectOption(`${MINUTES}`);
    await host.use("Start the arena");
    const start = Date.now();
    for (const pupil of group.pupils) pupil.sent = pupil.received = 0;
    const playing = group.pupils.map((pupil) => group.play(pupil));
    await sleep(MINUTES * 20_000);
    await host.page.screenshot({ path: test.info().outputPath("arena.png") });
    await group.outage(undefined, 3000, () => host.page.reload());
    await sleep(MINUTES * 20_000);
    await group.outage(undefined, 8000, () =>
      served
        .kill()
        .then(() => sleep(3000))
        .then(() => served.start()),
    );
    await expect(host.button("Save the results")).toBeVisible({
      timeout: MINUTES * 60_000 + 300_000,
    });
    const minutes = (Date.now() - start) / 60_000;
    group.isOn = false;
    await Promise.all(playing);
    await expect
      .poll(() => group.pupils.every(({ view }) => view?.arena.state === "over"))
      .toBe(true);
    await host.page.screenshot({ path: test.info().outputPath("podium.png") });

    const rows = (await saved(host, "Save the results"))
      .slice(1)
      .map((line) => JSON.parse(`[${line}]`));
    const standings = rows.map(([rank, name, points]) => ({ rank, name, points }));
    const records = await saved(host, "Save the games");
    const byId = new Map();
    for (const pupil of group.pupils) {
      const [games, row] = [
        await pupil.page.games(),
        standings.find(({ name }) => name === pupil.name),
      ];
      expect([pupil.view.arena.leaders, pupil.view.arena.own]).toEqual([
        standings.slice(0, 5),
        row,
      ]);
      const own = ({ seats, result }) => result.points[seats.X.kind === "here" ? "X" : "O"];
      expect(games.reduce((sum, game) => sum + own(game), 0)).toBe(row.points);
      for (const game of games) byId.set(game.id, game);
      pupil.close();
    }
    const games = [...byId.values()];
    expect(games.map(({ record }) => record).sort()).toEqual(
      records.map((line) => line.split(" #")[0]).sort(),
    );
    const isLost = ([name, { record }]) => !byId.get(name.split(" ")[0]).record.startsWith(record);
    expect([...group.actions].filter(isLost).map(([name]) => name)).toEqual([]);

    const [delays, delayed] = group.delays();
    const at = (share) => delays[Math.floor(delays.length * share)];
    const rate = (key) =>
      (group.pupils.reduce((sum, each) => sum + each[key], 0) / size / minutes / 1000).toFixed(1);
    console.log(
      `${size} pupils: ${games.length} games, ${games.filter(({ result }) => result.by !== "play").length} not played out;`,
      `${group.outages.length} outages; ${delays.length} moves in ${at(0.5)} ms at the median and ${at(0.95)} ms at the`,
      `95th percentile, and ${delayed} more across an outage; a pupil gets ${rate("received")} and sends ${rate("sent")} kB a minute`,
    );
  });
}
