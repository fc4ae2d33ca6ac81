// What only a browser shows of the wave game. Its logic is tested in tests/model/wave.spec.ts.

import { expect, PHONE, test } from "./support/game";

/** It has 679 boards, and waits to be measured. */
const CROWDED = "wave: 4-1 8-9 4-8 7-9 4-7 3-1 3-7 5-1 1-9 6-4 4-5 2-6";

test("it is chosen in the gallery, and two taps make two paths cancel", async ({ game, page }) => {
  await game.openForTwo();
  await game.choose("Waves", "Interference");
  await game.play("5-6");
  await expect(game.square(5)).toContainText("X\u00a050%");
  await expect(page.locator(".term")).toHaveText([/X in 5: chance 50%, arrow at 45°/, /at 315°/]);

  await game.play("5");
  await game.square(6).hover();
  await expect(game.status).toContainText("It cancels 1 board.");
  await expect(page.locator(".wave-mark.certain")).toHaveCount(1);
  await game.square(6).press("Enter");
  await expect(page.locator(".term")).toHaveText([/X in 5: cancelled/, /X in 6: chance 100%/]);

  await game.square(1).press("Enter");
  await game.button("Place in square 1").press("Enter");
  expect(await game.record()).toBe("wave 3x3 k3 q3: 5-6 5-6 1");
});

test("measuring before the mix brings the cancelled path back", async ({ game, page }) => {
  await page.goto("index.html#game=wave:+5-6+5-6&panel=classical");
  await game.button("Measure 100 times").click();
  await expect(page.locator(".counts b")).toHaveText(["0", "100"]);
  await page.getByRole("switch", { name: "Measure before the mix" }).click();
  await expect(page.locator(".counts li").first()).toContainText("X in 5: 50%, measured");
});

test("only a page of a crowded state is drawn, until it is measured", async ({ game, page }) => {
  await game.open(CROWDED.replace(" 2-6", ""));
  await expect(page.locator(".term")).toHaveCount(12);
  await game.button("More boards").click();
  await expect(page.locator(".term-pages")).toContainText("13–24");
  await game.play("2-6");
  await expect(game.status).toContainText("Chance picks one of 679 boards.");
  await expect.poll(() => game.record()).toMatch(/ 2-6 @[XO-]{9}$/);
  await expect(page.locator(".wave-mark.certain")).toHaveCount(7);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a held finger previews a mix, and does not play it", async ({ game, page }) => {
    await game.open("wave: 5-6");
    await game.square(5).tap();
    await expect(game.square(6).locator(".badge")).toHaveText("mix");
    const { x, y, width } = await game.square(6).boundingBox();
    const touch = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(game.status).toContainText("It cancels 1 board.");
    await page.waitForTimeout(600);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(game.status).toContainText("a marked one to mix");
    expect(await game.record()).toBe("wave 3x3 k3 q3: 5-6");
  });
});

test("an embedded game and a picture show the odds", async ({ game, page }) => {
  await page.goto("index.html#embed&game=wave:+5-6+4-5+5-6");
  await expect(game.square(6)).toContainText("X\u00a062.5%");
  await page.goto("about:blank");
  await game.open("wave: 5-6 4-5 5-6");
  await game.button("Share or open a game").click();
  await game.button("Picture").click();
  await expect(page.locator(".preview svg")).toContainText(/62\.5%.*5 boards/);
});
