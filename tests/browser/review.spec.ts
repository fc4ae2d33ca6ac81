import { expect, GAMES, test } from "./support/game";

test("a review marks each mistake and shows a better move @hosted", async ({ game, page }) => {
  await game.open(GAMES.xWinsTieBreak);
  await game.button("Review this game").click();
  await expect(game.mistakes).toHaveText(["X1 1-2", "O2 4-5", "X3 2-3", "O4 5-6", "X5 3-6"]);
  await expect(page.locator(".graph circle")).toHaveCount(5);
  await expect(page.getByText(/^5 mistakes were found/)).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await game.mistakes.first().click();
  await expect(
    page.getByText("Better: squares 1 and 9. X can force a tie-break win"),
  ).toBeVisible();
  await expect(game.square(9)).toContainText("better");
  await game.button("Close the review").click();
  await expect(game.square(9)).not.toContainText("better");
});

test("a game that was lost from the start is said to be", async ({ game, page }) => {
  await game.open("1-9 1-5 3-5 2-3 3-5 @3 4-7 4-6 4-6 @4");
  await game.button("Review this game").click();
  await expect(page.getByText(/^O was lost from the start.*No mistake/)).toBeVisible();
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

test("on a larger board, a second try and its hint abide by the review", async ({ game }) => {
  await game.open("4x4: 6-10 1-16 6-10 @6 2-4 2-4 @4 5-13 5-13 @5 14-15 7-8 14-15 @15 7-8 @8");
  await game.button("Review this game").click();
  await expect(game.page.getByText(/mistakes? w(as|ere) found/)).toBeVisible({ timeout: 25_000 });
  const marked = game.mistakes.filter({ hasText: "-" }).first();
  const mistake = (await marked.innerText()).match(/\d+-\d+/)[0];
  await marked.click();
  await game.button("Try this moment again").click();
  await game.play(mistake);
  await expect(game.status).toContainText("There is better");
  await game.button("Try again").click();
  await game.button("Hint").click();
  await expect(game.status).toContainText("Hint:");
  await game.play((await game.status.locator("span").innerText()).match(/\d+/g).join("-"));
  await expect(game.status).toContainText("That is as good as any");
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
