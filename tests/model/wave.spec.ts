// The wave game in the page's model: picking, pointing, measuring, teaching and playing a friend.

import { expect } from "@playwright/test";
import { cellsOf } from "../../www/src/board/cells";
import { viewOf } from "../../www/src/model/path";
import { puzzleOfTheDay, puzzlesIn } from "../../www/src/model/puzzles";
import { boardEvents } from "../../www/src/modes/activity";
import { boardName } from "../../www/src/text/games";
import { lessonOf } from "../../www/src/text/lesson";
import { chanceText } from "../../www/src/text/wave";
import { waveTutorialSteps } from "../../www/src/text/wave-tutorial";
import { waveExercises } from "../../www/src/ui/classroom/wave-exercises";
import { Device, linkTo } from "./support/device";
import { paired } from "./support/network";
import { Player, test } from "./support/session";

const WAVE = "wave 3x3 k3 q3:";
/** One free square is left, and there are sixteen boards. */
const NEARLY_FULL = "1-2 4-7 6-3 8-9";

const at = async (record) => new Player(await Device.forTwo().open(linkTo(record)));
const cell = (player, square) => cellsOf(player.activity.board.toDraw(true)).get(square);
const pointAt = (player, square, half = "bottom") =>
  boardEvents(player.activity).onSpot({ square, half });

/** A single mark is a square pressed twice. */
const play = (player, actions) => player.press(actions.replace(/(?<![-\d])(\d)(?!-)/g, "$1-$1"));

test("two squares are a split or a mix, and one square twice is a single mark", async () => {
  const player = play(await at("wave:"), "6-5 6-5 1 5-9");
  expect(player.board).toBe("6-5 5-6 1 9-5");
});

test("after the first pick, each square says what it would do", async () => {
  const player = (await at("wave: 5-6")).press("5");
  expect([cell(player, 6).badge, cell(player, 6).forecast]).toEqual(["mix", "→ X\u00a0100%"]);
  expect(cell(player, 6).looks).toContain("cancels");
  expect(cell(player, 1).badge).toBe("split");

  pointAt(player, 6);
  expect(player.status).toContain("It cancels 1 board.");
  expect(player.press("5").activity.board.picked.value).toBeUndefined();
});

test("a level refuses what it lacks, and says why", async () => {
  expect((await at("wave q1: 5")).press("5").status).toContain("the square is not free");
  expect((await at("wave q2: 5-6")).press("5-6").status).toContain("this level has no mixes");
  expect((await at("wave: 5-6 1-2 5-6")).press("1-2").status).toContain("only one mix");
});

test("pointing at a mark shows what follows for the squares that it bears on", async () => {
  const player = await at("wave: 5 6-5 1-2");
  pointAt(player, 5, "top");
  const forecasts = [5, 6, 1].map((square) => cell(player, square).forecast);
  expect(forecasts).toEqual(["if O", "→ X\u00a0100%", undefined]);
});

test("a measurement is made unasked, and comes out the same after an undo", async ({ wait }) => {
  const player = play(await at(`wave: ${NEARLY_FULL}`), "5");
  expect(player.activity.personToAct.value).toBe(false);
  await wait(3500, player);
  const measured = player.board;
  expect(measured).toMatch(/ 5 @[XO-]{9}$/);

  player.page.cursor.undo();
  expect(player.board).toBe(NEARLY_FULL);
  await wait(3500, play(player, "5"));
  expect(player.board).toBe(measured);
});

test("the experiment loses its interference once it measures before the mix", async () => {
  const { board } = (await at("wave: 5-6 5-6")).activity;
  const inFive = (measureFirst) => board.experiment(4000, measureFirst).marks[0];
  expect(inFive(false)).toEqual({ player: "X", square: 5, chance: 0, count: 0 });
  expect(inFive(true).chance).toBe(0.5);
  // Ten standard deviations.
  expect(Math.abs(inFive(true).count - 2000)).toBeLessThan(320);
});

test("a call for the other game, or with a wrong argument, names the cause", async () => {
  const wave = (await at("wave: 5-6")).activity.board.game;
  expect(() => wave.experiment(1, 1)).toThrow("measureFirst must be a boolean");
  expect(() => wave.experiment(1, true)).toThrow("there is no mix to measure before");
  expect(wave.experiment(10).of).toBe(10);
  expect(() => wave.waveOdds("Y", 5)).toThrow("a player must be X or O");
  for (const call of ["classicalGames", "removedGames", "odds", "measure"])
    expect(() => wave[call](1, 1)).toThrow("a wave game has boards with amplitudes");
  const goff = (await at("5-6")).activity.board.game;
  expect(() => goff.waveOdds("X", 5)).toThrow("this is not a wave game");
  expect(() => goff.experiment(1)).toThrow("this is not a wave game");
});

test("the bot plays its mix and then its move", async ({ wait }) => {
  const page = await new Device().open();
  page.tab.start("wave: 9 7 6-3 8 1 5", { opponent: "bot", level: "best", side: "O" });
  const player = new Player(await page.settled());
  await wait(8000, player);
  expect(player.activity.board.view.value.result.winner).toBe("X");
  expect(player.board).toMatch(/^9 7 6-3 8 1 5 3-6 [26]$/);
});

test("after the bot's mix and move, the status line tells of both", async () => {
  const page = await new Device().open();
  page.tab.start("wave: 5-6 5-6 1-9", { opponent: "bot", level: "best", side: "X" });
  expect(new Player(await page.settled()).status).toBe(
    "The bot mixed squares 5 and 6. The bot split a mark between squares 1 and 9.",
  );
});

test("the tutorial can be played through, and ends in a win by a mix", async ({ wait }) => {
  const player = new Player(await Device.forTwo().open("#tutorial=wave"));
  for (const [step, { actions }] of waveTutorialSteps().entries()) {
    player.page.tab.go({ kind: "tutorial", course: "wave", step });
    await wait(3500, play(player, actions.join(" ")));
    expect(player.activity.personToAct.value).toBe(false);
    expect(player.activity.board.view.value.waitsForChance).toBe(false);
  }
  const { result, lastTurn } = player.activity.board.view.value;
  expect([result.winner, lastTurn.mark]).toEqual(["X", undefined]);
  expect(player.page.fragment).toBe("#tutorial=wave&step=7");
});

test("every wave puzzle is solved by the best actions, and none is the daily one", async ({
  wait,
}) => {
  const player = await at("");
  for (const puzzle of puzzlesIn("wave")) {
    player.page.tab.go({ kind: "puzzle", puzzle });
    while (player.activity.personToAct.value) {
      const { record } = player.activity.board.view.value;
      const onAnswer = ({ actions }) => play(player, actions[0].action);
      player.thinker.ask(record, { kind: "analyse" }, { onAnswer });
      await wait(4000, player);
    }
    expect(player.activity.solved.value, puzzle.record).toBe(true);
  }
  const daily = Array.from({ length: 300 }, (_, day) => puzzleOfTheDay(day).collection);
  expect(daily).not.toContain("wave");
});

test("friends by link measure with both their secrets", async () => {
  const [ada, bob] = [await new Device().open(), await new Device().open()];
  ada.tab.start(WAVE, { opponent: "link", side: "X" });
  for (const [turn, actions] of ["1-2", "1-2 4-7", "6-3", "8-9", "1-5"].entries()) {
    const [from, to] = turn % 2 === 0 ? [ada, bob] : [bob, ada];
    await to.visit(from.play(actions).send());
  }
  expect([ada.cursor.flip.value.kind, bob.cursor.flip.value.kind]).toEqual(["waiting", "ready"]);
  const found = bob.cursor.fall();
  expect(found).toMatch(/^@[XO-]{9}$/);
  bob.play(found);
  const free = found.indexOf("-");
  if (!bob.cursor.summary.value.result) bob.play(`${free}`);
  expect((await ada.visit(bob.send())).head).toBe(bob.head);
});

test("live, a measurement that a mix makes due is played by the other seat", async () => {
  const { ada, bob, play } = await paired(WAVE);
  for (const action of "1 4 2 7-8 6-3 9".split(" ")) await play(action);
  await play("3-6");
  expect(bob.page.cursor.flip.value.kind).toBe("ready");
  await play(bob.page.cursor.fall());
  expect(ada.page.cursor.summary.value.result.winner).toBe("X");
});

test("both lessons take 45 minutes, and the engine answers the worksheet", () => {
  for (const course of [undefined, "wave"]) {
    const { steps } = lessonOf(course);
    expect(steps.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(45);
    for (const { record } of steps)
      expect(viewOf(record).setup.variant === "wave").toBe(!!course && !!record);
  }
  expect(waveExercises().map(({ answer }) => answer)).toEqual([
    "About 50 times.",
    "8 boards. Each has 12.5%.",
    "X in 6: 100%",
    "X in 5: 50% · X in 6: 50%",
    "X in 4: 25% · X in 5: 12.5% · X in 6: 62.5%",
    "O in 6: 100%",
    "O in 5: 50%",
    "Play 3-6.",
  ]);
});

test("a chance is never rounded to certainty, and a board is named by its rules", () => {
  expect([2 ** -17, 0.125, 1 - 2 ** -17].map(chanceText)).toEqual(["<0.1%", "12.5%", ">99.9%"]);
  expect(["wave q2:", "chance:", "classic 7x6 k4:"].map((setup) => boardName(setup))).toEqual([
    "Waves 3×3 · Entanglement",
    "Chance 3×3",
    "Classic 7×6, 4 in a row",
  ]);
});
