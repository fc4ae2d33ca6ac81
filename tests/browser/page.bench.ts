// Run by `cargo xtask bench`.

import { readFileSync } from "node:fs";
import { galleryBoards } from "../../www/src/text/boards";
import { download, exportOf, importFile } from "./support/exports";
import { expect, exposeEngineMemory, GamePage, test } from "./support/game";

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

async function slowDown(page, rate) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
}

/** Runs in the page. A browser reports only the tasks that take over 50 ms. */
function watchStalls() {
  window.stall = 0;
  new PerformanceObserver((list) => {
    window.stall = Math.max(window.stall, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

/** The longest task of a command and of all that follows from it. 0 stands for under 50 ms. */
async function stallOf(page, command, millis = 400) {
  await page.evaluate(() => (window.stall = 0));
  await command();
  await page.waitForTimeout(millis);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return page.evaluate(() => window.stall);
}

/** Playwright's own search for an element runs in the page, and would be counted. */
const press = (page, selector) =>
  page.evaluate((at) => document.querySelector(at).click(), selector);
const panel = (number) => `[aria-label="Panel"] :nth-child(${number})`;

/** Runs in the page. Notes when a square first takes a click, and when the score is first shown. */
function timeStart() {
  window.started = new Promise((resolve) => {
    let board = 0;
    new MutationObserver(() => {
      if (!window.clicked) document.querySelector("[data-square]")?.click();
      window.clicked ||= document.querySelector("[data-square]");
      if (document.querySelector(".picked")) board ||= performance.now();
      const scored = /\d/.test(document.querySelector(".draws")?.textContent);
      if (board && scored) resolve({ board, score: performance.now() });
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

async function start(page) {
  await page.goto("about:blank");
  // What the visit before left behind is no part of this one.
  await page.requestGC();
  await page.waitForTimeout(200);
  await page.goto("index.html");
  return page.evaluate(() => window.started);
}

test("a first visit, with the processor slowed four times", async ({ browser, baseURL }) => {
  const times = [];
  for (let run = 0; run < 9; run++) {
    const page = await browser.newPage({ baseURL });
    await page.addInitScript(timeStart);
    await slowDown(page, 4);
    times.push(Math.round((await start(page)).board));
    await page.close();
  }
  console.log(`${median(times)} ms until a square takes input, and at most ${Math.max(...times)}`);
});

async function importGames(page, text) {
  await page.goto("index.html#games");
  await importFile(new GamePage(page), text);
  await expect(page.getByRole("alert")).toContainText("new,", { timeout: 300_000 });
}

test("start-up with 5,000 games, against none", async ({ browser, baseURL }) => {
  const pages = [];
  for (const count of [0, 5000]) {
    const page = await browser.newPage({ baseURL });
    await importGames(page, exportOf(count));
    await page.addInitScript(timeStart);
    await start(page);
    pages.push(page);
  }
  const pairs = [];
  for (let run = 0; run < 21; run++) pairs.push([await start(pages[0]), await start(pages[1])]);
  await pages[1].getByRole("button", { name: "2 Players" }).click();
  await expect(pages[1].locator(".points").first()).toContainText("5000");
  for (const moment of ["board", "score"]) {
    const ratio = median(pairs.map(([none, many]) => many[moment] / none[moment]));
    const base = median(pairs.map(([none]) => none[moment]));
    console.log(`${ratio.toFixed(2)} times ${base.toFixed(0)} ms until the ${moment} is ready`);
  }
});

test("an import of 30,000 games, and an export at once after a reload", async ({ game, page }) => {
  const begun = Date.now();
  await importGames(page, exportOf(30_000));
  const imported = Date.now();
  await page.reload();
  const { games } = JSON.parse(await download(game, "Export"));
  expect(games).toHaveLength(30_000);
  console.log(`${imported - begun} ms to import, and ${Date.now() - imported} ms to export`);
});

/** The squares of 100x100 in reading order. The second row begins at its second, so nobody wins. */
const squares = Array.from({ length: 10_000 }, (_, at) => {
  const row = Math.floor(at / 100);
  return row * 100 + ((at + Number(row === 1)) % 100) + 1;
});

test("the memory of a list of 100 games, long against short", async ({ browser, baseURL }) => {
  for (const moves of [10, 9000]) {
    const page = await browser.newPage({ baseURL });
    const record = (_, n) => `classic 100x100: ${squares.slice(0, moves + n).join(" ")}`;
    await importGames(page, Array.from({ length: 100 }, record).join("\n"));
    await page.addInitScript(exposeEngineMemory);
    await page.reload();
    await expect(page.locator("[data-record]")).toHaveCount(100);
    await page.waitForTimeout(2000);
    await page.requestGC();
    const devtools = await page.context().newCDPSession(page);
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const engine = await page.evaluate(() => window.engineMemory.buffer.byteLength);
    const [heap, wasm] = [usedSize, engine].map((bytes) => (bytes / 1e6).toFixed(1));
    console.log(`${heap} MB of script heap and ${wasm} MB in the engine, from ${moves} moves`);
    await page.close();
  }
});

const chain = (area) =>
  Array.from({ length: area - 1 }, (_, at) => `${at + 1}-${at + 2}`).join(" ");

test.describe("the longest stall", () => {
  test.beforeEach(({ page }) => page.addInitScript(watchStalls));

  test("of any step on a gallery board, slowed four times", async ({ game, page }) => {
    await game.open();
    await slowDown(page, 4);
    for (const [record] of galleryBoards()) {
      const setup = record.slice(0, record.indexOf(":") + 1);
      const [width, height] = setup.match(/\d+/g).map(Number);
      const last = width * height;
      const quantum = setup.startsWith("quantum");
      // A chain through every square is the most that a quantum board can hold.
      const line = quantum ? `${setup} ${chain(last)}` : record;
      const steps = {
        open: () => page.evaluate((line) => (location.hash = `game=${line}`), line),
        pick: () => press(page, `[data-square="${last}"]`),
        ...(quantum && { loop: () => press(page, '[data-square="1"]') }),
        ...(quantum && { collapse: () => press(page, "[data-outcome]") }),
        undo: () => press(page, '[aria-label="Undo"]'),
        back: () => page.keyboard.press("ArrowLeft"),
        analysis: () => press(page, panel(2)),
        classical: () => press(page, panel(quantum ? 4 : 3)),
        lesson: () => press(page, panel(1)),
      };
      const stalls = {};
      for (const [name, step] of Object.entries(steps)) stalls[name] = await stallOf(page, step);
      console.log(setup, JSON.stringify(stalls));
    }
  });

  test("of a whole game on a gallery board, slowed four times", async ({ game, page }) => {
    await game.open();
    await slowDown(page, 4);
    const longest = readFileSync("tests/data/games.jsonl", "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).record)
      .sort((a, b) => b.length - a.length);
    for (const size of ["3x3", "4x4", "5x5", "6x6"]) {
      const [setup, actions] = longest
        .find((record) => record.startsWith(`quantum ${size}`))
        .split(": ");
      await stallOf(page, () => page.evaluate((line) => (location.hash = `game=${line}:`), setup));
      const stalls = [];
      for (const step of actions.split(/[ -]/)) {
        const target = step.startsWith("@")
          ? `[data-outcome="${step}"]`
          : `[data-square="${step}"]`;
        stalls.push(await stallOf(page, () => press(page, target), 200));
      }
      const slow = stalls.filter((stall) => stall > 100).length;
      console.log(
        `${setup}: at most ${Math.max(...stalls)} ms, and ${slow} of ${stalls.length} over 100`,
      );
    }
  });

  test("on the largest boards, at full speed", async ({ game, page }) => {
    const visit = (line) => () => page.evaluate((line) => (location.hash = `game=${line}`), line);
    await game.open();
    for (const [name, step] of Object.entries({
      "a link of 9,999 moves": visit(`classic 100x100: ${squares.slice(0, -1).join(" ")}`),
      "a move there": () => press(page, '[data-square="10000"]'),
      Home: () => page.keyboard.press("Home"),
      End: () => page.keyboard.press("End"),
      "its move list": () => press(page, panel(2)),
      "zooming out": async () => {
        for (const _ of [1, 2]) await stallOf(page, () => press(page, '[aria-label="Zoom out"]'));
      },
      "a reload": () => page.reload(),
      Games: () => press(page, ".games-button"),
      "the 6x6 chain": visit(`6x6: ${chain(36)}`),
      "What if there": () => press(page, panel(4)),
      "its odds": () => press(page, '.set-head [role="switch"]'),
      "measuring it": () => press(page, ".odds > button"),
      "pointing at a mark": () => page.locator(".histogram button").nth(1).focus(),
    })) {
      console.log(`${await stallOf(page, step, 1500)} ms for ${name}`);
    }
  });

  test.describe("with motion", () => {
    test.use({ reducedMotion: "no-preference" });

    test("in the most crowded wave game known, at full speed", async ({ game, page }) => {
      await game.open("wave: 4-1 8-9 4-8 7-9 4-7 3-1 3-7 5-1 1-9 6-4");
      for (const square of [4, 5, 2, 6]) {
        const stall = await stallOf(page, () => press(page, `[data-square="${square}"]`), 4000);
        console.log(`${stall} ms for square ${square}`);
      }
    });
  });

  for (const place of ["a worker", "the main thread"]) {
    test(`while the bot thinks in ${place}`, async ({ game, page }) => {
      if (place !== "a worker") await page.addInitScript(() => delete window.Worker);
      for (const record of ["3x3:", "6x6 k4:", "classic 4x4:", "classic 100x100 k5:"]) {
        await game.open(record);
        await game.againstBot({ level: "Best" });
        await page.waitForTimeout(1000);
        await press(page, '[aria-label="Play O"]');
        console.log(`${await stallOf(page, () => {}, 1500)} ms on ${record}`);
      }
    });
  }
});
