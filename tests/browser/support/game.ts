import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Games whose endings the specs rely on, from tests/data/games.jsonl where not worked by hand. */
export const GAMES = {
  xWins: "1-2 4-5 2-3 5-6 3-6 7-8 1-4 @1",
  oWins: "1-6 5-9 3-9 2-8 3-6 2-6 7-8 8-9 @8",
  oWinsTieBreak: "6-7 1-9 5-6 3-7 4-5 2-6 1-5 2-5 @2",
  xWinsTieBreak: "1-2 4-5 2-3 5-6 3-6 1-4 @4",
  xWinsOnLastSquare: "3-9 3-6 5-8 1-4 3-6 @3 1-2 1-4 @4 5-8 @8",
  draw: "2-7 3-7 4-6 5-9 2-9 7-8 6-8 1-9 6-9 @9",
};

/** The first puzzle. X wins with 3-6, 3-9 or 6-9. */
export const PUZZLE = "1-2 1-2 @1 7-8 3-4 6-9 3-5 3-6 8-9";

export const COLOURS = {
  X: "rgb(46, 224, 232)",
  O: "rgb(255, 138, 92)",
  loop: "rgb(201, 166, 255)",
  win: "rgb(99, 224, 111)",
};

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The page, as a player uses it. */
export class GamePage {
  readonly status;
  /** Those of a finished review. It works backwards, so until then the first is not the first. */
  readonly mistakes;

  constructor(readonly page: Page) {
    this.status = page.locator("#status");
    this.mistakes = page
      .locator('.review[aria-busy="false"]')
      .getByLabel("Mistakes")
      .getByRole("button");
  }

  async open(record?: string) {
    const fragment = record === undefined ? "" : `#${new URLSearchParams({ game: record })}`;
    await this.page.goto(`index.html${fragment}`);
    await expect(this.status).toBeVisible();
  }

  /** Opens an empty board for two players. */
  async openForTwo() {
    await this.open("");
  }

  /** Opens a puzzle by the actions that lead to it. */
  async openPuzzle(actions: string) {
    await this.page.goto(`index.html#puzzle=${actions.replace(/[ -]/g, "").replaceAll("@", "c")}`);
    await expect(this.status).toBeVisible();
  }

  /** Pastes a text into the share dialog, and presses Open. */
  async paste(text: string) {
    const box = this.page.getByLabel("Paste a link or a record");
    if (!(await box.isVisible())) await this.button("Share or open a game").click();
    await box.fill(text);
    await this.button("Open").click();
  }

  async showValues() {
    await this.button("Analysis").click();
    await this.button("Show values").click();
  }

  async press(keys: string) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  square(number: number | string) {
    return this.page.locator(`[data-square="${number}"]`);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  outcome(action: string) {
    return this.page.locator(`[data-outcome="${action}"]`);
  }

  /** The centre of one half of a spooky mark. */
  async markPoint(mark: string, square: number) {
    const box = await this.page.locator(`[data-mark="${mark}"][data-in="${square}"]`).boundingBox();
    if (!box) throw new Error(`${mark} is not in square ${square}`);
    return [box.x + box.width / 2, box.y + box.height / 2] as const;
  }

  /** Clicks actions through, written as in a record. */
  async play(actions: string) {
    // A tab in the background draws so seldom that each click would take seconds.
    await this.page.bringToFront();
    for (const action of actions.split(" ")) {
      if (action.startsWith("@")) await this.outcome(action).click();
      else for (const square of action.split("-")) await this.square(square).click();
    }
  }

  /** Presses these buttons in the gallery, and starts the game. A board is named by its start. */
  async choose(...choices: string[]) {
    await this.button(/choose a board/).click();
    await this.showAllBoards();
    const dialog = this.page.getByRole("dialog");
    for (const choice of [...choices, "Start"]) {
      await dialog.getByRole("button", { name: new RegExp(`^${choice}`) }).click();
    }
  }

  /** Starts a game with a friend, on a site that has no relays, by pressing these in the form. */
  async byLinks(...choices: string[]) {
    await this.page.evaluate(() => void Object.assign(globalThis, { qtttRelays: [] }));
    await this.menu("Play a friend");
    for (const choice of [...choices, "Make the invitation"]) {
      await this.page.getByRole("dialog").getByText(choice).click();
    }
  }

  /** Presses More in a gallery that is open, unless all its boards are there already. */
  async showAllBoards() {
    const last = this.page.locator(".gallery button").last();
    if ((await last.innerText()).includes("More")) await last.press("Enter");
  }

  async showMoreWaysToShare() {
    const more = this.page.locator("details.more");
    if ((await more.getAttribute("open")) === null) await more.locator("summary").press("Enter");
  }

  /** Asks for a hint, and then for its move. */
  async hint() {
    await this.button("Hint").press("Enter");
    await this.button("Show the move").press("Enter");
  }

  /** Has the bot join the position on the board, or a new game if nothing has been played. */
  async againstBot({ level = "Easy", side = "X" } = {}) {
    if ((await this.actions()).length === 0) return this.choose("Vs Bot", level, `Play ${side}`);
    await this.button("Vs Bot").click();
    await this.button("Copy this position").click();
  }

  async menu(item: string) {
    await this.button("Menu").click();
    await this.page.getByRole("dialog").getByText(item, { exact: true }).click();
  }

  async toggleSound() {
    await this.menu("Sound");
    await this.button("Close").click();
  }

  /** X's points, the draws and O's points, as the cards show them from left to right. */
  async expectScore(x: string, draws: string, o: string) {
    await expect(this.page.locator(".points")).toHaveText([`Points: ${x}`, draws, `Points: ${o}`]);
  }

  /** Waits until the page shows what has happened so far. */
  async drawn() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** The record in the address. */
  record() {
    return this.page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("game") ?? "");
  }

  async actions() {
    return (await this.record()).split(" ").slice(3);
  }

  async expectActions(actions: string) {
    await expect.poll(async () => (await this.actions()).join(" ")).toBe(actions);
  }

  /** Stops the page's clock, so that how soon one press follows another is up to the test. */
  async stopClock() {
    await this.page.clock.pauseAt(Date.now() + 3_600_000);
  }

  /** Plays the first thing on offer at each of the person's turns, until the game ends. */
  async playOutAgainstBot() {
    for (;;) {
      await expect(this.status).toContainText(/^(You|Draw|The bot wins)/);
      const status = await this.status.innerText();
      if (status.startsWith("You choose")) {
        // A click so soon after the bot's move would be taken for an accident.
        await this.page.locator("[data-outcome]").first().press("Enter");
        await expect(this.status).not.toContainText("You choose");
      } else if (status.startsWith("Your move")) {
        const open = this.page.locator("[data-square]:not(.taken)");
        const record = await this.record();
        await open.first().click();
        if (record.startsWith("quantum")) await open.last().click();
        await expect.poll(() => this.record()).not.toBe(record);
        await this.drawn();
      } else {
        return;
      }
    }
  }
}

/** Gives a spec `game`, and fails it if the page throws or logs an error. */
export const test = base.extend<{ game: GamePage; expectedErrors: RegExp | undefined }>({
  expectedErrors: [undefined, { option: true }],
  game: async ({ page, expectedErrors }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new GamePage(page));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});

/** Runs in the page before its own scripts, and keeps the engine's memory in `engineMemory`. */
export function exposeEngineMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    // The search's module comes second.
    if (!("engineMemory" in window))
      Object.assign(window, { engineMemory: instance.exports.memory });
    return instance;
  }) as typeof instantiate;
}
