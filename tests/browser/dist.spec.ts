import { copyFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, type GamePage } from "./support/game";
import { SINGLE_FILE, SITE, stored, test, upload } from "./support/hosting";
import { WWW } from "./support/server";

/** Has the bot answer a move from its worker. Returns every address that was asked for. */
async function playBot(game: GamePage, address: string): Promise<string[]> {
  const requests: string[] = [];
  game.page.context().on("request", (request) => requests.push(request.url()));
  await game.page.goto(address);
  await game.play("1-9");
  await expect.poll(() => game.actions()).toHaveLength(2);
  expect(game.page.workers()).toHaveLength(1);
  await expect(game.page.locator("html")).toHaveCSS("background-color", "rgb(16, 17, 24)");
  return requests.filter((url) => !/^(blob|data):/.test(url));
}

function runsInjectedScript(page: Page): Promise<boolean> {
  return page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "window.injected = true";
    document.body.append(script);
    return "injected" in window;
  });
}

test("the single file plays from disk, and asks for nothing else", async ({ game, folder }) => {
  const alone = new URL("renamed.html", folder);
  await copyFile(SINGLE_FILE, alone);
  expect(await playBot(game, alone.href)).toEqual([alone.href]);
});

test("the single file holds every language", async ({ game, page }) => {
  for (const [language, status] of [
    ["de", "X ist am Zug"],
    ["zh", /^\p{sc=Han}+ X/u],
  ]) {
    await page.goto(`${SINGLE_FILE.href}#lang=${language}&game=`);
    await expect(game.status).toContainText(status);
  }
});

test("the single file plays when hosted, and asks for nothing else", async ({
  game,
  page,
  host,
  folder,
}) => {
  host.headers = {};
  await copyFile(SINGLE_FILE, new URL("index.html", folder));
  expect(await playBot(game, host.url)).toEqual([host.url]);
  await expect(page.locator('link:not([href^="data:"])')).toHaveCount(0);
});

test("the site plays from a sub-path, and stays inside it", async ({ game, host, folder }) => {
  upload(SITE, folder);
  const requests = await playBot(game, host.url);
  expect(requests).toContain(`${host.url}bundle/qttt.js`);
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

test("the site has a preview picture, which no visit fetches", async ({ page, host, folder }) => {
  upload(SITE, folder);
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(host.url);
  await stored(page);
  // Only the service worker asks for this one.
  expect(requests).toContain(`${host.url}licences.txt`);
  expect(requests).not.toContain(`${host.url}preview.jpg`);

  await page.goto("preview.jpg");
  await expect(page.locator("img")).toHaveJSProperty("naturalWidth", 1200);
  await expect(page.locator("img")).toHaveJSProperty("naturalHeight", 630);
});

test("www/ asks for no manifest from disk", async ({ game, page }) => {
  await page.goto(new URL("index.html", WWW).href);
  await expect(game.status).toBeVisible();
  await expect(page.locator('link[rel="manifest"]')).toHaveCount(0);
});

test("both forms bring their own policy to a host that sends none", async ({
  page,
  host,
  folder,
}) => {
  host.headers = {};
  upload(SITE, folder);
  await copyFile(SINGLE_FILE, new URL("single.html", folder));
  for (const file of ["index.html", "single.html"]) {
    await page.goto(file);
    expect(await runsInjectedScript(page), file).toBe(false);
  }
});

test("the site can be installed, and has link-preview text", async ({
  playwright,
  launchOptions,
  host,
  folder,
}) => {
  upload(SITE, folder);
  // An ordinary test context is private, and Chromium installs nothing from one.
  const options = { ...launchOptions, channel: "chromium" };
  const profile = await playwright.chromium.launchPersistentContext("", options);
  try {
    const page = await profile.newPage();
    await page.goto(host.url);
    await stored(page);
    const devtools = await profile.newCDPSession(page);
    const verdict = await devtools.send("Page.getInstallabilityErrors");
    expect(verdict.installabilityErrors).toEqual([]);
    const manifest = await devtools.send("Page.getAppManifest");
    expect(manifest).toMatchObject({ errors: [], manifest: { scope: host.url } });

    await expect(page).toHaveTitle("Quantum Tic-Tac-Toe");
    const preview = page.locator('meta[property="og:description"]');
    await expect(preview).toHaveAttribute("content", /superposition/);
  } finally {
    await profile.close();
  }
});
