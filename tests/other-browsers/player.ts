import { writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { By, Key, until, type WebDriver } from "selenium-webdriver";
import { LAUNCHERS } from "./browsers";

const DOUBLE_CLICK_MILLIS = 700;
const PATIENCE_MILLIS = 15_000;

/** Runs in the page, and asks its engine for a legal move. */
async function randomMove(): Promise<string> {
  const { botMove } = await window.qttt.load();
  return botMove(new URLSearchParams(location.hash.slice(1)).get("game"), "random");
}

function skipAnimations(): void {
  for (const animation of document.getAnimations()) animation.cancel();
}

/** The page, as a player uses it. */
export class Player {
  constructor(readonly driver: WebDriver) {}

  async open(address: string, record = "3x3:") {
    // Otherwise only the fragment might change, and the page would not load afresh.
    await this.driver.get("about:blank");
    await this.driver.get(`${address}#${new URLSearchParams({ game: record })}`);
    await this.find(By.id("status"));
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.find(By.id("status"));
  }

  button(name: string) {
    return this.find(By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`));
  }

  square(number: number | string) {
    return this.find(By.css(`[data-square="${number}"]`));
  }

  /** Clicks actions through, written as in a record. */
  async play(actions: string) {
    for (const action of actions.split(" ")) {
      const targets = action.startsWith("@")
        ? [`[data-outcome="${action}"]`]
        : action.split("-").map((square) => `[data-square="${square}"]`);
      for (const target of targets) await this.find(By.css(target)).click();
      // Sooner, a click in the same place would be the second half of a double click.
      await this.driver.sleep(DOUBLE_CLICK_MILLIS);
    }
  }

  /** Waits for the bot, then acts. Tells whether the game was still on. */
  async takeTurnAgainstBot(): Promise<boolean> {
    await this.expectStatus(/^(You|Draw|The bot wins)/);
    const [status, before] = [await this.status(), await this.actions()];
    if (status.startsWith("You choose")) {
      await this.find(By.css("[data-outcome]")).sendKeys(Key.ENTER);
    } else if (status.startsWith("Your move")) {
      await this.play(await this.driver.executeScript(randomMove));
    } else {
      return false;
    }
    await expect.poll(() => this.actions()).not.toBe(before);
    return true;
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.driver.actions().sendKeys(key).perform();
  }

  /** The actions of the record in the address. */
  async actions(): Promise<string> {
    const fragment: string = await this.driver.executeScript("return location.hash.slice(1)");
    return new URLSearchParams(fragment).get("game")?.split(":")[1]?.trim() ?? "";
  }

  status(): Promise<string> {
    return this.find(By.id("status")).getText();
  }

  expectActions(actions: string) {
    return expect.poll(() => this.actions()).toBe(actions);
  }

  expectStatus(text: string | RegExp) {
    return expect.poll(() => this.status()).toMatch(text);
  }

  find(locator: By) {
    return this.driver.wait(until.elementLocated(locator), PATIENCE_MILLIS);
  }
}

/** Gives a spec `player`, in the project's browser, and keeps a picture of how the test ended. */
export const test = base.extend<{ player: Player }, { driver: WebDriver }>({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use, { project }) => {
      const { driver, close } = await LAUNCHERS[project.name]();
      console.log(`${project.name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await use(driver);
      await close();
    },
    { scope: "worker" },
  ],
  player: async ({ driver }, use, testInfo) => {
    await use(new Player(driver));
    await driver.executeScript(skipAnimations);
    await writeFile(testInfo.outputPath("end.png"), await driver.takeScreenshot(), "base64");
  },
});
