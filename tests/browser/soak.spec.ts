// `cargo xtask soak` runs the long form of the random input, and the check of memory.

import { expect, exposeEngineMemory, test } from "./support/game";

const LONG = Boolean(process.env.QTTT_SOAK);
const SEEDS = LONG ? [1, 2, 3, 4, 5, 6] : [1];
const INPUTS = LONG ? 5000 : 1000;
const GAMES = 1000;
const WARM_UP_GAMES = 50;

test.use({
  // Chromium says so when it rations changes of address, which the page then retries.
  expectedErrors: /Throttling navigation/,
  reducedMotion: "no-preference",
  // Nearly all of the time would go on painting glows in software, which costs by the pixel.
  viewport: { width: 360, height: 640 },
});
// These count inputs and games, and take as long as the machine needs.
test.setTimeout(0);

/** Runs in the page, since a round trip for each input would be ten times slower. */
async function monkey({ seed, inputs }) {
  const { Game } = await qttt.load();
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const any = (items) => items[Math.floor(random() * items.length)];
  const all = (selector) =>
    (
      [...document.querySelectorAll("dialog")].at(-1) ??
      document.querySelector("main:not([hidden])") ??
      // A screen is still loading.
      document.head
    ).querySelectorAll(selector);
  const keys = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Enter",
    "Escape",
    "Home",
    "End",
    "?",
  ];
  const click = (element) => {
    element?.focus();
    element?.click();
  };
  const commands = [
    ...Array(8).fill(() => click(any(all("[data-square], [data-outcome]")))),
    ...Array(2).fill(() => click(any(all(".toolbar button")))),
    () => click(any(all(".moment button, .masthead button, .dock > fieldset button"))),
    () => click(any(all("button"))),
    () => {
      const event = new KeyboardEvent("keydown", {
        key: any(keys),
        bubbles: true,
        cancelable: true,
      });
      document.activeElement.dispatchEvent(event);
    },
    () => {
      const select = any(all("select"));
      if (select) select.value = any(select.options).value;
      select?.dispatchEvent(new Event("change"));
    },
  ];
  let whileThinking = 0;
  for (let input = 0; input < inputs; input++) {
    if (document.querySelector(".thinking")) whileThinking++;
    any(commands)();
    // Now and then the bot gets time to act.
    await new Promise((resolve) => setTimeout(resolve, random() < 0.01 ? 500 : 0));
    new Game(new URLSearchParams(location.hash.slice(1)).get("game") ?? "").free();
  }
  return whileThinking;
}

for (const seed of SEEDS) {
  test(`random input with seed ${seed} breaks nothing`, async ({ game, page }) => {
    // Whatever it presses, it has no relay to connect to.
    await page.addInitScript(() => (globalThis.qtttRelays = []));
    await game.open();
    await game.button("Play O").click();
    expect(await page.evaluate(monkey, { seed, inputs: INPUTS })).toBeGreaterThan(0);

    await game.press("Escape Escape");
    await expect(page.locator(".thinking")).toHaveCount(0);
    // It may have changed the language.
    await page.goto("index.html#lang=en&game=");
    await game.play("1-9");
    await expect(game.square(9)).toHaveAccessibleName(/spooky X1/);
  });
}

/** Runs in the page. Both sides take the first thing on offer, with values shown. */
async function playGames(count) {
  // The page draws in a task that it posts the same way, and so before this one.
  const turn = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });
  for (let game = 0; game < count; game++) {
    for (let click = game; !document.querySelector(".ending"); click += 3) {
      const open = document.querySelectorAll("[data-square]:not(.taken, .picked)");
      (document.querySelector("[data-outcome]") ?? open[click % open.length]).click();
      await turn();
    }
    await turn();
    document.querySelector(".split button").click();
    await turn();
  }
}

/** Runs in the page. Games are meant to be kept, so they are dropped as if by another tab. */
async function clearGames() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const opening = indexedDB.open("qttt-games");
  await done(opening);
  const rows = opening.result.transaction("games", "readwrite").objectStore("games");
  const ids = rows.getAllKeys();
  await done(rows.clear());
  opening.result.close();
  const channel = new BroadcastChannel("qttt-games");
  channel.postMessage(ids.result);
  channel.close();
  while (/[1-9]/.test(document.querySelector(".draws").textContent)) {
    await new Promise(requestAnimationFrame);
  }
}

test("memory is flat over many games", async ({ game, page, context }) => {
  test.skip(!LONG, "takes minutes");
  await page.addInitScript(exposeEngineMemory);
  const devtools = await context.newCDPSession(page);
  const measure = async () => {
    await page.evaluate(clearGames);
    // The browser holds on to the last game's nodes until it has drawn a frame without them.
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const engine = await page.evaluate(() => window.engineMemory.buffer.byteLength);
    return { heap: usedSize, engine, nodes, listeners: jsEventListeners };
  };
  await game.openForTwo();
  await game.showValues();
  // Painting holds no memory of the script's, and would take most of the time.
  await page.addStyleTag({ content: "main { opacity: 0 }" });
  await page.evaluate(playGames, WARM_UP_GAMES);
  const before = await measure();
  await page.evaluate(playGames, GAMES);
  const after = await measure();
  console.log({ before, after });
  expect(after.engine).toBe(before.engine);
  for (const kind of ["heap", "nodes", "listeners"]) {
    expect(after[kind], kind).toBeLessThan(1.25 * before[kind]);
  }
});
