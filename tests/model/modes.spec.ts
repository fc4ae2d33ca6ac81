// The activities that use the board: play, analysis, a review and its second tries, puzzles and the
// tutorial.

import { expect } from "@playwright/test";
import { actionsOf } from "../../www/src/model/path";
import { puzzlesOn } from "../../www/src/model/puzzles";
import { boardEvents } from "../../www/src/modes/activity";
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
    expect(player.activity.board.refusal.value).toContain("Not there");
  });

  test("plays a collapse only once its outcome has been on show", async () => {
    const player = (await forTwo()).press("1-2 1-2");
    const events = boardEvents(player.activity);
    events.onOutcome("@1");
    events.onOutcome("@2");
    expect(player.page.head).toBe("1-2 1-2");
    events.onOutcome("@2");
    expect(player.page.head).toBe("1-2 1-2 @2");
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
    expect(board.suggestion.value).toEqual({ action: "@4", label: "hint" });
    player.page.cursor.undo();
    expect([board.analysis.value, board.suggestion.value]).toEqual([undefined, undefined]);
  });

  test("a hint that comes after the move is not shown", async () => {
    const player = (await forTwo()).press("1-2 4-5 2-3 5-6");
    player.session.hint();
    player.press("3-6").thinker.answerAll();
    expect(player.activity.board.suggestion.value).toBeUndefined();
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

test.describe("a review", () => {
  const BEFORE = "1 4 2 5";

  async function reviewed() {
    const player = (await forTwo(linkTo("classic:"))).press(`${BEFORE} 9 6`);
    player.session.reviewer.open();
    player.thinker.answerAll();
    return player;
  }

  test("marks the move that threw the win away, and shows the better one", async () => {
    const { session, page, activity } = await reviewed();
    expect(session.reviewer.mistakes.value).toContain(4);
    page.look(BEFORE);
    expect(activity.board.suggestion.value).toEqual({ action: "3", label: "better" });
  });

  test("takes a move as a second try, which is kept as a variation", async () => {
    const player = await reviewed();
    player.page.look(BEFORE);
    expect(player.press("3").activity.caption.value.headline).toBe("That is as good as any");
    player.activity.tryAgain();
    expect(player.press("9").activity.caption.value.headline).toBe("There is better");
    player.session.returnToGame();
    expect([player.board, player.page.tree]).toEqual([BEFORE, `${BEFORE} 9 (3) 6`]);
  });

  test("closes when another game is opened", async () => {
    const { session, page } = await reviewed();
    page.tab.start();
    expect(session.reviewer.moments.value).toBeUndefined();
  });
});

test.describe("a puzzle", () => {
  const [puzzle] = puzzlesOn(3);

  async function attempt(wait, pick) {
    const player = (await forTwo()).press("1-9");
    player.page.tab.go({ kind: "puzzle", puzzle });
    while (player.activity.personToAct.value) {
      const onAnswer = ({ actions }) => player.press(pick(actions).action);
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
    const player = await attempt(wait, (actions) => actions[0]);
    expect(player.page.tab.profile.solvedPuzzles.value).toEqual([puzzle.id]);
    player.session.returnToGame();
    expect(player.board).toBe("1-9");
  });

  test("plays a wrong action out to the end, and can be tried again", async ({ wait }) => {
    const player = await attempt(wait, (actions) => actions.at(-1));
    const { result, dead } = player.activity.board.view.value;
    expect([player.activity.slipped.value, !!result || dead]).toEqual([true, true]);
    expect(player.page.tab.profile.solvedPuzzles.value).toEqual([]);
    player.activity.tryAgain();
    expect(player.board).toBe(actionsOf(puzzle.record).join(" "));
    expect(player.activity.personToAct.value).toBe(true);
  });
});

test.describe("the tutorial", () => {
  test("refuses any move but the one that it teaches", async () => {
    const player = (await forTwo("#tutorial")).press("2-3");
    expect(player.board).toBe("");
    expect(player.activity.board.refusal.value).toContain("this step needs");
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
