// Seeded runs of careless use. No game or move may be lost, and none scored twice.
// Playwright's `expect` records each call, which is too slow for so many.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import fc from "fast-check";
import { owesLink } from "../../www/src/model/game";
import { viewOf } from "../../www/src/model/line";
import { Outline } from "../../www/src/model/outline";
import { Device, linkTo, W } from "./support/device";

const RUNS = { seed: 2006, numRuns: process.env.QTTT_SOAK ? 5000 : 400 };

/** Short games, near their ends, so that many of them finish. */
const LINKS = [W, `${W} @4`, "classic: 1 4 2 5", "classic: 1 2 3 5 8 7 4", "classic 2x2: 1"];
const SETUPS = ["classic 2x2:", "classic:", "3x3:"];

/** Plays one of the first few legal actions, if anyone here may. Returns the line, if it is new. */
function move(page, pick, kinds = ["here", "bot"]) {
  const { record, phase, loop, landed, setup, nextMark } = viewOf(page.cursor.shown.value);
  if (phase === "over" || !kinds.includes(page.cursor.seatOf(nextMark.player)?.kind)) return;
  const open = landed.flatMap((mark, index) => (mark ? [] : index + 1));
  const moves = setup.variant === "classic" ? open : open.slice(1).map((to) => `${open[0]}-${to}`);
  const actions = loop ? loop.outcomes.map(({ action }) => action) : moves;
  const action = `${actions[pick % Math.min(3, actions.length)]}`;
  const known = page.cursor.outline.value.has(`${record} ${action}`);
  page.play(action);
  // Another tab may have resigned a moment ago.
  const tooLate = page.game.result?.by === "resignation" && page.cursor.head.value === record;
  return known || tooLate ? undefined : `${record} ${action}`;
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

  check(device) {
    const { games, score } = device.inspect();
    const ids = [...this.games.values()].map(({ id }) => id);
    assert.deepEqual(
      games.filter(({ id }) => !ids.includes(id)),
      [],
    );
    const total = [0, 0, 0];
    for (const [name, seen] of this.games) {
      const game = games.find(({ id }) => id === seen.id);
      for (const line of seen.lines) assert(Outline.of(game.tree).has(line), `${line} is lost`);
      if (game?.result)
        seen.ending ??= { line: Outline.of(game.tree).mainLine, result: game.result };
      if (!seen.ending) continue;
      assert.deepEqual(game.result, seen.ending.result);
      // Only a dead game's main line may grow.
      const dead =
        viewOf(seen.ending.line).dead || (game.result.by === "play" && !game.result.winner);
      if (!dead) assert.deepEqual(Outline.of(game.tree).mainLine, seen.ending.line);
      if (name === `${W} @4`) continue;
      const { points, winner } = game.result;
      for (const [at, more] of [points.X, points.O, winner ? 0 : 1].entries()) total[at] += more;
    }
    assert.deepEqual(score(), total.join(" "));
  }
}

const DEEDS = [
  ...Array(8).fill("move"),
  ...["look", "look", "undo", "undo", "redo", "promote", "playOn", "resign", "new", "link", "link"],
  ...["copy", "reload", "back", "back", "forward", "detour", "return", "settle"],
];

test("two tabs, with moves, browsing, undo, links, reloads, Back and Forward", () => {
  const deed = fc.tuple(fc.constantFrom(...DEEDS), fc.nat(1), fc.nat(29));
  let finished = 0;
  const run = (deeds, lagging) => {
    const [device, witness] = [new Device(), new Witness()];
    device.lagging = lagging;
    const pages = [device.open(linkTo("classic:")), device.open(linkTo("classic 2x2:"))];
    /** For each tab, the game that each history entry stands for. */
    const names = pages.map(() => [witness.fresh()]);

    for (const [kind, which, pick] of deeds) {
      const [page, other] = [pages[which], pages[1 - which]];
      const name = names[which][page.at];
      const arriveAt = (next) => (names[which][page.at] = next);
      const { cursor, tab } = page;
      const onBoard = tab.screen.value.kind === "game";
      if (kind === "move" && onBoard) witness.saw(name, page, move(page, pick));
      if (kind === "look") cursor.look(cursor.outline.value.lineTo((pick % 10) - 1));
      if (
        ["undo", "redo", "promote", "playOn"].includes(kind) ||
        (kind === "resign" && page.game.head)
      ) {
        cursor[kind]();
        witness.saw(name, page);
      }
      if (kind === "new") {
        tab.start(SETUPS[pick % SETUPS.length]);
        arriveAt(witness.fresh());
      }
      if (kind === "link") {
        page.visit(linkTo(LINKS[pick % LINKS.length]));
        arriveAt(LINKS[pick % LINKS.length]);
      }
      if (kind === "copy" && other.fragment.includes("&id=")) {
        page.visit(other.fragment);
        arriveAt(names[1 - which][other.at]);
      }
      if (kind === "reload") page.reload();
      if (kind === "back" || kind === "forward") page.travel(kind === "back" ? -1 : 1);
      if (kind === "detour" || kind === "return") {
        tab.go(kind === "return" ? { kind: "game" } : { kind: "tutorial", step: 0 });
        arriveAt(name);
      }
      if (kind === "settle") device.settle();
      assert.equal(page.notice, undefined);
      witness.check(device);
    }

    device.settle();
    for (const page of pages) {
      const stored = device.inspect().games.find(({ id }) => id === page.game.id);
      if (stored) assert.deepEqual(JSON.parse(JSON.stringify(page.game)), stored);
      assert.deepEqual(page.score(), device.inspect().score());
    }
    finished += [...witness.games.values()].filter(({ ending }) => ending).length;
  };
  fc.assert(
    fc.property(fc.array(deed, { minLength: 10, maxLength: 50, size: "max" }), fc.boolean(), run),
    RUNS,
  );
  assert(finished > RUNS.numRuns / 2, `only ${finished} games ended`);
});

test("two friends agree, though links are late, repeated or cut short", () => {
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
  const deed = fc.tuple(fc.constantFrom(...kinds), fc.nat(1), fc.nat(999));
  let finished = 0;
  const run = (setup, deeds) => {
    const o = new Device().open();
    o.tab.start(setup, { opponent: "link", side: "O" });
    const inboxes = [[o.send()], []];
    const pages = [new Device().open(inboxes[0][0]), o];
    const send = (which) =>
      owesLink(pages[which].game) && inboxes[1 - which].push(pages[which].send());

    for (const [kind, which, pick] of deeds) {
      const [page, inbox] = [pages[which], inboxes[which]];
      if (kind === "move" && page.cursor.atHead.value) move(page, pick, ["here"]);
      if (kind === "send") send(which);
      if (kind === "read" && inbox.length) page.visit(inbox.at(-1));
      if (kind === "old" && inbox.length) page.visit(inbox[pick % inbox.length]);
      if (kind === "cut" && inbox.length) page.visit(inbox.at(-1).slice(0, -1 - (pick % 20)));
      if (kind === "undo" && !page.game.result) page.cursor.undo();
      if (kind === "reload") page.reload();
      if (kind === "back") page.travel(-1);
      assert.doesNotMatch(page.notice ?? "", /disagrees|your side/);
    }

    for (const which of [0, 1, 0]) {
      const page = pages[which];
      // Half a turn is not sent, so it is played out.
      page.cursor.look(page.cursor.head.value);
      if (page.game.unsent && !owesLink(page.game)) move(page, 0, ["here"]);
      if (send(which)) pages[1 - which].visit(inboxes[1 - which].at(-1));
    }
    const [x] = pages;
    assert.deepEqual(x.head, o.head);
    assert.deepEqual([x.games.length, o.games.length], [1, 1]);
    const { points = { X: 0, O: 0 }, winner } = x.game.result ?? {};
    const draws = Number(Boolean(x.game.result) && !winner);
    assert.deepEqual(
      [x.score(), o.score()],
      [`${points.X} ${points.O} ${draws}`, `${points.O} ${points.X} ${draws}`],
    );
    if (x.game.result) finished++;
  };
  const deeds = fc.array(deed, { minLength: 20, maxLength: 200, size: "max" });
  fc.assert(fc.property(fc.constantFrom(...SETUPS), deeds, run), RUNS);
  assert(finished > RUNS.numRuns / 10, `only ${finished} games ended`);
});
