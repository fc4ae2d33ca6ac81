// What the coach says and shows: in a review, a second try, a hint and a puzzle.

import { expect } from "@playwright/test";
import { actionsOf } from "../../www/src/model/path";
import { puzzlesIn } from "../../www/src/model/puzzles";
import { shownIn } from "../../www/src/modes/sharing";
import { startJob } from "../../www/src/platform/worker/protocol";
import { ideaText, reasonText } from "../../www/src/text/coach";
import { reviewSummary } from "../../www/src/text/review";
import { Device, linkTo } from "./support/device";
import { Player, test } from "./support/session";

/** O's 8-9 ignores the loop that X can close on the top row. */
const IGNORED = "1-2 4-5 2-3 8-9 1-3 @1";

async function playing(actions, setup = "3x3:") {
  const player = new Player(await Device.forTwo().open(linkTo(setup)));
  return actions ? player.press(actions) : player;
}

async function reviewed(actions, setup = "3x3:") {
  const player = await playing(actions, setup);
  player.session.reviewer.open();
  player.thinker.answerAll();
  return player;
}

function reasonAt({ session, activity }, index) {
  const { mistake } = session.reviewer.moments.value[index];
  return reasonText(mistake, activity.board.view.value.setup);
}

function summaryOf({ session: { reviewer, play }, page }) {
  const erring = reviewer.mistakes.value.map((index) => reviewer.actionAt(index).player);
  return reviewSummary(
    reviewer.moments.value,
    erring,
    page.game.result,
    play.board.view.value.setup,
  );
}

test.describe("a review", () => {
  test("says why, marks it on the board, and keeps the better move back", async () => {
    const player = await reviewed(IGNORED);
    const { reviewer } = player.session;
    expect(reviewer.turningPoint.value).toBe(3);
    expect(reasonAt(player, 3)).toContain(
      "X can now close a loop on 1 and 2. Both collapses give X the top row.",
    );
    reviewer.pick(3);
    const { board, caption } = player.activity;
    expect(player.board).toBe("1-2 4-5 2-3 8-9");
    expect(board.highlight.value).toMatchObject({ lines: [[1, 2, 3]], squares: [1, 2] });
    expect(board.suggestion.value).toBeUndefined();
    expect(caption.value.detail).toBe("X can force a win (proven).");
  });

  test("does not give away the move of a win that was missed", async () => {
    const player = await reviewed("1 4 2 5 9 6", "classic:");
    expect(reasonAt(player, 4)).toBe("X could have completed the top row.");
    player.session.reviewer.pick(4);
    expect(player.activity.board.highlight.value.squares).toEqual([]);
  });

  test("counts an opening that only draws as a tip", async () => {
    const player = await reviewed("1-2");
    expect(player.session.reviewer.mistakes.value).toEqual([]);
    expect(reasonAt(player, 0)).toContain("does not lose");
  });

  test("praises a perfect defence", async () => {
    const player = await reviewed("1-9 1-5 3-5 2-3 3-5 @3 4-7 4-6 4-6 @4");
    expect(summaryOf(player)).toContain("O defended perfectly.");
    expect(player.session.reviewer.turningPoint.value).toBeUndefined();
  });

  test("says how a resigned game stood, and praises nobody for it", async () => {
    const player = await reviewed("1-9");
    player.page.cursor.resign();
    expect(summaryOf(player)).toBe(
      "O resigned here. X can force a win, by 1 point to ½ (proven). Nobody made a mistake (proven).",
    );
  });

  test("blames no move for what a coin did afterwards", async () => {
    const record = "chance: 3-5 4-5 2-5 4-5 @4 1-6 1-6 @1 8-9 7-9 8-9 @9";
    const { session, thinker } = new Player(await Device.forTwo().open(linkTo(record)));
    session.reviewer.start();
    thinker.answerAll();
    expect(session.reviewer.mistakes.value).not.toEqual([]);
    expect(session.reviewer.turningPoint.value).toBeUndefined();
  });

  test("that fails says so, and can be started again", async () => {
    const { session, thinker, page } = await playing(IGNORED);
    session.reviewer.start();
    thinker.failAll("out of memory");
    expect([session.reviewer.started.value, page.notice]).toEqual([
      false,
      "The review failed: out of memory",
    ]);
    session.reviewer.open();
    expect(thinker.asked).toEqual(["review"]);
  });

  test("closes when another game is opened", async () => {
    const { session, page } = await reviewed(IGNORED);
    page.tab.start();
    expect([session.reviewer.isOpen.value, session.reviewer.moments.value]).toEqual([false, []]);
  });

  test("plays the refutation out on a board of its own", async ({ wait }) => {
    const player = await reviewed(IGNORED);
    player.page.tab.go({ kind: "explanation", index: 3 });
    expect(player.board).toBe("1-2 4-5 2-3 8-9");
    await wait(5000, player);
    expect(player.activity.board.view.value.result.winner).toBe("X");
    player.activity.show(true);
    await wait(600, player);
    expect([player.board, player.page.tree]).toEqual(["1-2 4-5 2-3 1-3", IGNORED]);
  });
});

test.describe("a second try", () => {
  async function retrying() {
    const player = await reviewed(IGNORED);
    player.session.reviewer.pick(3);
    player.page.tab.go({ kind: "retry", index: 3 });
    return player;
  }
  const headlineAfter = (player, action) => {
    player.press(action).thinker.answerAll();
    return player.activity.caption.value.headline;
  };

  test("starts with no answer on the board, is searched, and is kept as a variation", async () => {
    const player = await retrying();
    const { board } = player.activity;
    expect([player.board, board.suggestion.value, board.highlight.value]).toEqual([
      "1-2 4-5 2-3",
      undefined,
      undefined,
    ]);
    expect(player.press("7-8").thinker.asked).toEqual(["judge"]);
    player.thinker.answerAll();
    expect(player.activity.caption.value.headline).toBe("There is better");
    expect(board.highlight.value.lines).toEqual([[1, 2, 3]]);
    player.activity.tryAgain();
    expect(headlineAfter(player, "1-3")).toBe("That is as good as any");
    expect(player.page.tree).toBe("1-2 4-5 2-3 8-9 (7-8) (1-3) 1-3 @1");
  });

  test("is begun by a move in a position under review", async () => {
    const player = await reviewed("1 4 2 5 9 6", "classic:");
    player.page.look("1 4 2 5");
    expect(headlineAfter(player, "3")).toBe("That is as good as any");
  });

  test("is left by Back, for the review where it was", async () => {
    const player = await retrying();
    await player.page.settled();
    await player.page.travel(-1);
    expect([player.board, player.session.reviewer.current.value]).toEqual(["1-2 4-5 2-3 8-9", 3]);
    // That is only a look back, and so is no variation for a bot to answer.
    expect(player.page.addressed).toBe(IGNORED);
  });

  test("adds one step to the browser's history, however often it is made", async () => {
    const { session, page } = await retrying();
    const { length } = (await page.settled()).entries;
    for (const kind of ["explanation", "retry"]) {
      session.returnToGame();
      page.tab.go({ kind, index: 3 });
    }
    expect((await page.settled()).entries).toHaveLength(length);
  });

  test("whose search fails is taken back, and can be made again", async () => {
    const player = (await retrying()).press("7-8");
    player.thinker.failAll("out of memory");
    const { judge, personToAct } = player.activity;
    expect([player.board, judge.problem.value]).toEqual(["1-2 4-5 2-3", "out of memory"]);
    expect([judge.busy.value, personToAct.value]).toEqual([false, true]);
  });
});

test("a hint gives the idea, and then the move", async () => {
  const { session, thinker, activity } = await playing("1-2 4-5 2-3");
  const { board } = activity;
  session.hint();
  thinker.answerAll();
  const { idea, action, value } = board.hint.value;
  expect(ideaText(idea, action, board.view.value)).toBe(
    "X threatens to close a loop on 1 and 2, for the top row.",
  );
  expect([value, board.suggestion.value]).toEqual([{ kind: "proven", score: 0 }, undefined]);
  session.hint();
  expect(board.suggestion.value).toEqual({ action, label: "hint" });
});

test("a hint warns of a line that is not yet threatened", async () => {
  const { session, thinker, activity } = await playing("1-5 1-5 @1 3-7 3-7 @3");
  session.hint();
  thinker.answerAll();
  const { idea, action } = activity.board.hint.value;
  expect(ideaText(idea, action, activity.board.view.value)).toMatch(
    /^Take care: .* O win, with the top row/,
  );
});

test("a wrong try in a puzzle is explained, and played out when asked", async ({ wait }) => {
  const [puzzle] = puzzlesIn("3x3");
  const player = await playing("");
  player.page.tab.go({ kind: "puzzle", puzzle });
  await wait(3000, player.press("7-8"));
  const { judge, board } = player.activity;
  expect(player.board).toBe(`${actionsOf(puzzle.record).join(" ")} 7-8`);
  expect(reasonText(judge.verdict.value.mistake, board.view.value.setup)).toMatch(
    /^This closes a loop, so O chooses the collapse/,
  );
  judge.showMe();
  await wait(5000, player);
  expect(board.view.value.result.winner).toBe("O");
  expect(player.page.tab.profile.solvedPuzzles.value).toEqual([]);
  player.activity.tryAgain();
  expect(player.activity.personToAct.value).toBe(true);
});

test("Share acts on what is on show, and never on the game behind it", async () => {
  const [puzzle] = puzzlesIn("3x3");
  const { session, page } = await reviewed(IGNORED);
  page.tab.go({ kind: "puzzle", puzzle });
  expect(shownIn(session)).toMatchObject({
    fragment: `#puzzle=${puzzle.id}`,
    record: puzzle.record,
  });
  page.tab.go({ kind: "tutorial", step: 1 });
  expect(shownIn(session)).toMatchObject({
    fragment: "#tutorial&step=2",
    path: "quantum 3x3 k3: 1-5",
  });
  page.tab.go({ kind: "retry", index: 1 });
  expect(shownIn(session).fragment).toBe("#game=quantum+3x3+k3%3A+1-2");
  page.tab.go({ kind: "game" });
  page.look("1-2 4-5");
  expect(shownIn(session).fragment).toBe("#game=quantum+3x3+k3%3A+1-2+4-5");
});

test("a device too slow for its time still numbers five moves on a large board", () => {
  const task = { record: "classic 16x16 k5: 120 121", question: { kind: "analyse" }, millis: 0 };
  const job = startJob(task, true);
  while (!job.work(12));
  expect(job.answer().actions).toHaveLength(5);
  job.free();
});
