// The model's own tests cover what the address means. These cover the browser's part.

import { expect, test } from "./support/game";

test("the address follows the game without adding history @hosted", async ({ game, page }) => {
  await game.openForTwo();
  const entries = await page.evaluate(() => history.length);
  await game.play("1-9 5-9");
  await expect(page).toHaveURL(/index\.html#game=quantum\+3x3\+k3%3A\+1-9\+5-9&id=\w+$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a reload restores the game, the seats and what can be redone", async ({ game, page }) => {
  await game.open("1-9 5-9 2-3 4-6");
  await game.againstBot();
  await game.button("Undo").click();
  await page.reload();
  await expect(game.button("Vs Bot")).toHaveAttribute("aria-pressed", "true");
  await game.expectActions("1-9 5-9");
  await expect(game.button("Redo")).toBeEnabled();
});

test("Back into the tutorial and out again finds the game as it is now", async ({ game, page }) => {
  await game.openForTwo();
  await game.menu("Tutorial");
  await game.button("Back to my game").click();
  await game.play("1-2 4-5 2-3");
  await page.goBack();
  await game.button("Back to my game").click();
  await game.expectActions("1-2 4-5 2-3");
});

test("a bad link says why, and the page still plays", async ({ game, page }) => {
  await game.open("1-2 1-10");
  await expect(page.getByRole("alert")).toContainText(
    '"1-10" at line 1, column 11: no such square',
  );
  await game.play("1-2");
  await expect.poll(() => game.record()).toContain("k3: 1-2");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link pasted into an open tab loads, and Back and Forward retrace it", async ({
  game,
  page,
}) => {
  await game.openForTwo();
  await game.play("1-9");
  await game.open("classic: 5 1");
  await expect(game.status).toContainText("X to move O played O2 in square 1.");
  await game.paste("2-3 4-5 6-7");
  await game.expectActions("2-3 4-5 6-7");
  await page.goBack();
  await expect(game.square(5)).toHaveAccessibleName("Square 5: X1");
  await page.goBack();
  await expect(game.square(9)).toHaveAccessibleName(/spooky X1/);
  await page.goForward();
  await expect(game.square(5)).toHaveAccessibleName("Square 5: X1");
});

test("Back closes a dialog", async ({ game, page }) => {
  await game.open();
  await game.button("Games").click();
  await game.button("Back to the board").click();
  await game.button("Menu").click();
  await page.goBack();
  await game.button("Back to the board").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a dialog that is asked for just before Back never opens", async ({ game, page }) => {
  await game.open();
  await game.button("Games").click();
  await game.button("Back to the board").click();
  for (const label of ["Menu", "Share or open a game"]) {
    await game.button(label).evaluate((button) => {
      history.back();
      button.click();
    });
    await game.button("Back to the board").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});
