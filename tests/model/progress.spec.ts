// Matches, the ladder, accuracy, and the puzzle rating and streak.

import { expect } from "@playwright/test";
import { ladders, matchOf, nextStep } from "../../www/src/model/match";
import { dayAt, puzzleOfTheDay, puzzlesIn, streakOf } from "../../www/src/model/puzzles";
import { nextPuzzle, ratingHistory, ratingOf } from "../../www/src/model/rating";
import { measure, measuredGames } from "../../www/src/modes/accuracy";
import { Device } from "./support/device";
import { HeldThinker, Player, test } from "./support/session";

const [X_WINS, O_WINS, DRAW] = ["1 4 2 5 3", "1 4 2 5 9 6", "5 1 9 3 2 8 4 6 7"];
const BOARD = "classic 3x3 k3:";

async function against(opponent, level = "easy") {
  const page = await new Device().open();
  page.tab.start(BOARD, { opponent, level, side: "X" });
  return page;
}

async function standing(page) {
  const match = matchOf(await page.games(), page.game);
  return { ...match, step: nextStep(match, page.game) };
}

async function playMatch(page, first, second) {
  await page.play(first).settled();
  page.tab.rematch(page.cursor.game.value);
  return standing(page.play(second));
}

test.describe("a match", () => {
  test("is two games with the sides swapped, and winning it leads to the next level", async () => {
    const page = (await against("bot")).play(X_WINS);
    expect((await standing(page)).step).toEqual({ kind: "returnGame" });
    page.tab.rematch(page.cursor.game.value);
    expect(page.game.seats).toEqual({ X: { kind: "bot", level: "easy" }, O: { kind: "here" } });
    const reloaded = await page.play(DRAW).returnLater();
    expect(await standing(reloaded)).toMatchObject({
      own: 1,
      rival: 0,
      step: { kind: "nextLevel", level: "normal" },
    });
  });

  test("that is lost leads to the review, and one that is drawn to another", async () => {
    expect((await playMatch(await against("bot"), DRAW, X_WINS)).step.kind).toBe("review");
    const page = await against("bot");
    expect((await playMatch(page, X_WINS, X_WINS)).step.kind).toBe("newMatch");
    page.tab.rematch(page.cursor.game.value);
    expect(await standing(page.play(X_WINS))).toMatchObject({ own: 1, second: undefined });
  });

  test("has one return game, however often it is asked for", async () => {
    const page = await (await against("bot")).play(X_WINS).settled();
    const first = page.cursor.game.value;
    page.tab.rematch(first);
    const { id } = (await page.play("1 5").settled()).game;
    page.tab.rematch(first);
    expect([(await page.settled()).game.id, page.head]).toEqual([id, "1 5"]);
  });

  test("by link does not take an abandoned game for its return game", async () => {
    const page = await (await against("link")).play("1 5").settled();
    page.tab.start();
    await page.play(X_WINS).settled();
    page.tab.rematch(page.cursor.game.value);
    expect([(await page.settled()).head, page.game.seats.O.kind]).toEqual(["", "here"]);
  });

  test("whose first game is deleted makes way for another", async () => {
    const page = await against("here");
    const first = page.cursor.game.value;
    await playMatch(page, X_WINS, X_WINS);
    page.tab.delete(first);
    page.tab.rematch((await page.settled()).cursor.game.value);
    expect((await playMatch(page, X_WINS, DRAW)).second).toBeDefined();
  });

  test("between two people here follows each person to their other side", async () => {
    const page = await against("here");
    expect(await playMatch(page, X_WINS, O_WINS)).toMatchObject({ own: 2, rival: 0 });
    expect(await page.score()).toBe("2 0 0");
  });
});

test("the ladder holds the best match against each level", async () => {
  const page = await against("bot");
  for (const [level, first, second] of [
    ["easy", X_WINS, O_WINS],
    ["easy", O_WINS, X_WINS],
    ["normal", DRAW, DRAW],
    ["hard", O_WINS, DRAW],
  ]) {
    page.tab.start(BOARD, { level, side: "X" });
    await playMatch(page, first, second);
  }
  page.tab.start(BOARD, { level: "best" });
  expect([...ladders(await page.play(X_WINS).games())]).toEqual([
    [BOARD, { easy: "won", normal: "drawn", hard: "lost" }],
  ]);
});

test("accuracy is worked out from a stored game, once", async () => {
  const page = await (await against("bot")).play(O_WINS).settled();
  const [thinker, { profile }] = [new HeldThinker(), page.tab];
  expect(measuredGames(profile)[0].accuracy).toBeUndefined();
  measure(thinker, profile, page.game, () => {});
  thinker.answerAll();
  const later = await page.returnLater();
  expect(measuredGames(later.tab.profile)[0].accuracy).toEqual({ decisions: 3, mistakes: 1 });
});

test.describe("puzzles", () => {
  const logOf = (puzzles, score) => ({
    days: [],
    tries: Object.fromEntries(puzzles.map(({ id }, at) => [id, { at, score }])),
  });

  async function solve(player, puzzle, wait, hints = 0) {
    player.page.tab.go({ kind: "puzzle", puzzle });
    for (let step = 0; step < hints; step++) {
      player.session.hint();
      player.thinker.answerAll();
    }
    while (player.activity.personToAct.value) {
      const onAnswer = ({ actions }) => player.press(actions[0].action);
      const { record } = player.activity.board.view.value;
      player.thinker.ask(record, { kind: "analyse" }, { onAnswer });
      await wait(4000, player);
    }
    return player.page.tab.profile.puzzleLog.value;
  }

  test("solving raises the rating and brings harder ones, and failing does the opposite", () => {
    const tried = puzzlesIn("3x3").slice(30, 36);
    const [solver, failer] = [1, 0].map((score) => logOf(tried, score));
    const [up, down] = [solver, failer].map(ratingHistory);
    expect(up).toEqual(up.toSorted((a, b) => a - b));
    expect(down).toEqual(down.toSorted((a, b) => b - a));
    const [harder, easier] = [solver, failer].map((log) =>
      nextPuzzle(log, [], { collection: "3x3" }),
    );
    expect(Math.abs(ratingOf(harder) - up.at(-1))).toBeLessThan(50);
    expect(ratingOf(easier)).toBeLessThan(ratingOf(tried[0]));
  });

  test("Next keeps to a theme, and passing over goes through all of it", () => {
    const [log, seen] = [logOf([], 0), new Set()];
    for (let step = 0; step < 20; step++) {
      const puzzle = nextPuzzle(log, [], {
        collection: "3x3",
        theme: "winInTwo",
        after: [...seen].at(-1),
      });
      expect(puzzle.theme).toBe("winInTwo");
      seen.add(puzzle);
    }
    expect(seen.size).toBe(20);
  });

  test("only the first try is rated, and a hint costs part of it", async ({ wait }) => {
    const player = new Player(await Device.forTwo().open());
    const puzzles = puzzlesIn("3x3").slice(0, 3);
    for (const [hints, puzzle] of puzzles.entries()) await solve(player, puzzle, wait, hints);
    const { tries } = await solve(player, puzzles[2], wait);
    expect(puzzles.map(({ id }) => tries[id].score)).toEqual([1, 0.5, 0]);
    expect(player.page.tab.profile.solvedPuzzles.value).toHaveLength(3);
  });

  test("a hint still counts after a reload", async ({ wait }) => {
    const [puzzle] = puzzlesIn("3x3");
    const { session, thinker, page } = new Player(
      await Device.forTwo().open(`#puzzle=${puzzle.id}`),
    );
    session.hint();
    thinker.answerAll();
    const { tries } = await solve(new Player(await page.reload()), puzzle, wait);
    expect(tries[puzzle.id].score).toBe(0.5);
  });

  test("the daily one adds to a streak, which an export carries", async ({ wait }) => {
    const player = new Player(await Device.forTwo().open());
    const today = dayAt(player.page.tab.profile.now());
    const log = await solve(player, puzzleOfTheDay(today), wait);
    expect(log.days).toEqual([today]);
    const other = await new Device().open();
    await other.import(await player.page.export());
    expect(other.tab.profile.puzzleLog.value).toEqual(log);
  });

  test("a streak lasts until a whole day is missed", () => {
    expect([10, 11, 12].map((today) => streakOf([5, 8, 9, 10], today))).toEqual([3, 3, 0]);
  });
});
