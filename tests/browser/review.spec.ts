// The model's tests cover what the coach says. These cover the cards, the worker and Back.

import { expect, GAMES, test } from "./support/game";

/** O's 8-9 ignores the loop that X can close on the top row. */
const IGNORED = "1-2 4-5 2-3 8-9 1-3 @1";

test("the end of a game says why, and leads to the review of that move @hosted", async ({
  game,
  page,
}) => {
  await game.open(IGNORED);
  const card = page.getByRole("region", { name: "The end of the game" });
  await expect(card).toContainText(
    /O's move 4 decided it \(proven\).*Both collapses give X the top row/,
  );
  await expect(page.getByText("How to win")).toHaveCount(0);
  await game.button("Review this game").click();
  await expect(game.mistakes).toHaveText(["X1 1-2", "O2 4-5", "X3 2-3", "O4 8-9"]);
  await expect(page.locator(".graph circle")).toHaveCount(4);
  await expect(game.status).toContainText("A mistake by O X can force a win (proven).");
  await expect(page.locator(".at-stake path")).toHaveCount(1);
  await expect(game.square(2)).toHaveAccessibleName(/marked/);
  expect(page.workers()).toHaveLength(1);

  await game.button("Show me").click();
  await expect(game.status).toContainText("X wins");
  await page.goBack();
  await expect(game.status).toContainText("A mistake by O");
  // A click so soon after the board has moved by itself would be taken for an accident.
  await game.button("Close the review").press("Enter");
  await expect(card).toBeVisible();
  await expect(page.locator(".at-stake")).toHaveCount(0);
});

test("a second try accepts any equally good move, and no worse one", async ({ game, page }) => {
  await game.open(GAMES.xWinsTieBreak);
  await game.button("Review this game").click();
  await game.mistakes.first().click();
  await expect(game.status).toContainText("A tip for X");
  await game.button("Try this moment again").click();
  await game.play("1-5");
  await expect(game.status).toContainText("There is better It is a draw");
  await game.button("Try again").click();
  await game.play("3-7");
  await expect(game.status).toContainText("That is as good as any");
  await game.button("Back to the review").click();
  await expect(game.mistakes).toHaveCount(5);
  await game.expectActions(GAMES.xWinsTieBreak);
  await game.button("Analysis").click();
  await expect(page.getByRole("list", { name: "Variation" })).toHaveText(["X1 1-5", "X1 3-7"]);
});

test("on a larger board, a second try and its hint abide by the review", async ({ game }) => {
  await game.open("4x4: 6-10 1-16 6-10 @6 2-4 2-4 @4 5-13 5-13 @5 14-15 7-8 14-15 @15 7-8 @8");
  await game.button("Review this game").click();
  const marked = game.mistakes.filter({ hasText: "-" }).last();
  const mistake = (await marked.innerText()).match(/\d+-\d+/)[0];
  await marked.click();
  await game.button("Try this moment again").click();
  await game.play(mistake);
  await expect(game.status).toContainText("better");
  await game.button("Try again").click();
  await game.hint();
  await expect(game.status).toContainText("Hint:");
  await game.play((await game.status.locator("span").innerText()).match(/\d+/g).join("-"));
  await expect(game.status).toContainText("as good as any");
});

test("on a large board, a try that ignores an open three is refused", async ({ game, page }) => {
  await game.open("classic 15x15 k5: h8 i9 g7 f6 h7 i8 h6 h5 f7 i7 e7 d7 g8 i10 i6 i11");
  await game.button("Review this game").click();
  await game.mistakes.filter({ hasText: "X13" }).click();
  await game.button("Try this moment again").click();
  await game.square(211).press("Enter");
  await expect(game.status).toContainText("better O can force a win (proven).");
  await expect(page.getByRole("region", { name: "A second try" })).toContainText(
    "and threaten the line from",
  );
});

test("a second try made by moving leaves no square picked", async ({ game, page }) => {
  await game.open(GAMES.xWinsTieBreak);
  await game.button("Review this game").click();
  await game.mistakes.first().click();
  await game.play("1-3");
  await expect(game.status).toContainText("That is as good as any");
  await game.button("Back to the review").click();
  await expect(game.status).toContainText("A tip for X");
  await expect(page.locator(".picked")).toHaveCount(0);
});
