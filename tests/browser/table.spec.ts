// The first screen, and what is in view at each size.

import { expect, GAMES, test } from "./support/game";

test.describe("a first visit", () => {
  test("is against the Easy bot, and uses no term before it is shown", async ({ game, page }) => {
    await game.open();
    await expect(page.locator(".player")).toHaveText([/^Youto move.*0$/, /^Easy bot.*0$/]);
    expect(await page.locator("main").textContent()).not.toMatch(
      /spooky|collaps|superpos|entangl/i,
    );
    await game.play("1-9");
    await expect.poll(() => game.actions()).toHaveLength(2);
  });

  test("has at most 14 controls on a phone, and one of them leads to a friend", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.open();
    const controls = page.locator("main :is(button, select, summary, a, input):visible");
    expect(await controls.count()).toBeLessThanOrEqual(14);
    await page.evaluate(() => (globalThis.qtttRelays = []));
    await game.button("Play a friend").click();
    await game.button("Make the invitation").click();
    await expect(page.locator(".player").last()).toContainText("Friend");
  });

  test("shows a pair, a link, a loop and a collapse, until any input", async ({ game, page }) => {
    const ghost = page.locator(".ghost");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.clock.install();
    await game.stopClock();
    await game.open();
    for (const [millis, part, count] of [
      [1000, ".chip", 2],
      [1500, ".link", 2],
      [1500, ".link.loop", 3],
      [2500, ".landed", 3],
    ]) {
      await page.clock.runFor(millis);
      await expect(ghost.locator(part)).toHaveCount(count);
    }
    await expect(game.square(1)).toHaveAccessibleName("Square 1: empty");
    await game.play("1");
    await expect(ghost).toHaveCount(0);
    await expect(game.square(1)).toHaveClass(/picked/);
  });

  test("with reduced motion, shows a still", async ({ game, page }) => {
    await page.clock.install();
    await game.open();
    await page.clock.runFor(5000);
    await expect(page.locator(".ghost .chip")).toHaveCount(2);
    await game.press("Shift");
    await expect(page.locator(".ghost")).toHaveCount(0);
  });
});

/** Runs in the page. Where the board and the controls are, and whatever does not fit. */
function measure() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const fixed = all(".board, .masthead > button, .player, .toolbar > *, .dock > fieldset");
  const boxes = fixed.map((each) => each.getBoundingClientRect());
  const spilling = all("html, .table, #status, .toolbar, .toolbar button, .player, .masthead");
  return {
    places: boxes.map(({ x, y, width }) => [x, y, width].map(Math.round).join()),
    offScreen: boxes.filter(
      (box) => box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight,
    ),
    spilling: spilling
      .filter(
        (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight,
      )
      .map((each) => each.className || each.tagName),
  };
}

const WHOLE = { ratio: 0.99 };

for (const size of [
  "320x568",
  "375x553",
  "360x640",
  "390x720",
  "844x340",
  "1024x640",
  "1280x800",
  "1920x1080",
]) {
  const [width, height] = size.split("x").map(Number);

  test.describe(`at ${size}`, () => {
    test.use({ viewport: { width, height } });

    test("the board and the controls keep their places, and all fit", async ({ game, page }) => {
      await game.openForTwo();
      const start = await page.evaluate(measure);
      expect(start).toMatchObject({ offScreen: [], spilling: [] });
      for (const step of GAMES.oWinsTieBreak.split(/[ -]/)) {
        if (step.startsWith("@")) await expect(game.outcome(step)).toBeInViewport(WHOLE);
        await game.play(step);
        await game.drawn();
        expect(await page.evaluate(measure), step).toEqual(start);
      }
    });

    test("what a review, the values and the tutorial need is in view", async ({ game, page }) => {
      await game.open(GAMES.xWinsTieBreak);
      await game.button("Analysis").click();
      await game.button("Review").click();
      await game.mistakes.nth(1).click();
      await expect(game.button("Try this moment again")).toBeInViewport(WHOLE);
      await expect(page.locator(".verdict p")).toBeInViewport(WHOLE);

      await game.open("1-2 4-5 2-5");
      await game.button("Show values").click();
      await expect(page.getByLabel("Value", { exact: true })).toBeInViewport(WHOLE);
      await game.button("What if").click();
      const games = page.locator(width < 900 ? ".worlds:not(.removed) .world" : ".world");
      await expect(games).toHaveCount(width < 900 ? 4 : 8);
      for (const each of await games.all()) await expect(each).toBeInViewport(WHOLE);

      for (const [tutorial, step, steps] of [
        ...[4, 7, 8, 9].map((step) => ["tutorial", step, 9]),
        ["tutorial=wave", 7, 7],
      ]) {
        await page.goto(`index.html#${tutorial}&step=${step}`);
        await expect(page.locator(".card-head")).toContainText(`${step} of ${steps}`);
        for (const each of await page.locator(".guide, [data-outcome], .toolbar button").all()) {
          await expect(each).toBeInViewport(WHOLE);
        }
      }
    });
  });
}

for (const [width, height] of [
  [800, 600],
  [1024, 768],
  [1280, 720],
]) {
  test(`a projector of ${width}x${height} shows all four removed games`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open("1-2 4-5 2-5");
    await game.button("What if").click();
    await expect(page.locator(".removed .world")).toHaveCount(4);
    for (const each of await page.locator(".world").all()) await expect(each).toBeInViewport(WHOLE);
  });
}
