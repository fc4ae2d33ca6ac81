// The model's own tests cover what is stored. These cover the browser's part.

import { readFileSync } from "node:fs";
import { expect, GAMES, GamePage, test } from "./support/game";

const VERSION_1 = readFileSync("tests/data/saved-v1.json", "utf8");

test("the game, settings, panel and score are there on the next visit @hosted", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => (window.askedToKeep = true);
  });
  await game.openForTwo();
  await game.play(GAMES.xWins);
  expect(await page.evaluate(() => window.askedToKeep)).toBe(true);
  await game.toggleSound();
  await game.button("Classical").click();
  await game.open();
  await game.expectActions(GAMES.xWins);
  await game.expectScore("1", "0", "0");
  await expect(game.button("Classical")).toHaveAttribute("aria-pressed", "true");
  await game.button("Menu").click();
  await expect(page.getByRole("switch", { name: "Sound" })).toBeChecked();
});

test("version 1 opens whole", async ({ game, page }) => {
  await game.open();
  await page.evaluate((text) => localStorage.setItem("qttt", text), VERSION_1);
  await game.open();
  await game.expectActions("1-9 5-9 2-3");
  await expect(game.button("Redo")).toBeEnabled();
  await expect(page.getByLabel("Bot level")).toHaveValue("hard");
  await game.expectScore("7½", "1", "4");
  await expect(page.getByLabel("Value", { exact: true })).toBeVisible();
  await game.button("Puzzles").click();
  await expect(game.button("Puzzle 1: Win now, solved")).toBeVisible();
  await game.button("Games").click();
  await game.button(/2 Players Classic 7×6/).click();
  await game.expectScore("2½", "3", "1");
});

test("two tabs on one game follow each other, and score it once @hosted", async ({
  game,
  context,
}) => {
  const other = new GamePage(await context.newPage());
  await game.openForTwo();
  await game.play("1-2 4-5 2-3 5-6 3-6");
  await other.page.goto(game.page.url());
  await other.play("1-4");
  await game.page.bringToFront();
  await game.outcome("@4").press("Enter");
  await expect(other.status).toContainText("X wins");
  for (const tab of [game, other]) await tab.expectScore("1", "0", "½");
});

test("hundreds of games go to IndexedDB, and are all still there @hosted", async ({
  game,
  page,
}) => {
  await game.open("classic: 1 4 2 5");
  await game.play("3");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes(".game."));
    const stored = JSON.parse(localStorage[key]);
    for (let n = 1; n < 500; n++) {
      localStorage[`qttt.v2.game.g${n}`] = JSON.stringify({ ...stored, id: `g${n}` });
    }
  });
  await page.reload();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBeLessThan(200);
  await page.reload();
  await game.expectScore("500", "0", "0");
  await game.button("Games").click();
  await game.button("Show more (400 left)").click();
  await expect(page.locator("[data-record]")).toHaveCount(200);
});

test("the bot waits behind a puzzle and behind Games", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await game.stopClock();
  await game.play("1-9");
  for (const [fragment, back] of [
    ["puzzle=1212c1783469353689", "Back to my game"],
    ["games", "Back to the board"],
  ]) {
    await page.goto(`index.html#${fragment}`);
    await page.clock.runFor(3000);
    await game.button(back).click();
    await game.expectActions("1-9");
  }
  await page.clock.resume();
  await expect.poll(() => game.actions()).toHaveLength(2);
});

for (const [state, sabotage] of Object.entries({
  denied: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${state}, the game plays and says so`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await game.openForTwo();
    await game.play(GAMES.xWins);
    await game.expectScore("1", "0", "0");
    await expect(page.getByText("not saving your games")).toBeInViewport();
  });
}
