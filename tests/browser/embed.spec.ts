import { writeFileSync } from "node:fs";
import { expect, GAMES, GamePage, PUZZLE } from "./support/game";
import { SITE, test, upload } from "./support/hosting";

test.beforeEach(({ host, folder }) => {
  host.headers = {};
  upload(SITE, folder);
});

/** Opens a reader's page that holds the code, in a browser that has never seen the game. */
async function read(browser, { host, folder }, code) {
  const page = await (await browser.newContext()).newPage();
  writeFileSync(new URL("blog.html", folder), `<!doctype html>${code}`);
  await page.goto(`${host.url}blog.html`);
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  const traces = () =>
    frame.evaluate(async () => ({
      address: location.href,
      entries: history.length,
      stored: [
        ...Object.keys(localStorage),
        ...Object.keys(sessionStorage),
        ...(await caches.keys()),
        ...(await indexedDB.databases()),
        ...(await navigator.serviceWorker.getRegistrations()),
      ].length,
    }));
  const untouched = { ...(await traces()), stored: 0 };
  const leave = async () => {
    expect(await traces()).toEqual(untouched);
    await page.context().close();
  };
  return { page, frame, embedded: new GamePage(frame), leave };
}

async function copiedCode(game) {
  await game.button("Share or open a game").click();
  await game.showMoreWaysToShare();
  await game.button("Embed").click();
  await expect(game.button("Copy embed code")).toBeVisible();
  return game.page.getByLabel("Embed code").inputValue();
}

test("an embedded game is stepped through, fits any frame, and leaves no trace", async ({
  game,
  browser,
  host,
  folder,
}) => {
  await game.open(GAMES.xWinsTieBreak);
  const { page, frame, embedded, leave } = await read(
    browser,
    { host, folder },
    await copiedCode(game),
  );
  await expect(embedded.status).toContainText("X wins on the tie-break");
  for (const [width, height] of [
    [280, 280],
    [280, 600],
    [900, 280],
  ]) {
    await page.locator("iframe").evaluate((it, size) => Object.assign(it, size), { width, height });
    for (const part of await frame.locator("#status, .board, button, a").all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
  await embedded.button("To the start").click();
  await page.keyboard.press("ArrowRight");
  await embedded.square(5).click();
  await expect(embedded.status).toContainText("X played X1 in squares 1 and 2");
  await leave();
});

test("an embedded puzzle is solved, and leaves no trace", async ({
  game,
  browser,
  host,
  folder,
}) => {
  await game.openPuzzle(PUZZLE);
  const { embedded, leave } = await read(browser, { host, folder }, await copiedCode(game));
  for (const square of [6, 9]) await embedded.square(square).click();
  await expect(embedded.status).toContainText("Solved");
  await embedded.button("Try again").press("Enter");
  await expect(embedded.status).toContainText("Your move as X");
  await leave();
});

test("a bad record is refused in the frame", async ({ game, page }) => {
  await game.open();
  await page.goto("index.html#embed&game=1-1");
  await expect(page.getByRole("alert")).toContainText('"1-1"');
  await expect(page.locator(".table")).toHaveCount(0);
});
