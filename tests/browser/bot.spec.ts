import { expect, GamePage, test } from "./support/game";

/** Far longer than the bot ever waits before it acts. */
const AGES = 60_000;

for (const side of ["X", "O"]) {
  test(`a whole game as ${side} against the bot @hosted`, async ({ game, page }) => {
    await game.open();
    if (side === "O") await game.button("Play O").click();
    await game.playOutAgainstBot();
    await expect(page.locator(".points").filter({ hasText: "1" })).toHaveCount(1);
  });
}

test("the person keeps the turn after collapsing the bot's loop", async ({ game, page }) => {
  await page.clock.install();
  await game.open("1-2 1-2");
  await game.againstBot();
  await expect(game.status).toContainText("You choose the collapse");
  await game.play("@1");
  await page.clock.fastForward(AGES);
  await expect(game.status).toContainText("Your move");
  await game.play("4-5");
  await expect.poll(() => game.record()).toContain("1-2 1-2 @1 4-5");
});

test("the bot chooses its own collapse, and then moves", async ({ game, page }) => {
  await game.open("1-2 2-3");
  await game.againstBot();
  await game.play("1-3");
  await expect(game.status).toContainText("The bot chooses the collapse");
  await expect(page.locator("[data-outcome]")).toHaveCount(0);
  await expect.poll(() => game.record()).toMatch(/1-3 @[13] \d-\d$/);
});

test.describe("while the bot is about to act", () => {
  test.beforeEach(async ({ game, page }) => {
    await page.clock.install();
    await game.open("1-2 2-3");
    await game.againstBot();
    await game.stopClock();
  });

  for (const [command, move, clicks] of [
    ["move", "4-5", "7-8"],
    ["collapse", "1-3", "1 1 3"],
  ]) {
    test(`the person can't ${command} for it`, async ({ game, page }) => {
      await game.play(`${move} ${clicks}`);
      await page.keyboard.press("Enter");
      await page.keyboard.press("Enter");
      await game.expectActions(`1-2 2-3 ${move}`);
    });
  }

  for (const [button, left] of [
    ["New game", ""],
    ["Undo", "1-2 2-3"],
  ]) {
    test(`no bot move arrives after ${button}`, async ({ game, page }) => {
      await game.play("4-5");
      await expect(game.status).toContainText("The bot is thinking");
      await game.button(button).click();
      // Real time for the worker's reply to come in, and then the page's own time for its pause.
      await page.waitForTimeout(400);
      await page.clock.runFor(5000);
      await game.expectActions(left);
    });
  }
});

test("the bot answers in a variation, and the game keeps its ending", async ({ game }) => {
  await game.open("classic: 1 4 2 5");
  await game.againstBot();
  await game.play("3");
  await game.button("Undo").click();
  await game.play("9");
  await expect.poll(() => game.actions()).toHaveLength(6);
  await game.button("Back to now").press("Enter");
  await game.expectActions("1 4 2 5 3");
});

test("changing seats in mid-game asks first, and the bot never moves for anyone", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.openForTwo();
  await game.play("1-9");
  await game.button("Vs Bot").click();
  await game.button("Close").click();
  await page.clock.fastForward(AGES);
  await expect(game.status).toContainText("O to move");
  await game.button("Vs Bot").click();
  await game.button("Start a new game").click();
  await expect(game.status).toContainText("Your move as X");
  await page.goBack();
  await expect(game.status).toContainText("O to move");
});

test("a resigned game stays lost when the sides are swapped", async ({ game }) => {
  await game.open();
  await game.play("1-9");
  await expect(game.status).toContainText("Pick two squares for X3");
  await game.menu("Resign");
  await game.button("Yes, resign").click();
  await expect(game.status).toHaveText("The bot wins You resigned.");
  await game.expectScore("0", "0", "1");
  await game.button("Play O").click();
  await game.expectScore("1", "0", "0");
  await expect(game.status).toContainText("Your move as O");
});

test("with two tabs on one game, the bot answers once", async ({ game, context }) => {
  await game.open("classic 7x6 k4: 1 2");
  await game.againstBot();
  const other = new GamePage(await context.newPage());
  await other.open();
  await game.play("3");
  await expect.poll(() => other.actions()).toHaveLength(4);
  await game.expectActions((await other.actions()).join(" "));
});
