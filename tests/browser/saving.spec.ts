// The model's own tests cover what is stored. These cover the browser's part.

import { readFileSync } from "node:fs";
import { download, exportOf, importFile } from "./support/exports";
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
  await game.button("What if").click();
  await game.open();
  await game.expectActions(GAMES.xWins);
  await game.expectScore("1", "0", "0");
  await expect(game.button("What if")).toHaveAttribute("aria-pressed", "true");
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
  await game.expectScore("0", "0", "0");
  await expect(page.getByLabel("Value", { exact: true })).toBeVisible();
  await game.button("Puzzles").click();
  await expect(game.button(/^Win now [1-9]/)).toBeVisible();
  await game.button("Games").click();
  await expect(page.getByText("you 4, the bot 7½, draws 1")).toBeVisible();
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

test("thousands of games are imported whole, and an export at once after a reload has them all", async ({
  game,
  page,
}) => {
  await page.goto("index.html#games");
  await importFile(game, exportOf(3000));
  await expect(page.getByRole("alert")).toContainText(/3,?000 new/);
  await page.reload();
  expect(JSON.parse(await download(game, "Export")).games).toHaveLength(3000);
  await game.button(/Show more/).click();
  await expect(page.locator("[data-record]")).toHaveCount(200);
  await page.locator(".game-open").first().click();
  await game.expectScore("3000", "0", "1500");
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
  test(`with localStorage ${state}, the game plays and says so`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await game.openForTwo();
    await game.play(GAMES.xWins);
    await game.expectScore("1", "0", "0");
    await expect(page.getByText("not saving your settings")).toBeInViewport();
  });
}

test("with the database full, the page says so, and saves the game once there is room", async ({
  game,
  page,
}) => {
  await game.openForTwo();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, row);
    };
  });
  await game.play(GAMES.xWins);
  await game.expectScore("1", "0", "0");
  await expect(page.getByText("not saving your games")).toBeInViewport();
  await page.evaluate(() => (window.hasRoom = true));
  await game.button("Try again").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await game.open();
  await game.expectActions(GAMES.xWins);
});

test("with the database refused, the score is unknown until it can be read", async ({
  game,
  page,
}) => {
  await game.openForTwo();
  await game.play(GAMES.xWins);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (!window.allowed) throw new DOMException("denied", "SecurityError");
      return open.apply(this, args);
    };
  });
  await page.reload();
  await expect(page.getByText("will not open your saved games")).toBeInViewport();
  await expect(page.locator(".points").first()).not.toContainText(/\d/);
  await page.evaluate(() => (window.allowed = true));
  await game.button("Try again").click();
  await game.expectScore("1", "0", "0");
});

test("with the database slow, the page waits for the game and says so", async ({
  game,
  page,
  context,
}) => {
  await game.openForTwo();
  await game.play("1-9 5-9");
  // Every read waits for as long as another tab keeps a transaction for writing open.
  await page.evaluate(async () => {
    const request = indexedDB.open("qttt-games");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const rows = request.result.transaction("games", "readwrite").objectStore("games");
    const hold = () => {
      if (!window.released) rows.count().onsuccess = hold;
    };
    hold();
  });
  const other = new GamePage(await context.newPage());
  await other.page.goto("index.html");
  await expect(other.page.getByRole("alert")).toContainText("Waiting for this browser's storage");
  await expect(other.status).toHaveCount(0);
  await page.evaluate(() => (window.released = true));
  await other.expectActions("1-9 5-9");
  await expect(other.page.getByRole("alert")).toHaveCount(0);
});
