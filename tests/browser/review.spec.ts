import { expect, GAMES, test } from "./support/game";

test("a review marks each mistake and shows a better move @hosted", async ({ game, page }) => {
  await game.open(GAMES.xWinsTieBreak);
  await game.button("Review this game").click();
  await expect(game.mistakes).toHaveText(["X1 1-2", "O2 4-5", "X3 2-3", "O4 5-6", "X5 3-6"]);
  await expect(page.locator(".graph circle")).toHaveCount(5);
  expect(page.workers()).toHaveLength(1);
  await game.mistakes.first().click();
  await expect(page.getByText("With squares 1 and 9, X can force a tie-break win")).toBeVisible();
  await expect(game.square(9)).toContainText("better");
  await game.button("Close the review").click();
  await expect(game.square(9)).not.toContainText("better");
});

test("a second try accepts any equally good move, and no worse one", async ({ game, page }) => {
  await game.open(GAMES.xWinsTieBreak);
  await game.button("Review this game").click();
  await game.mistakes.first().click();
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

test("a classic game is reviewed, and a move on its board is a second try", async ({
  game,
  page,
}) => {
  await game.open("classic: 1 5 2 9 3");
  await game.button("Review this game").click();
  await expect(game.mistakes).toHaveText(["O4 9"]);
  await game.mistakes.click();
  await expect(game.square(3)).toContainText("better");
  await game.play("3");
  await expect(game.status).toContainText("That is as good as any");
  await game.expectActions("1 5 2 9 3");
  await game.button("Back to the review").click();
  await game.button("New game").click();
  await expect(page.getByRole("region", { name: "Review" })).toHaveCount(0);
});

test("on a large board the losing move is found by what followed it", async ({ game }) => {
  await game.open("classic 15x15 k5: 113 1 114 3 115 5 116 7 117");
  await game.button("Review this game").click();
  await expect(game.mistakes.filter({ hasText: "O4 c15" })).toBeVisible();
});

test("a second try made by moving leaves no square picked", async ({ game, page }) => {
  await game.open(GAMES.xWinsTieBreak);
  await game.button("Review this game").click();
  await game.mistakes.first().click();
  await game.play("3-7");
  await game.button("Back to the review").click();
  await expect(game.square(9)).toContainText("better");
  await expect(page.locator(".picked")).toHaveCount(0);
});
