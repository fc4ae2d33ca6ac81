import { readFileSync } from "node:fs";
import { download, importFile } from "./support/exports";
import { expect, GAMES, GamePage, test } from "./support/game";

const { storage } = JSON.parse(readFileSync("tests/data/saved-v2.json", "utf8"));

const records = (page) =>
  page.locator("[data-record]").evaluateAll((rows) => rows.map((row) => row.dataset.record));
const row = (page, text) => page.locator("[data-record]", { hasText: text });

test.beforeEach(async ({ game, page }) => {
  await page.clock.setFixedTime("2027-02-01");
  await game.open();
  await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
  await game.open();
  await game.button("Games").click();
  await expect(page.locator("[data-record]")).toHaveCount(5);
});

test("each game is listed with how it stands, and those that wait for me come first", async ({
  page,
}) => {
  await expect(page).toHaveURL(/#games$/);
  await expect(page.locator("[data-record] strong")).toHaveText([
    "Send your move",
    "Your turn",
    "O to move",
    "You lost",
    "X won",
  ]);
  expect((await records(page)).at(-1)).toBe(`quantum 3x3 k3: ${GAMES.xWinsTieBreak}`);
  await expect(row(page, "Your turn")).toContainText(/O vs Hard bot.*Quantum 3×3.*2027/);
  await expect(page.locator("[data-record] .thumbnail")).toHaveCount(5);
  await expect(page.getByRole("table", { name: "By board" })).toContainText("Classic 3×3001");
});

test("the list is filtered", async ({ game, page }) => {
  await game.button("In play").click();
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("Friend");
  await expect.poll(() => records(page)).toEqual(["quantum 5x5 k4: 7-13"]);
  await page.getByRole("combobox", { name: "Board" }).selectOption({ label: "Classic 3×3" });
  await expect(page.getByText("No game matches")).toBeVisible();
});

test("a game is opened, reviewed or played again, and Back returns to the list", async ({
  game,
  page,
}) => {
  await game.button(/Your turn/).click();
  await expect(game.status).toContainText("Your move as O");
  await page.goBack();
  await row(page, "X won").getByLabel("Review").click();
  await expect(game.mistakes).toHaveCount(5);
  await page.goBack();
  await row(page, "You lost").getByLabel("Rematch").click();
  await expect(game.status).toContainText("You are O");
  await expect(game.button("Send the invitation")).toBeVisible();
});

test("a deleted game can be brought back, and a reset deletes none", async ({ game, page }) => {
  await row(page, "X won").getByLabel("Delete").click();
  await expect(row(page, "X won")).toHaveCount(0);
  await game.button("Undo that").click();
  await game.button("Reset the scoreboard").click();
  await game.button(/X won/).click();
  await game.expectScore("0", "0", "0");
});

test("an export is imported by another browser, and only once", async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  const text = await download(game, "Export");
  const other = new GamePage(await browser.newPage({ baseURL }));
  await other.page.goto("index.html#games");
  for (const [buffer, report] of [
    [Buffer.from(text), "5 new"],
    [Buffer.from(`\ufeff${text}`, "utf16le"), "0 new, 0 brought up to date, 5 here already"],
    [Buffer.from('{"games": []}'), "not an export"],
  ]) {
    await importFile(other, buffer);
    await expect(other.page.getByRole("alert")).toContainText(report);
  }
  expect(await records(other.page)).toEqual(await records(page));
  await other.page.close();
});

test("only the backup holds the keys of a live game, and the page says which game needs them", async ({
  game,
  page,
}) => {
  const { host: storage } = JSON.parse(readFileSync("tests/data/saved-v2-live.json", "utf8"));
  await expect(game.button("Back up with keys")).toHaveCount(0);
  // The game's relay is long gone. This stands in for it, and says nothing.
  await page.routeWebSocket(/./, () => {});
  await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
  await page.reload();
  await expect(page.locator(".needs-keys li").first()).toContainText("Quantum 3×3");
  const secret = /[\da-f]{64}/;
  const keys = Object.values(storage).flatMap((text) => text.match(/"key":"(\w+)"/)?.[1] ?? []);
  expect(keys[0]).toMatch(secret);
  expect(await download(game, "Export")).not.toContain(keys[0]);
  expect(await download(game, "Back up with keys")).toContain(keys[0]);
});
