// The page's clock stands still here, so two presses are a double one however slow the machine is.

import { expect, PHONE, test } from "./support/game";

/** Long enough that the next press is a deliberate one. */
const BEAT = 800;

test.beforeEach(({ page }) => page.clock.install());

async function open(game, record) {
  await game.open(record);
  await game.stopClock();
}

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.describe("with a mouse and keys", () => {
  test.beforeEach(async ({ game }) => {
    await open(game, "1-2");
    await game.play("1");
  });

  for (const clickCount of [2, 1]) {
    test(`a double click that drifts, counted as ${clickCount}, chooses no collapse`, async ({
      game,
      page,
    }) => {
      const [x, y] = await centreOf(game.square(2));
      await page.mouse.click(x, y);
      await expect(game.status).toContainText("X chooses");
      await page.mouse.move(x + 1, y);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await game.expectActions("1-2 1-2");
      await page.clock.runFor(BEAT);
      await page.mouse.click(x + 1, y);
      await expect.poll(() => game.actions()).toHaveLength(3);
    });
  }

  test("a held Enter chooses no collapse", async ({ game, page }) => {
    await game.square(2).focus();
    for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("Enter");
    await expect(game.status).toContainText("X chooses");
    await game.expectActions("1-2 1-2");
  });

  test("Undo can be pressed as fast as one likes", async ({ game }) => {
    await game.play("9 4-5");
    await game.button("Undo").dblclick();
    await game.expectActions("1-2");
  });
});

test.describe("by touch", () => {
  test.use(PHONE);

  async function doubleTap(page, locator) {
    const [x, y] = await centreOf(locator);
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x + 3, y + 2);
  }

  test("a double tap that ends a move does not begin the next", async ({ game, page }) => {
    await open(game, "");
    await game.square(1).tap();
    await doubleTap(page, game.square(2));
    await expect(game.status).toContainText("O to move Pick two squares");
    await page.clock.runFor(BEAT);
    await game.square(2).tap();
    await expect(game.square(2)).toHaveClass(/picked/);
  });

  test("quick play on other squares is all taken", async ({ game }) => {
    await open(game, "");
    for (const square of [1, 2, 5, 4, 3, 6]) await game.square(square).tap();
    await game.expectActions("1-2 4-5 3-6");
  });

  for (const action of ["@5", "@9"]) {
    test(`a double tap on the card ${action} falls through to nothing`, async ({ game, page }) => {
      await open(game, "1-2 1-2 @2 5-9 3-6 5-9");
      await doubleTap(page, game.outcome(action));
      await expect(game.status).toContainText("X wins");
      await game.expectActions(`1-2 1-2 @2 5-9 3-6 5-9 ${action}`);
      await expect(game.button("Review this game")).toBeVisible();
      await expect(page.getByRole("dialog")).toHaveCount(0);
    });
  }

  test("a double tap on the tutorial's Next goes on by one step", async ({ game, page }) => {
    await page.goto("index.html#tutorial");
    await game.play("1-5");
    await game.stopClock();
    await doubleTap(page, game.button("Next"));
    await expect(page).toHaveURL(/step=2$/);
  });

  test("a double tap opens the gallery, and one on Start only starts", async ({ game, page }) => {
    await open(game);
    await doubleTap(page, game.button(/choose a board/));
    await page.clock.runFor(BEAT);
    await game.button(/^Quantum 5×5/).tap();
    await doubleTap(page, game.button("Start"));
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(game.status).toContainText("Your move as X");
    expect(await game.record()).toBe("quantum 5x5 k4:");
  });

  test("a tap outside a dialog closes it", async ({ game, page }) => {
    await open(game);
    await game.button("Menu").tap();
    await page.getByText("invented by Allan Goff").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.touchscreen.tap(5, 700);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("when the bot closes a loop, Undo stays put, and the cards ignore a tap on its way", async ({
    game,
    page,
  }) => {
    // X joins the last square to the rest, and then every move closes a loop.
    await game.open("4x3 k4: 1-2 2-3 3-4 4-5 5-6 6-7 7-8 8-9 9-10 10-11");
    await game.againstBot();
    const undo = await game.button("Undo").boundingBox();
    await game.stopClock();
    await game.play("11-12");
    const creep = async () => {
      await page.clock.runFor(100);
      return game.actions();
    };
    await expect.poll(creep, { intervals: [20] }).toHaveLength(12);
    await page.locator("[data-outcome]").first().tap();
    expect(await game.actions()).toHaveLength(12);
    expect(await game.button("Undo").boundingBox()).toEqual(undo);
    await page.clock.runFor(BEAT);
    await page.locator("[data-outcome]").first().tap();
    await expect.poll(() => game.actions()).toHaveLength(13);
  });
});

test.describe("a finger", () => {
  test.use(PHONE);

  test("that double-taps a first square leaves it picked", async ({ game, page }) => {
    await open(game, "1-2");
    const point = await centreOf(game.square(5));
    for (const _ of [1, 2]) await page.touchscreen.tap(...point);
    await page.clock.runFor(BEAT);
    await expect(game.square(5)).toHaveClass(/picked/);
    await page.touchscreen.tap(...point);
    await expect(game.square(5)).not.toHaveClass(/picked/);
  });

  test("that is held on a mark shows its odds, and picks nothing", async ({ game, page }) => {
    await page.goto("index.html#game=1-2+4-5+2-5&odds");
    await game.stopClock();
    const [clientX, clientY] = await game.markPoint("X1", 1);
    // A browser differs in whether it ends a long press with a click, so here it surely does.
    const send = (type) =>
      game
        .square(1)
        .evaluate(
          (square, [type, point]) =>
            square.dispatchEvent(
              new PointerEvent(type, { ...point, bubbles: true, pointerType: "touch" }),
            ),
          [type, { clientX, clientY }],
        );
    await send("pointerdown");
    await expect(game.status).toContainText("Suppose X1 is in square 1");
    await page.clock.runFor(BEAT);
    await send("click");
    await expect(game.status).toContainText("Suppose X1 is in square 1");
    await expect(game.square(1)).not.toHaveClass(/picked/);
    await send("pointerdown");
    await send("click");
    await expect(game.square(1)).toHaveClass(/picked/);
  });
});
