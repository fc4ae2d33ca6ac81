// The activities that use the board: play, analysis, puzzles and the tutorial.

import { expect } from "@playwright/test";
import { oddsOf } from "../../www/src/board/odds";
import { puzzlesIn } from "../../www/src/model/puzzles";
import { Replay } from "../../www/src/modes/replay";
import { ANY_COLLAPSE, tutorialSteps } from "../../www/src/text/tutorial";
import { Device, linkTo, W } from "./support/device";
import { paired } from "./support/network";
import { Player, test } from "./support/session";

const forTwo = async (fragment = "") => new Player(await Device.forTwo().open(fragment));
const count = (actions) => actions.split(" ").filter(Boolean).length;

async function againstBot(side = "X", device = new Device()) {
  const page = await device.open();
  page.tab.start(undefined, { opponent: "bot", level: "best", side });
  return new Player(await page.settled());
}

test.describe("the board", () => {
  test("takes a move as two squares, and the first again takes it back", async () => {
    const player = (await forTwo()).press("1 1 2");
    expect([player.board, player.activity.board.picked.value]).toEqual(["", 2]);
    expect(player.press("5").page.head).toBe("2-5");
  });

  test("refuses a square that has a landed mark, and says why", async () => {
    const player = (await forTwo()).press("1-2 1-2 @1 1");
    expect(player.activity.board.picked.value).toBeUndefined();
    expect(player.status).toContain("Not there");
  });

  test("plays a collapse only when the same mark is pressed twice", async () => {
    const LOOP = "2-3 1-4 2-3 @2 7-8 1-4";
    const player = (await forTwo()).press(LOOP);
    // The first two name one collapse, and the third the other.
    expect(player.tap("X5", 1).tap("O2", 4).status).toContain("O2 lands in square 4.");
    expect(player.tap("X5", 4).page.head).toBe(LOOP);
    expect(player.tap("X5", 4).page.head).toBe(`${LOOP} @4`);
  });

  test("names the hanging mark that was pressed", async () => {
    const player = (await forTwo()).press("1-2 2-5 5-9 7-8 6-9 1-2");
    expect(player.tap("X3", 5).status).toContain("X3 only hangs off the loop");
    expect(player.tap("O2", 2).status).toContain("O2 only hangs off the loop");
  });

  test("keeps the odds when a mark is supposed where it can't land", async () => {
    const player = (await forTwo()).press("1-2 2-5 1-2");
    const { board } = player.activity;
    const mark = { player: "O", subscript: 2 };
    board.point({ mark, square: 2 });
    expect([2, 5].map((square) => oddsOf(board.odds.value, mark, square).share)).toEqual([0, 1]);
    expect(player.status).toContain("O2 can't end up in square 2");
  });

  test("drops a half-made move when the position changes", async () => {
    const player = (await forTwo()).press("1-2 3");
    player.page.cursor.undo();
    expect(player.activity.board.picked.value).toBeUndefined();
  });
});

test.describe("the bot", () => {
  test("answers after a pause, during which the person can't move for it", async ({ wait }) => {
    const player = (await againstBot()).press("1-9");
    await wait(300, player);
    expect(player.press("2-3").page.head).toBe("1-9");
    await wait(300, player);
    expect(count(player.page.head)).toBe(2);
    expect(player.activity.personToAct.value).toBe(true);
  });

  test("plays nothing after an Undo, even if its answer was ready", async ({ wait }) => {
    const player = (await againstBot()).press("1-9");
    await wait(100, player);
    player.page.cursor.undo();
    await wait(3000, player);
    expect([player.page.head, player.page.tree]).toEqual(["", "1-9"]);
  });

  test("waits while the person looks back, or is on another screen", async ({ wait }) => {
    const player = (await againstBot()).press("1-9");
    player.page.cursor.step(-1);
    expect(player.thinker.asked).toEqual([]);
    player.page.cursor.step(1);
    player.page.tab.go({ kind: "games" });
    await wait(3000, player);
    expect(player.page.head).toBe("1-9");
    player.session.returnToGame();
    await wait(1000, player);
    expect(count(player.page.head)).toBe(2);
  });

  test("answers once when the game is open in two tabs", async ({ wait }) => {
    const first = (await againstBot()).press("1-9");
    await wait(1000, first);
    const second = new Player(await first.page.device.open(first.page.fragment));
    first.press("2-8");
    await wait(8000, second, first);
    expect(second.page.tree).toBe(first.page.head);
    expect(first.activity.personToAct.value).toBe(true);
  });

  test("that fails says so, and the game stays as it was", async () => {
    const player = (await againstBot()).press("1-9");
    player.thinker.failAll("out of memory");
    expect(player.page.notice).toContain("out of memory");
    expect(player.page.head).toBe("1-9");
  });
});

test("under chance rules a coin picks the collapse, and falls the same way after an Undo", async ({
  wait,
}) => {
  const player = await forTwo();
  player.page.tab.start("quantum 3x3 k3 chance:");
  player.press("1-2 1-2");
  expect(player.activity.personToAct.value).toBe(false);
  await wait(2500, player);
  const fallen = player.page.head;
  expect(fallen).toMatch(/^1-2 1-2 @[12]$/);

  for (let round = 0; round < 8; round++) {
    player.page.cursor.undo();
    expect(player.page.head).toBe("1-2");
    await wait(2500, player.press("1-2"));
    expect(player.page.tree).toBe(fallen);
  }
});

test.describe("analysis", () => {
  test("values and the hint come from one search, and go with the position", async () => {
    const player = (await forTwo()).press(W);
    const { board } = player.activity;
    player.session.analyst.toggleValues();
    player.session.hint();
    expect(player.thinker.asked).toEqual(["analyse"]);
    player.thinker.answerAll();
    expect(board.analysis.value.actions[0].action).toBe("@4");
    expect(board.hint.value.action).toBe("@4");
    player.page.cursor.undo();
    expect([board.analysis.value, board.hint.value]).toEqual([undefined, undefined]);
  });

  test("a hint that comes after the move is not shown", async () => {
    const player = (await forTwo()).press("1-2 4-5 2-3 5-6");
    player.session.hint();
    player.press("3-6").thinker.answerAll();
    expect(player.activity.board.hint.value).toBeUndefined();
  });

  test("a live game has no values, hint or review until it ends", async () => {
    const { ada } = await paired();
    const player = new Player(ada.page);
    ada.page.tab.profile.set({ showValues: true });
    player.session.hint();
    player.session.reviewer.open();
    expect(player.thinker.asked).toEqual([]);
    ada.page.cursor.resign();
    player.session.reviewer.open();
    expect(player.thinker.asked).toEqual(["analyse", "review"]);
  });
});

test.describe("a puzzle", () => {
  const [puzzle] = puzzlesIn("3x3");

  async function attempt(wait) {
    const player = (await forTwo()).press("1-9");
    player.page.tab.go({ kind: "puzzle", puzzle });
    while (player.activity.personToAct.value) {
      const onAnswer = ({ actions }) => player.press(actions[0].action);
      player.thinker.ask(
        player.activity.board.view.value.record,
        { kind: "analyse" },
        { onAnswer },
      );
      await wait(12_000, player);
    }
    return player;
  }

  test("is solved by the best actions, and the game waits behind it", async ({ wait }) => {
    const player = await attempt(wait);
    expect(player.page.tab.profile.solvedPuzzles.value).toEqual([puzzle.id]);
    player.session.returnToGame();
    expect(player.board).toBe("1-9");
  });
});

test.describe("the tutorial", () => {
  test("refuses any move but the one that it teaches", async () => {
    const player = (await forTwo("#tutorial")).press("2-3");
    expect(player.board).toBe("");
    expect(player.status).toContain("this step needs");
  });

  test("can be played through, and stores no game", async () => {
    const player = await forTwo("#tutorial");
    for (const [step, { record, actions }] of tutorialSteps().entries()) {
      player.page.tab.go({ kind: "tutorial", step });
      for (const action of actions) {
        const { loop } = player.activity.board.view.value;
        player.press(action === ANY_COLLAPSE ? loop.outcomes[0].action : action);
      }
      expect(count(player.board)).toBe(count(record) + actions.length);
      expect(player.activity.personToAct.value).toBe(false);
    }
    expect(await player.page.games()).toEqual([]);
  });
});

test("a demonstration plays for a newcomer, but not over a position from a link", async ({
  wait,
}) => {
  const newcomer = new Player(await new Device().open());
  await wait(1000, newcomer);
  expect(newcomer.session.demonstration.board.value.view.value.played).toBe(1);
  expect(newcomer.page.head).toBe("");
  expect(newcomer.press("1-2").session.demonstration.board.value).toBeUndefined();

  const guest = new Player(await new Device().open(linkTo("1-9")));
  expect(guest.session.demonstration.board.value).toBeUndefined();
});

test("a replay steps through its game, and stops at both ends", () => {
  const replay = new Replay("quantum 3x3 k3: 1-2 1-2 @1");
  const played = [1, -1, -5, 1].map((by) => {
    replay.step(by);
    return replay.board.view.value.played;
  });
  expect(played).toEqual([3, 2, 0, 1]);
});
