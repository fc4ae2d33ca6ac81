// Seeded runs of careless use. No game or move may be lost, and none scored twice.
// Playwright's `expect` records each call, which is too slow for so many.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import fc from "fast-check";
import { Game } from "../../www/src/model/game";
import { viewOf } from "../../www/src/model/path";
import { Device, linkTo, W } from "./support/device";

const RUNS = { seed: 2006, numRuns: process.env.QTTT_SOAK ? 5000 : 400 };

/** Short games, near their ends, so that many of them finish. */
const LINKS = [W, `${W} @4`, "classic: 1 4 2 5", "classic: 1 2 3 5 8 7 4", "classic 2x2: 1"];
const SETUPS = ["classic 2x2:", "classic:", "3x3:"];

/** Plays one of the first few legal actions, if anyone here may. Returns the line, if it is new. */
function move(page, pick, kinds = ["here", "bot"]) {
  const { record, phase, loop, landed, setup, nextMark } = viewOf(page.cursor.shownPath.value);
  if (phase === "over" || !kinds.includes(page.cursor.seatOf(nextMark.player)?.kind)) return;
  const open = landed.flatMap((mark, index) => (mark ? [] : index + 1));
  const moves = setup.variant === "classic" ? open : open.slice(1).map((to) => `${open[0]}-${to}`);
  const actions = loop ? loop.outcomes.map(({ action }) => action) : moves;
  const action = `${actions[pick % Math.min(3, actions.length)]}`;
  const isNew = page.cursor.model.find(`${record} ${action}`) === undefined;
  page.play(action);
  return isNew ? `${record} ${action}` : undefined;
}

/** What the person would say has happened, kept without the model's IDs. */
class Witness {
  /** For each game as the person knows it: every line played, and how it ended. */
  games = new Map();
  private started = 0;

  fresh() {
    return `game ${++this.started}`;
  }

  saw(name, page, line) {
    const seen = this.games.get(name) ?? { id: page.game.id, lines: [] };
    this.games.set(name, seen);
    assert.equal(page.game.id, seen.id, `${name} is one game`);
    if (line) seen.lines.push(line);
  }

  async check(device) {
    const rows = await device.rows();
    const ids = [...this.games.values()].map(({ id }) => id);
    assert.deepEqual(
      rows.filter(({ id }) => !ids.includes(id)),
      [],
    );
    for (const seen of this.games.values()) {
      const row = rows.find(({ id }) => id === seen.id);
      const model = row && Game.fromJson(row.json).model;
      for (const line of seen.lines) assert(model.find(line) !== undefined, `${line} is lost`);
      if (row) assert.deepEqual(row.summary, model.summary());
      // A game never loses its result. One on the board may still cross a resignation.
      assert(row?.summary.result || !seen.ending, "a result is lost");
      if (seen.ending?.by === "play") assert.equal(row.summary.result.by, "play");
      seen.ending = row?.summary.result;
    }
  }

  /** The score, with each game counted once, and none that was over when it came. */
  score() {
    const total = [0, 0, 0];
    for (const [name, { ending }] of this.games) {
      if (!ending || name.endsWith("@4")) continue;
      const { points, winner } = ending;
      for (const [at, more] of [points.X, points.O, winner ? 0 : 1].entries()) total[at] += more;
    }
    return total.join(" ");
  }
}

const STEPS = [
  ...Array(8).fill("move"),
  ...["look", "look", "undo", "undo", "redo", "promote", "playOn", "resign", "new", "link", "link"],
  ...["copy", "reload", "back", "back", "forward", "detour", "return", "settle"],
];

test("two tabs, with moves, browsing, undo, links, reloads, Back and Forward", async () => {
  const step = fc.tuple(fc.constantFrom(...STEPS), fc.nat(1), fc.nat(29));
  let finished = 0;
  const run = async (steps, lagging) => {
    const [device, witness] = [new Device(), new Witness()];
    const pages = [
      await device.open(linkTo("classic:")),
      await device.open(linkTo("classic 2x2:")),
    ];
    /** For each tab, the game that each history entry stands for. */
    const names = pages.map(() => [witness.fresh()]);

    for (const [kind, which, pick] of steps) {
      const [page, other] = [pages[which], pages[1 - which]];
      const name = names[which][page.at];
      const arriveAt = (next) => (names[which][page.at] = next);
      const { cursor, tab } = page;
      const onBoard = tab.screen.value.kind === "game";
      if (kind === "move" && onBoard) witness.saw(name, page, move(page, pick));
      if (kind === "look") cursor.look(pick % 10);
      if (
        ["undo", "redo", "promote", "playOn"].includes(kind) ||
        (kind === "resign" && page.game.played)
      ) {
        cursor[kind]();
        witness.saw(name, page);
      }
      if (kind === "new") {
        tab.start(SETUPS[pick % SETUPS.length]);
        arriveAt(witness.fresh());
      }
      if (kind === "link") {
        await page.visit(linkTo(LINKS[pick % LINKS.length]));
        arriveAt(`${witness.fresh()} from ${LINKS[pick % LINKS.length]}`);
      }
      if (kind === "copy" && other.fragment.includes("&id=")) {
        // Nobody can copy and paste an address before its move is stored.
        await device.settle();
        await page.visit(other.fragment);
        arriveAt(names[1 - which][other.at]);
      }
      if (kind === "reload") await page.reload();
      if (kind === "back" || kind === "forward") await page.travel(kind === "back" ? -1 : 1);
      if (kind === "detour" || kind === "return") {
        tab.go(kind === "return" ? { kind: "game" } : { kind: "tutorial", step: 0 });
        arriveAt(name);
      }
      assert.equal(page.notice, undefined);
      // While they lag, each tab acts before it has heard of the other's change.
      if (kind === "settle" || !lagging) await witness.check(device);
    }

    await witness.check(device);
    for (const page of pages) {
      const stored = (await device.rows()).find(({ id }) => id === page.game.id);
      if (stored) assert.equal(page.cursor.game.value.json.value, stored.json);
      assert.equal(await page.score(), witness.score());
    }
    finished += [...witness.games.values()].filter(({ ending }) => ending).length;
  };
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 10, maxLength: 50, size: "max" }),
      fc.boolean(),
      run,
    ),
    RUNS,
  );
  assert(finished > RUNS.numRuns / 2, `only ${finished} games ended`);
});

test("two friends agree, though links are late, repeated or cut short", async () => {
  const kinds = [
    "move",
    "move",
    "move",
    "send",
    "send",
    "read",
    "read",
    "old",
    "cut",
    "undo",
    "reload",
    "back",
  ];
  const step = fc.tuple(fc.constantFrom(...kinds), fc.nat(1), fc.nat(999));
  let finished = 0;
  const run = async (setup, steps) => {
    const o = await new Device().open();
    o.tab.start(setup, { opponent: "link", side: "O" });
    const inboxes = [[o.send()], []];
    const pages = [await new Device().open(inboxes[0][0]), o];
    const send = (which) => pages[which].owesLink && inboxes[1 - which].push(pages[which].send());

    for (const [kind, which, pick] of steps) {
      const [page, inbox] = [pages[which], inboxes[which]];
      if (kind === "move" && page.cursor.atHead.value) move(page, pick, ["here"]);
      if (kind === "send") send(which);
      if (kind === "read" && inbox.length) await page.visit(inbox.at(-1));
      if (kind === "old" && inbox.length) await page.visit(inbox[pick % inbox.length]);
      if (kind === "cut" && inbox.length) await page.visit(inbox.at(-1).slice(0, -1 - (pick % 20)));
      if (kind === "undo" && !page.game.result) page.cursor.undo();
      if (kind === "reload") await page.reload();
      if (kind === "back") await page.travel(-1);
      assert.doesNotMatch(page.notice ?? "", /disagrees|your side/);
    }

    for (const which of [0, 1, 0]) {
      const page = pages[which];
      page.cursor.look(page.cursor.head.value);
      // Half a turn is not sent, so it is played out.
      if (page.cursor.canUndo.value && !page.game.result && !page.owesLink) move(page, 0, ["here"]);
      if (send(which)) await pages[1 - which].visit(inboxes[1 - which].at(-1));
    }
    const [x] = pages;
    assert.deepEqual(x.head, o.head);
    assert.deepEqual([(await x.games()).length, (await o.games()).length], [1, 1]);
    const { points = { X: 0, O: 0 }, winner } = x.game.result ?? {};
    const draws = Number(Boolean(x.game.result) && !winner);
    assert.deepEqual(
      [await x.score(), await o.score()],
      [`${points.X} ${points.O} ${draws}`, `${points.O} ${points.X} ${draws}`],
    );
    if (x.game.result) finished++;
  };
  const steps = fc.array(step, { minLength: 20, maxLength: 200, size: "max" });
  await fc.assert(fc.asyncProperty(fc.constantFrom(...SETUPS), steps, run), RUNS);
  assert(finished > RUNS.numRuns / 10, `only ${finished} games ended`);
});
