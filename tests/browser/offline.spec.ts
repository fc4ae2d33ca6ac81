import { readFileSync, writeFileSync } from "node:fs";
import { expect, GAMES } from "./support/game";
import {
  checkForUpdate,
  releasesInUse,
  SITE,
  stored,
  test,
  upload,
  uploadRelease,
} from "./support/hosting";
import { WWW } from "./support/server";

for (const [name, site] of Object.entries({ "www/": WWW, "dist/site": SITE })) {
  test(`${name} plays offline after one visit`, async ({ game, page, host, folder }) => {
    upload(site, folder);
    await game.open();
    await stored(page);
    host.stop();

    await page.goto(`./?from=a-friend#game=${GAMES.xWins}`);
    await expect(game.status).toContainText("X wins");
    await game.open("1-9");
    await game.againstBot();
    await expect.poll(() => game.actions()).toHaveLength(2);
    await game.menu("For teachers");
    await expect(game.button("Worksheet")).toBeVisible();
    await page.goto("index.html#lang=de");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
}

test("a host that redirects index.html works offline too", async ({ game, page, host, folder }) => {
  host.tidiesAddresses = true;
  upload(SITE, folder);
  await game.open();
  await stored(page);
  host.stop();
  await page.reload();
  await expect(game.status).toBeVisible();
});

test("the site is stored again after its cache is emptied", async ({
  game,
  page,
  host,
  folder,
}) => {
  upload(SITE, folder);
  await game.open();
  await stored(page);
  const countStored = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const count = await countStored();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(countStored).toBe(count);
  host.stop();
  await page.reload();
  await expect(game.status).toBeVisible();
});

test.describe("an update", () => {
  test.beforeEach(async ({ game, page, host, folder }) => {
    // As on GitHub Pages. The browser's own cache must not supply any part of an update.
    host.headers["Cache-Control"] = "max-age=600";
    uploadRelease("first", folder);
    await game.open("1-9");
    await stored(page);
    await page.reload();
  });

  test("arrives whole at the next reload, and keeps the game", async ({
    game,
    page,
    host,
    folder,
  }) => {
    uploadRelease("second", folder);
    await page.reload();
    expect(await releasesInUse(page)).toHaveLength(1);
    expect(await checkForUpdate(page)).toBe("activated");
    host.stop();
    await page.reload();
    expect(await releasesInUse(page)).toEqual(["second"]);
    await game.play("2-3");
    await game.expectActions("1-9 2-3");
  });

  test("gives none of its files to a page of the release before", async ({ page, folder }) => {
    uploadRelease("second", folder);
    expect(await checkForUpdate(page)).toBe("activated");
    const endOf = (address: string) =>
      page.evaluate(async (address) => (await (await fetch(address)).text()).slice(-30), address);
    expect(await endOf("bundle/page.js")).toContain("second");
    const own = await page.locator("body > script").getAttribute("src");
    expect(await endOf(own)).toContain("first");
  });

  test("waits until the host has all of it", async ({ page, folder }) => {
    const script = new URL("bundle/page.js", folder);
    const oldScript = readFileSync(script);
    uploadRelease("second", folder);
    writeFileSync(script, oldScript);
    expect(await checkForUpdate(page)).toBe("redundant");
    await page.reload();
    expect(await releasesInUse(page)).toEqual(["first"]);

    uploadRelease("second", folder);
    await expect.poll(() => checkForUpdate(page)).toBe("activated");
    await page.reload();
    expect(await releasesInUse(page)).toEqual(["second"]);
  });

  test("drops old releases, but no other site's cache", async ({ game, page, host, folder }) => {
    uploadRelease("nested", new URL("beta/", folder));
    await page.goto("beta/");
    await page.evaluate(() => caches.open("another-app"));
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(3);

    await game.open();
    for (const name of ["second", "third"]) {
      uploadRelease(name, folder);
      expect(await checkForUpdate(page)).toBe("activated");
    }
    const names = await page.evaluate(() => caches.keys());
    const releases = names.map((name) => name.split(" ").at(-1)).sort();
    expect(releases).toEqual(["another-app", "nested", "second", "third"]);

    host.stop();
    await page.goto("beta/");
    expect(await releasesInUse(page)).toEqual(["nested"]);
  });
});

test("builds that differ only in their HTML are two releases", async ({ game, page, folder }) => {
  upload(WWW, folder);
  await game.open();
  await stored(page);
  upload(SITE, folder);
  expect(await checkForUpdate(page)).toBe("activated");
  await page.reload();
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveCount(1);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});
