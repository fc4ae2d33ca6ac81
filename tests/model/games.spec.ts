// Games, their variations and their seats.

import { expect, test } from "@playwright/test";
import { listGames } from "../../www/src/model/listing";
import { resultsByBoard, resultsByLevel } from "../../www/src/model/score";
import { Device, linkTo, W } from "./support/device";

const forTwo = (fragment) => Device.forTwo().open(fragment);

async function againstBot(side = "X") {
  const page = await forTwo();
  page.tab.start(undefined, { opponent: "bot", side, level: "hard" });
  return page;
}

test("a finished game is there on the next visit", async () => {
  const page = await (await forTwo()).play(`${W} @4`).returnLater();
  expect([page.head, await page.score()]).toEqual([`${W} @4`, "1 0.5 0"]);
});

test("the next visit opens the latest game, or the new one that followed it", async () => {
  const page = (await againstBot()).play("1-9");
  page.tab.start("4x4:");
  const later = await page.returnLater();
  expect([later.game.record, later.game.seats.O]).toEqual([
    "quantum 4x4 k4:",
    { kind: "bot", level: "hard" },
  ]);
  expect(await later.games()).toHaveLength(1);
});

test.describe("a finished game", () => {
  test("keeps its ending when another move is tried", async () => {
    const page = (await forTwo()).play(`${W} @4`);
    page.cursor.step(-1);
    page.play("@1 7-8");
    expect(page.tree).toBe(`${W} @4 (@1 7-8)`);
    expect([page.head, page.addressed]).toEqual([`${W} @4`, `${W} @1 7-8`]);
    page.cursor.promote();
    page.cursor.playOn();
    expect((await page.reload()).tree).toBe(`${W} @4 (@1 7-8)`);
    expect([page.shown, await page.score()]).toEqual([`${W} @1 7-8`, "1 0.5 0"]);
  });

  test("does not score again when its last actions are replayed, or undone and redone", async () => {
    const page = (await forTwo()).play(`${W} @4`);
    page.cursor.step(-2);
    page.play("1-4 @4");
    page.cursor.undo();
    expect([page.shown, page.head, await page.score()]).toEqual([W, `${W} @4`, "1 0.5 0"]);
    page.cursor.redo();
    expect([page.tree, page.game.tookBack]).toEqual([`${W} @4`, false]);
    expect(await page.score()).toBe("1 0.5 0");
  });

  test("that was resigned takes no more moves", async () => {
    const page = (await againstBot()).play("1-9 5-9");
    page.cursor.resign();
    expect([await page.score(), page.cursor.seatOf("X")]).toEqual(["0 1 0", undefined]);
    expect(page.play("2-3").game.record).toBe("quantum 3x3 k3: 1-9 5-9");
  });

  test("that is dead is one draw, however it is played out", async () => {
    const page = (await forTwo(linkTo("classic:"))).play("1 2 3 5 8 7 4 6");
    expect(await page.score()).toBe("0 0 1");
    expect([page.play("9").head, await page.score()]).toEqual(["1 2 3 5 8 7 4 6 9", "0 0 1"]);
  });
});

test.describe("an unfinished game", () => {
  test("is unchanged by looking", async () => {
    const page = await (await forTwo()).play("1-2 4-5 2-3").settled();
    page.device.writes = [];
    page.cursor.step(-Infinity);
    page.cursor.step(1);
    await page.settled();
    expect([page.shown, page.addressed, page.device.writes]).toEqual(["1-2", "1-2 4-5 2-3", []]);
  });

  test("gains a variation, which can be promoted or deleted", async () => {
    const page = (await forTwo()).play("1-2 4-5 2-3");
    page.cursor.step(-2);
    page.play("4-6 7-8");
    expect([page.tree, page.head]).toEqual(["1-2 4-5 (4-6 7-8) 2-3", "1-2 4-5 2-3"]);
    page.cursor.step(-1);
    page.cursor.promote();
    expect([page.tree, page.head]).toEqual(["1-2 4-6 (4-5 2-3) 7-8", "1-2 4-6 7-8"]);
    expect(page.game.tookBack).toBe(true);
    expect(page.cursor.deleteVariation()).toBeUndefined();

    page.look("1-2 4-5 2-3");
    const restore = page.cursor.deleteVariation();
    expect([page.tree, page.shown]).toEqual(["1-2 4-6 7-8", "1-2"]);
    restore();
    expect(page.tree).toBe("1-2 4-6 (4-5 2-3) 7-8");
  });

  test("keeps what Undo took back, through a reload and another move", async () => {
    const page = (await forTwo()).play("1-9 5-9 2-3");
    page.cursor.undo();
    expect([(await page.reload()).head, page.cursor.canRedo.value]).toEqual(["1-9 5-9", true]);
    expect(page.play("4-7").tree).toBe("1-9 5-9 4-7 (2-3)");
    page.cursor.undo();
    page.cursor.redo();
    expect(page.head).toBe("1-9 5-9 4-7");
  });

  test("against the bot, Undo and Redo step between the person's decisions, and mark it", async () => {
    const page = (await againstBot()).play("1-2 2-3 1-3 @1 4-5");
    const heads = ["undo", "undo", "undo", "redo", "redo", "redo"].map((step) => {
      page.cursor[step]();
      return page.head;
    });
    const whole = "1-2 2-3 1-3 @1 4-5";
    expect(heads).toEqual(["1-2 2-3", "", "", "1-2 2-3", whole, whole]);
    expect(page.game.tookBack).toBe(true);
  });

  test("refuses a variation past the limit, and says why", async () => {
    const opened = Array.from({ length: 100 }, (_, at) => ` ${5000 + at} (${at + 1}`).join("");
    const page = await forTwo(linkTo(`classic 100x100:${opened} 700${")".repeat(100)}`));
    const { tree } = page;
    page.look(Array.from({ length: 100 }, (_, at) => at + 1).join(" "));
    page.tab.attempt(() => page.play("701"));
    expect([page.tree, page.notice]).toEqual([tree, expect.stringContaining("100 deep")]);
  });
});

test.describe("seats", () => {
  test("changing side starts another game, and the loss stays a loss", async () => {
    const page = (await againstBot("O")).play(`${W} @4`);
    const lost = page.game;
    page.tab.start(undefined, { side: "X" });
    expect([page.tree, await page.score(), await page.games()]).toEqual(["", "0.5 1 0", [lost]]);
  });

  test("a copy of a position against the bot is practice", async () => {
    const page = (await againstBot("O")).play(W);
    page.tab.start(page.cursor.shownPath.value, { side: "X" });
    expect([await page.play("@4").score(), (await page.games()).length]).toEqual(["0 0 0", 2]);
  });

  test("a game in which only the bot has moved is not kept", async () => {
    const page = (await againstBot("O")).play("1-9");
    expect((await page.reload()).head).toBe("1-9");
    page.tab.start();
    expect([await page.games(), await page.device.rows()]).toEqual([[], []]);
  });

  test("a rematch swaps the sides", async () => {
    const page = (await againstBot()).play(`${W} @4`);
    const [game, { seats }] = [page.cursor.game.value, page.game];
    page.tab.start("classic:", { opponent: "here" });
    page.tab.rematch(game);
    expect(page.game).toMatchObject({ record: "quantum 3x3 k3:", seats: { X: seats.O } });
  });
});

test.describe("the list and the score", () => {
  test("a deleted game leaves the score, and can be brought back", async () => {
    const page = (await forTwo()).play(`${W} @4`);
    page.tab.go({ kind: "games" });
    page.tab.delete(page.cursor.game.value);
    expect([await page.score(), await page.games()]).toEqual(["0 0 0", []]);
    page.tab.notice.value.action();
    const later = await page.returnLater();
    expect([later.tree, await later.score()]).toEqual([`${W} @4`, "1 0.5 0"]);
  });

  test("a reset clears the scoreboard and keeps the results, and a double tap keeps its Undo", async () => {
    const page = (await againstBot()).play(`${W} @4`);
    page.tab.resetScoreboard();
    page.tab.resetScoreboard();
    const { action: undo } = page.tab.notice.value;
    page.tab.start();
    page.play("1-2").cursor.resign();
    expect(await page.score()).toBe("0 1 0");
    const [games, results] = [await page.games(), { won: 1, drawn: 0, lost: 1 }];
    expect([...resultsByLevel(games)]).toEqual([["hard", results]]);
    expect([...resultsByBoard(games, false)]).toEqual([["quantum 3x3 k3:", results]]);
    expect(resultsByBoard(games, true).size).toBe(0);
    undo();
    expect(await page.score()).toBe("1 1.5 0");
  });

  test("the cards count only the games against this level", async () => {
    const page = (await againstBot()).play(`${W} @4`);
    page.tab.start(undefined, { level: "best" });
    expect(await page.score()).toBe("0 0 0");
    page.tab.start(undefined, { level: "hard" });
    expect(await page.score()).toBe("1 0.5 0");
  });

  test("games that wait for me come first, and filters narrow the list", async () => {
    const page = await forTwo();
    const start = (opponent, actions, setup = "classic:") => {
      page.tab.start(setup, { opponent, side: "X" });
      return page.play(actions).game.id;
    };
    const unsent = start("link", "1");
    const mine = start("bot", "1-2 3-4", "3x3:");
    const theirs = start("link", "2");
    page.send();
    const older = start("here", "1 4 2 5 3");
    const newer = start("bot", "1 4 2 5 3");
    const games = await page.games();
    const list = (filter) => listGames(games, filter).map(({ id }) => id);
    expect(list({})).toEqual([unsent, mine, theirs, newer, older]);
    expect(list({ state: "finished" })).toEqual([newer, older]);
    expect(list({ state: "open", opponent: "link" })).toEqual([unsent, theirs]);
    expect(list({ setup: "quantum 3x3 k3:" })).toEqual([mine]);
  });
});

test("a first visit is against the Easy bot", async () => {
  expect((await new Device().open()).game.seats.O).toEqual({ kind: "bot", level: "easy" });
});

test("what was taken back is no part of a resigned game's record", async () => {
  const page = (await forTwo()).play("1-2 4-5 2-3");
  page.cursor.undo();
  page.cursor.resign();
  expect(page.game.record).toBe("quantum 3x3 k3: 1-2 4-5");
});
