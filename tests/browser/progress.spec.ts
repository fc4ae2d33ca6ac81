import { expect, PHONE, test } from "./support/game";

test.use(PHONE);

test("a match is played from the cards at the end of its games, and shows in Progress", async ({
  game,
  page,
}) => {
  const card = page.getByRole("region", { name: "The end of the game" });
  await game.open();
  await game.choose("Classic 3×3", "Best");
  await game.playOutAgainstBot();
  await expect(card).toHaveClass(/lost/);
  await expect(card).toContainText("You lost");
  await expect(card.locator(".primary")).toHaveText("Return game: play O");
  await card.locator(".primary").press("Enter");
  await game.playOutAgainstBot();
  await expect(card).toContainText("Match lost, 2–0");
  await expect(card.locator(".primary")).toHaveText("Review this game");

  await game.menu("Progress");
  await expect(page).toHaveURL(/#progress$/);
  await expect(
    page.getByRole("img", { name: /^Your accuracy, game by game: \d+%, \d+%$/ }),
  ).toBeVisible();
  const ladder = page.getByRole("region", { name: "Classic 3×3" }).getByRole("button");
  await expect(ladder).toHaveText(["Easy play", "Normal play", "Hard play", "Best lost"]);
  await ladder.nth(1).click();
  await expect(page.getByLabel("Bot level")).toHaveValue("normal");
});

test("the lesson steps back after three games", async ({ game, page }) => {
  await game.open("classic:");
  for (let round = 0; round < 3; round++) {
    await expect(page.locator(".topic").first()).toBeVisible();
    await game.play("1 4 2 5 3");
    await game.button("New game").click();
  }
  await expect(page.locator(".topic").first()).toBeHidden();
  await page.getByText("How to play").click();
  await expect(page.locator(".topic").first()).toBeVisible();
});
