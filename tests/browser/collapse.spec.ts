import { COLOURS, expect, PHONE, test } from "./support/game";

/** O8 closes a loop over squares 1 to 6. X7 hangs off it. */
const LOOP = "1-2 4-5 2-3 5-6 3-6 8-9 6-7 1-4";

test("the loop is purple, and the player who did not close it chooses", async ({ game, page }) => {
  await game.open(LOOP);
  await expect(game.status).toContainText("X chooses the collapse");
  await expect(game.status).toHaveCSS("color", COLOURS.X);
  await expect(page.locator(".link.loop")).toHaveCount(6);
  await expect(page.locator(".link.loop").first()).toHaveCSS("stroke", COLOURS.loop);
  await expect(page.locator(".link.hanging")).toHaveCount(1);
  await expect(game.square(7)).toHaveAccessibleName(/X7 shared with square 6, hanging/);
});

test("both outcomes are on show, with a win marked", async ({ game }) => {
  await game.open(LOOP);
  await expect(game.outcome("@4")).toContainText("X wins on the tie-break");
  await expect(game.outcome("@4").locator(".win-line")).toHaveCount(2);
  await expect(game.outcome("@1")).toContainText("Play goes on");
  await expect(game.outcome("@1").locator(".win-line")).toHaveCount(0);
});

test("pointing at any loop mark previews its outcome, and a click plays it", async ({
  game,
  page,
}) => {
  await game.open(LOOP);
  await page.mouse.move(...(await game.markPoint("X3", 2)));
  await expect(game.outcome("@4")).toHaveClass(/previewed/);
  await expect(page.locator(".board .win-line")).toHaveCount(2);
  await page.mouse.click(...(await game.markPoint("X1", 2)));
  await game.expectActions(`${LOOP} @1`);
  await expect(game.square(2)).toHaveAccessibleName("Square 2: X1");
});

test("a square off the loop chooses nothing", async ({ game }) => {
  await game.open(LOOP);
  await game.play("7 7 9");
  await expect(game.status).toContainText(
    "must be collapsed first. Pick a mark on it: a solid purple",
  );
  await game.expectActions(LOOP);
});

test("a hanging mark says which marks count", async ({ game }) => {
  await game.open("1-5 5-9 5-9");
  await game.play("1");
  await expect(game.status).toContainText(
    "X1 only hangs off the loop. Pick a mark on it: O2 or X3.",
  );
});

test("the cascade runs square by square, and any input skips it", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await game.open(LOOP);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.play("@4");
  const delays = await page
    .locator(".landing")
    .evaluateAll((marks) => marks.map((mark) => parseFloat(getComputedStyle(mark).animationDelay)));
  expect(new Set(delays).size).toBe(7);
  await page.keyboard.press("Shift");
  await expect(page.locator(".landing")).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a tap previews, and a second tap plays @hosted", async ({ game, page }) => {
    await game.open(LOOP);
    await page.touchscreen.tap(...(await game.markPoint("O4", 6)));
    await expect(game.status).toContainText("O4 lands in square 6. X wins on the tie-break.");
    await page.touchscreen.tap(...(await game.markPoint("X5", 6)));
    await expect(game.status).toContainText("X5 lands in square 6. Play goes on.");
    await game.expectActions(LOOP);
    await page.touchscreen.tap(...(await game.markPoint("X5", 6)));
    await game.expectActions(`${LOOP} @1`);
  });

  test("on 5x5, each outcome shows the squares that the other would give away", async ({
    game,
  }) => {
    await game.open("5x5 k4: 7-13 13-19 8-12 12-13 7-19");
    await expect(game.outcome("@7")).toContainText("X gets 13. O gets 19.");
    await expect(game.outcome("@19")).toContainText("X gets 19. O gets 13.");
    await expect(game.outcome("@7").locator(".stressed")).toHaveCount(2);
  });
});
