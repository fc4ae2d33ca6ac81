import { expect, GAMES, PHONE, test } from "./support/game";

test.use(PHONE);

test("the tutorial is offered by a link, is played on the board, and ends in a new game", async ({
  game,
  page,
}) => {
  await game.open("4x4: 1-16");
  await game.button("Learn it in two minutes").click();
  for (const [title, actions, status] of [
    ["Superposition", "1-5", "press Next"],
    ["Entanglement", "5-9", "press Next"],
    ["Closing a loop", "1-9", "press Next"],
    ["Who chooses", "@9", "press Next"],
    ["Hanging marks", "@2", "press Next"],
    ["A win", "1-3 @3", "X wins"],
    ["The tie-break", "@4", "X wins on the tie-break"],
    ["The last square", "@8", "took that last square automatically"],
  ]) {
    await expect(page.getByRole("region", { name: title })).toBeVisible();
    await expect(page.locator(".points")).toHaveCount(0);
    await game.play(actions);
    await expect(game.status).toContainText(status);
    await game.button("Next").click();
  }
  await expect(page.getByText(/amplitudes and phase.*a player chooses/)).toBeVisible();
  await game.button("Start playing").click();
  await expect(game.status).toContainText("Your move as X");
  expect(await game.record()).toBe("quantum 3x3 k3:");
  await game.expectScore("0", "0", "0");
});

test("it can end in a game for two", async ({ game, page }) => {
  await page.goto("index.html#tutorial&step=9");
  await game.button("2 Players").click();
  await expect(game.status).toContainText("X to move");
});

test("it asks again after another move, and leaves one's own game alone", async ({ game }) => {
  await game.open("4-6");
  await game.menu("Tutorial");
  await game.play("2-3");
  await expect(game.status).toContainText("this step needs squares 1 and 5");
  await game.play("1-5");
  await game.button("Back to my game").click();
  await expect(game.square(4)).toHaveAccessibleName(/spooky X1/);
  await game.menu("Tutorial");
  await expect(game.square(1)).toHaveAccessibleName("Square 1: empty; suggested");
});

test("it is announced, survives a reload, and is left by Back", async ({ game, page }) => {
  await game.open("4-6");
  await game.menu("Tutorial");
  await expect(page.getByRole("log")).toContainText("Tutorial. Superposition. A move puts");
  await game.button("Skip this step").click();
  await page.reload();
  await expect(page.getByRole("region", { name: "Entanglement" })).toBeVisible();
  await page.goBack();
  await expect(game.square(4)).toHaveAccessibleName(/spooky X1/);
});

test("the offer never blocks play, and it goes once a game is finished", async ({ game, page }) => {
  await game.openForTwo();
  await game.play(GAMES.xWins);
  await game.button("New game").click();
  await expect(game.button("Play a friend")).toBeVisible();
  await page.reload();
  await game.expectScore("1", "0", "0");
  await expect(game.button("Learn it in two minutes")).toHaveCount(0);
});
