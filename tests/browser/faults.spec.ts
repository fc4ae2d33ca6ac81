// Browsers that can't run the game, and a worker that dies.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/game";

for (const { lack, sabotage, message } of [
  {
    lack: "has no WebAssembly",
    sabotage: () => Reflect.deleteProperty(window, "WebAssembly"),
    message: "This game needs WebAssembly",
  },
  {
    lack: "can't mix colours",
    sabotage: () => {
      CSS.supports = (condition) => !condition.includes("color-mix");
    },
    message: /too old.*Safari 16.4/,
  },
  {
    lack: "can't compile the engine",
    sabotage: () => {
      const { compile } = WebAssembly;
      WebAssembly.compile = () => compile(new Uint8Array(8));
    },
    message: /WebAssembly could not be started.*magic word/,
  },
]) {
  test(`a browser that ${lack} is told so`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await page.goto("index.html");
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("alert")).toBeInViewport();
    await expect(game.status).toHaveCount(0);
  });
}

test("the game plays where service workers are missing @hosted-only", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await game.openForTwo();
  await game.play("1-9");
  await game.expectActions("1-9");
});

/** Makes the first worker throw as it schedules the second slice of its search. */
function doomFirstWorker() {
  const crash = () => {
    if (self.name !== "doomed") return;
    const post = MessagePort.prototype.postMessage;
    let slices = 0;
    MessagePort.prototype.postMessage = function (message) {
      if (++slices > 1) throw new Error("crashed in mid-thought");
      post.call(this, message);
    };
  };
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => create(new Blob([`(${crash})();`, blob], { type: blob.type }));

  window.workerEvents = [];
  let started = 0;
  window.Worker = class extends Worker {
    constructor(url) {
      const name = started++ === 0 ? "doomed" : "healthy";
      super(url, { name });
      this.addEventListener("error", ({ message }) => window.workerEvents.push(message));
      this.addEventListener("message", ({ data }) => data.final && window.workerEvents.push(name));
    }
  };
}

test.describe("a worker that crashes in mid-thought", () => {
  test.use({ expectedErrors: /crashed in mid-thought/ });

  test("is replaced, and the game goes on", async ({ game, page }) => {
    await page.addInitScript(doomFirstWorker);
    // The best bot can't solve this board, so its search takes many slices.
    await game.open("5x5 k4:");
    await game.againstBot({ level: "Best", side: "O" });
    await expect.poll(() => game.actions()).toHaveLength(1);
    const events = await page.evaluate(() => window.workerEvents);
    expect(events).toEqual([expect.stringContaining("crashed in mid-thought"), "healthy"]);
    await expect.poll(() => page.workers().length).toBe(1);
    await expect(game.status).toContainText("Your move");
  });
});

test.describe("while the search can't be loaded", () => {
  test.use({ expectedErrors: /Failed to load/, serviceWorkers: "block" });

  test("a move can be made, the page says why the bot can't answer, and it recovers @hosted-only", async ({
    game,
    page,
  }) => {
    await page.route(/\/qttt\.js/, (route) => route.abort());
    await game.open();
    await game.play("1-9");
    await expect(page.getByRole("alert")).toContainText("qttt.js");
    await page.unrouteAll();
    await game.button("Undo").press("Enter");
    await game.play("1-9");
    await expect.poll(() => game.actions()).toHaveLength(2);
  });
});

test("a worker that dies without a word is replaced", async ({ game, page }) => {
  await game.open("classic 7x6 k4: 1 2");
  await game.againstBot();
  await game.button("Analysis").click();
  await game.hint();
  await expect(game.status).toContainText("Hint:");
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);
  await game.play("3");
  await expect.poll(() => game.actions()).toHaveLength(4);
});

test.describe("a browser that can't parse the script", () => {
  test.use({ expectedErrors: /Unexpected/ });

  test("gets a message, never a blank page @hosted-only", async ({ game, page }) => {
    await page.route("**/page.js", (route) =>
      route.fulfill({ body: "?", contentType: "text/javascript" }),
    );
    await page.goto("index.html");
    await expect(page.getByText("Safari 16.4")).toHaveCSS("opacity", "1");
    await expect(game.status).toHaveCount(0);
  });
});

test("the styles need nothing that Safari 16.4 lacks", () => {
  const styles = readFileSync("www/bundle/qttt.css", "utf8").replace(/url\(.*?\)/g, "");
  expect(styles).not.toContain("&");
  expect(styles).toContain("content:counter(square);");
  expect(styles).toContain("-webkit-mask");
  expect(styles.replace(/@supports[^{]*\{[^}]*\}/g, "")).not.toMatch(/content:[^;}]*\/ ?""/);
});
