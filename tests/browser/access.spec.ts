import axe from "axe-core";
import { expectAccessible } from "./support/axe";
import { expect, GAMES, PHONE, PUZZLE, test } from "./support/game";

/** Every view and phase. Each visit goes through a few, and calls `check` at each. */
const VISITS = {
  async "a game"(game, check) {
    await game.open();
    await check();
    await game.button("2 Players").click();
    for (const actions of ["1-2 4-5 2-3 5-6 3-6 1", "4", "@4"]) {
      await game.play(actions);
      await check();
    }
  },
  async "the dialogs and a refusal"(game, check) {
    await game.open("1-1");
    await check();
    await game.button("Dismiss").click();
    await game.paste("1-1");
    await check();
    await game.press("Escape ?");
    await check();
    await game.press("Escape");
    await game.button(/choose a board/).click();
    await game.showAllBoards();
    await game.button(/^Custom/).click();
    await game.page.getByLabel("Rows").fill("7");
    await check();
    await game.press("Escape");
    await game.button("Menu").click();
    await check();
  },
  async "a game by link, and the list of games"(game, check) {
    await game.open("classic: 1 4 2 5");
    await game.play("3");
    await game.byLinks();
    await game.play("5");
    await game.button("Send your move").click();
    await check();
    await game.button("Games").click();
    await game.button("Reset the scoreboard").click();
    await check();
  },
  async "analysis and classical games"(game, check) {
    await game.open("1-2 2-5 5-9 7-8");
    await game.showValues();
    await game.hint();
    await expect(game.status).toContainText("Hint");
    await game.play("1");
    await check();
    await game.play("5");
    await game.button("What if").click();
    await game.page.locator(".world").first().focus();
    await check();
  },
  async "the wave game"(game, check) {
    await game.open("wave: 5-6 4-5 1-9 5-6");
    await game.button("Measure").click();
    await game.button("Measure 100 times").click();
    await game.play("2");
    await check();
  },
  async "a review"(game, check) {
    await game.open(GAMES.xWinsTieBreak);
    await game.button("Analysis").click();
    await game.button("Review").click();
    await game.mistakes.first().click();
    await check();
    await game.button("Try this moment again").click();
    await check();
  },
  async "a puzzle and the tutorial"(game, check) {
    await game.openPuzzle(PUZZLE);
    await game.play("6-9");
    await expect(game.status).toContainText("Solved");
    await check();
    await game.menu("Tutorial");
    await check();
  },
  async "the classroom"(game, check) {
    await game.page.goto("index.html#game=chance:+1-2+4-5+2-5&panel=classical");
    await game.page.getByRole("switch", { name: "Odds" }).click();
    await game.button("Measure 100 times").click();
    await check();
    await game.button("Share or open a game").click();
    await game.showMoreWaysToShare();
    for (const name of ["Picture", "QR code", "Embed"]) {
      await game.button(name).click();
      await game.page.locator("dialog dialog .form").waitFor();
      await check();
      await game.press("Escape");
    }
    await game.page.goto("index.html#teachers");
    await game.button("Answer key").waitFor();
    await check();
    await game.button("Answer key").click();
    await check();
    await game.page.goto("index.html#game=1-2+4-5+2-5&lesson&step=8");
    await game.button("Show the answer").click();
    await check();
    await game.page.goto(`index.html#embed&game=${GAMES.xWins}`);
    await game.button("Step back").click();
    await check();
  },
  async "a large classic board"(game, check) {
    await game.open("classic 16x16 k5: 120 121");
    await game.showValues();
    await expect(game.page.locator(".value-tag")).toHaveCount(5);
    await check();
  },
};

const SCREENS = {
  "on a projector": {},
  "on a phone": PHONE,
  "in the light theme": {},
  "at 200% zoom in forced colours": {
    viewport: { width: 640, height: 360 },
    forcedColors: "active",
  },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    for (const [name, visit] of Object.entries(VISITS)) {
      test(`axe finds nothing and nothing overflows in ${name}`, async ({ game, page }) => {
        await page.addInitScript(axe.source);
        // A theme changes colours alone.
        const runOnly = screen === "in the light theme" ? ["color-contrast"] : undefined;
        if (runOnly) {
          await page.addInitScript(
            () => (localStorage["qttt.v2.settings"] ??= '{"theme":"light"}'),
          );
        }
        await visit(game, () => expectAccessible(game, runOnly));
      });
    }
  });
}

test("a game can be followed from the announcements and labels", async ({ game, page }) => {
  const latest = page.getByRole("log").locator("p").last();
  await game.openForTwo();
  await game.play("1-2 2-5");
  await expect(latest).toHaveText("O played O2 in squares 2 and 5.");
  await game.play("1");
  await expect(game.square(5)).toHaveAccessibleName(/O2 shared with square 2.*would close a loop/);
  await game.play("5");
  await expect(game.status).toContainText("O chooses the collapse X3 closed a loop");
  await expect(game.outcome("@1")).toHaveAccessibleName(/X3 in 1, X1 in 2 and O2 in 5/);
  await game.play("@1");
  await expect(latest).toHaveText("O collapsed the loop: X3 in 1, X1 in 2 and O2 in 5.");
  await game.button("Undo").click();
  await expect(latest).toContainText("Step 3 of 4");
});

test("the focus is never lost when its control goes away", async ({ game, page }) => {
  await game.open(GAMES.xWinsTieBreak);
  for (const name of [
    "Review this game",
    "Close the review",
    "Learn it in two minutes",
    "Back to my game",
    "New game",
  ]) {
    await game.button(name).focus();
    await game.press("Enter");
    await expect(page.locator(":focus-visible")).toHaveCount(1);
  }
});

test("with reduced motion nothing is animated", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("1-2 2-5");
  await game.play("1-5 @1");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.locator(".cascading")).toHaveCount(0);
});

test("sound is off until it is turned on, and then marks each move", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await game.openForTwo();
  await game.play("1-2");
  await game.toggleSound();
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await game.play("4-5");
  await game.button("Undo").click();
  expect(await page.evaluate(() => window.tones)).toBe(1);
});

test("a win rises in pitch, and a loss falls", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.notes = [];
    OscillatorNode.prototype.start = function () {
      window.notes.push(this.detune.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  const lastStep = () => page.evaluate(() => window.notes.at(-1) - window.notes.at(-2));
  await game.open("classic: 1 4 2 5");
  await game.toggleSound();
  await game.play("3");
  expect(await lastStep()).toBeGreaterThan(0);
  await game.choose("Vs Bot", "Best");
  await game.playOutAgainstBot();
  await expect(game.status).toContainText("The bot wins");
  expect(await lastStep()).toBeLessThan(0);
});

test("sound comes back after an interruption", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "interrupted" });
    AudioContext.prototype.resume = async () => {
      window.resumed = true;
    };
  });
  await game.openForTwo();
  await game.toggleSound();
  await game.play("1-2");
  expect(await page.evaluate(() => window.resumed)).toBe(true);
});
