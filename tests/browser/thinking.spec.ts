import type { Page } from "@playwright/test";
import { expect, type GamePage, test } from "./support/game";

/** Leaves `best` thinking about an empty board that it can't solve. */
async function startLongThought(game: GamePage) {
  await game.open("5x5 k4:");
  await game.againstBot({ level: "Best", side: "O" });
  await expect(game.status).toContainText("The bot is thinking");
}

/** Records what the page sends to its workers. */
function spyOnWorkers(page: Page) {
  return page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (message) {
      window.sent.push(Object.keys(message).join());
      post.call(this, message);
    };
  });
}

test("the best bot opens with a winning move, from a worker @hosted", async ({ game, page }) => {
  await game.open();
  await page.getByLabel("Bot level").selectOption("best");
  await game.button("Play O").click();
  await expect.poll(() => game.record()).toMatch(/: (1-9|3-7)$/);
  expect(page.workers()).toHaveLength(1);
  await game.playOutAgainstBot();
  await expect(game.status).toContainText("The bot wins");
});

test("New game cancels the search, and asks afresh", async ({ game, page }) => {
  await spyOnWorkers(page);
  await startLongThought(game);
  // Both clicks fall in one task, so the first search can't have ended before the second.
  await page.evaluate(() => {
    const button = (name) =>
      [...document.querySelectorAll("button")].find((b) => b.textContent === name);
    button("New game").click();
    window.sent = [];
    button("New game").click();
  });
  expect(await page.evaluate(() => window.sent.slice(0, 2))).toEqual(["id,cancel", "id,task"]);
  await expect.poll(() => game.actions()).toHaveLength(1);
});

for (const [failure, sabotage] of Object.entries({
  "can't be made": () => {
    window.Worker = class {
      constructor() {
        throw new DOMException("forbidden", "SecurityError");
      }
    };
  },
  "fails to load": () => {
    const create = URL.createObjectURL;
    URL.createObjectURL = () => create(new Blob(["throw new Error('no workers here')"]));
  },
})) {
  test.describe(`when a worker ${failure}`, () => {
    test.use({ expectedErrors: /no workers here/ });

    test("the bot thinks on the main thread, in slices", async ({ game, page }) => {
      await page.addInitScript(sabotage);
      await page.addInitScript(() => {
        const post = MessagePort.prototype.postMessage;
        window.slices = 0;
        MessagePort.prototype.postMessage = function (message) {
          window.slices++;
          post.call(this, message);
        };
      });
      await startLongThought(game);
      await expect(game.status).toContainText("Your move");
      expect(await page.evaluate(() => window.slices)).toBeGreaterThan(3);
    });
  });
}
