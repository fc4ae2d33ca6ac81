import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { GAMES } from "../browser/support/game";
import { SINGLE_FILE, SITE } from "../browser/support/hosting";
import { Host, WWW } from "../browser/support/server";
import { test as base, type Player } from "./player";

const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const host = await Host.serve(SITE);
    await use(host);
    host.stop();
  },
});

const PLACES: Record<string, (host: Host) => string> = {
  "www/ from disk": () => new URL("index.html", WWW).href,
  "the single file from disk": () => SINGLE_FILE.href,
  "the hosted site": (host) => host.url,
};

const FLOWS: Record<string, (player: Player, address: string) => Promise<void>> = {
  async "two people play a whole game"(player, address) {
    await player.open(address);
    await player.play(GAMES.oWinsTieBreak);
    await player.expectStatus("O wins on the tie-break");
    await player.button("New game").click();
    await player.expectActions("");
  },

  async "either collapse can be chosen"(player, address) {
    const loop = "1-2 4-5 2-3 5-6 3-6 1-4";
    await player.open(address, loop);
    await player.expectStatus("X chooses the collapse");
    await player.play("@1");
    await player.expectActions(`${loop} @1`);
    await player.button("Undo").click();
    await player.play("@4");
    await player.expectStatus("X wins");
    await player.button("Undo").click();
    await player.expectStatus("X chooses the collapse");
  },

  async "a game against the bot is played out"(player, address) {
    await player.open(address);
    await player.driver.executeScript(countWorkerReplies);
    await player.button("Vs Bot").click();
    while (await player.takeTurnAgainstBot());
    await player.expectStatus(/^(You win|The bot wins|Draw)/);
    expect(await player.driver.executeScript("return window.workerReplies")).toBeGreaterThan(0);
  },

  async "a link opens its game, and a reload keeps it"(player, address) {
    await player.open(address, "1-9 5-9");
    await player.play("2-3 4-6");
    await player.button("Vs Bot").click();
    await player.button("Copy this position").click();
    await player.reload();
    await player.expectStatus("Your move");
    await player.button("Games").click();
    await player.driver.navigate().back();
    await player.expectActions("1-9 5-9 2-3 4-6");
  },

  async "the keyboard plays moves and a collapse"(player, address) {
    const { ENTER, SPACE, ARROW_LEFT, ARROW_RIGHT } = Key;
    await player.open(address);
    await player.driver.executeScript("arguments[0].focus()", await player.square(1));
    await player.press(ENTER, ARROW_RIGHT, ENTER, SPACE, ARROW_LEFT, SPACE);
    await player.expectActions("1-2 1-2");
    await player.press(ENTER, ENTER);
    await expect.poll(() => player.actions()).toMatch(/^1-2 1-2 @[12]$/);
  },

  async "a classic game is won"(player, address) {
    await player.open(address, "classic 7x6 k4:");
    await player.play("1 8 2 9 3 10 4");
    await player.expectStatus("X wins");
  },
};

/** The bot would also play on the main thread, which would hide a worker that never starts. */
function countWorkerReplies() {
  const post = Worker.prototype.postMessage;
  window.workerReplies = 0;
  Worker.prototype.postMessage = function (message) {
    this.addEventListener("message", () => window.workerReplies++, { once: true });
    post.call(this, message);
  };
}

for (const [place, addressOn] of Object.entries(PLACES)) {
  for (const [name, flow] of Object.entries(FLOWS)) {
    test(`${place}: ${name}`, ({ player, host }) => flow(player, addressOn(host)));
  }
}

test("the hosted site plays offline after one visit", async ({ player, host }) => {
  await player.open(host.url);
  await player.driver.executeScript("return navigator.serviceWorker.ready.then(() => true)");
  host.stop();
  await player.open(host.url, "1-9");
  await player.play("5-9");
  await player.expectActions("1-9 5-9");
});
