import { expect, GAMES, test } from "./support/game";

test.describe("the move list", () => {
  test("steps by click and by key, and looking back destroys nothing", async ({ game, page }) => {
    const current = page.getByLabel("Moves", { exact: true }).locator('[aria-current="true"]');
    await game.openForTwo();
    await game.play(GAMES.xWins);
    await game.button("Analysis").click();
    await page.getByRole("button", { name: "2-3" }).click();
    await expect(game.status).toContainText("You are looking back");
    await game.press("ArrowLeft ArrowLeft ArrowRight");
    await expect(current).toHaveText("O2 4-5");
    await game.square(5).focus();
    await game.press("Shift+ArrowRight");
    await expect(current).toHaveText("X3 2-3");
    await game.press("Home");
    await expect(page.locator(".chip")).toHaveCount(0);
    await game.expectActions(GAMES.xWins);
    await game.expectScore("1", "0", "0");
    await game.press("End");
    await expect(game.status).toContainText("X wins");
  });

  test("shows variations, and promotes and deletes them", async ({ game, page }) => {
    const variation = page.getByRole("list", { name: "Variation" }).getByRole("button");
    await game.open("1-2 4-5 2-3");
    await game.button("Analysis").click();
    await game.press("Home ArrowRight");
    await game.play("7-8 8-9");
    await expect(variation).toHaveText(["O2 7-8", "X3 8-9"]);
    await game.button("Make main line").click();
    await expect(variation).toHaveText(["O2 4-5", "X3 2-3"]);
    await variation.first().click();
    await game.button("Delete variation").click();
    await expect(variation).toHaveCount(0);
    await game.button("Undo that").click();
    await expect(variation).toHaveCount(2);
  });

  test("offers no change to a finished game's main line", async ({ game, page }) => {
    await game.open(`${GAMES.xWinsTieBreak} (@1)`);
    await game.button("Analysis").click();
    await page.getByRole("list", { name: "Variation" }).getByRole("button").click();
    await expect(game.button("Delete variation")).toBeVisible();
    await expect(game.button(/Make main line|Play on/)).toHaveCount(0);
  });

  test("its buttons stay under the pointer", async ({ game }) => {
    await game.open(GAMES.xWinsTieBreak);
    await game.button("Analysis").click();
    const place = await game.button("Step back").boundingBox();
    for (let step = 0; step < 3; step++) {
      await game.button("Step back").click();
      expect(await game.button("Step back").boundingBox()).toEqual(place);
    }
  });

  test("the bot waits while one looks back, until told to play on", async ({ game, page }) => {
    await page.clock.install();
    await game.open("1-2 4-5 2-3 5-6");
    await game.againstBot();
    await game.press("Home ArrowRight");
    await page.clock.fastForward(60_000);
    await expect(game.status).toContainText("The bot's turn You are looking back");
    await game.button("Play on from here").click();
    await expect.poll(() => game.actions()).toHaveLength(2);
  });
});

test("values are off until asked for, then cover every first and second square @hosted", async ({
  game,
  page,
}) => {
  await game.openForTwo();
  await expect(page.getByLabel("Value", { exact: true })).toHaveCount(0);
  await game.showValues();
  await expect(page.getByLabel("Value", { exact: true })).toContainText(
    "X can force a win, by 1 point to ½ (proven)",
  );
  const corners = ["X wins by ½", "draw", "X wins by ½"];
  await expect(page.locator(".value-tag")).toHaveText([
    ...corners,
    "draw",
    "draw",
    "draw",
    ...corners,
  ]);
  await game.play("1");
  await expect(page.locator(".value-tag")).toHaveText([...Array(7).fill("draw"), "X wins by ½"]);
  await expect(game.square(9)).toHaveAccessibleName(/X can force a win, by 1 point/);
});

test("both collapses show their values", async ({ game }) => {
  await game.open("1-2 2-5 5-9 7-8 1-5");
  await game.showValues();
  await expect(game.outcome("@1")).toContainText("draw");
  await expect(game.outcome("@5")).toContainText("X wins");
});

test("a hint points out a best move", async ({ game, page }) => {
  await game.openForTwo();
  await game.button("Analysis").click();
  await game.hint();
  await expect(game.status).toContainText(/Hint: squares (1 and 9|3 and 7)/);
  await expect(page.locator(".square.suggested")).toHaveCount(2);
  await game.play("1-2");
  await expect(page.locator(".square.suggested")).toHaveCount(0);
});

test("an estimate is never shown as a proof", async ({ game, page }) => {
  await game.open("5x5 k4: 13-14");
  await game.showValues();
  await game.play("1");
  await expect(page.getByLabel("Value", { exact: true })).toContainText("(an estimate)");
  await expect(page.locator(".value-tag", { hasText: "≈" })).toHaveCount(24);
  await expect(page.locator(".value-tag").first()).toHaveCSS("border-style", "dashed");
});

test("a classic game gets values and hints", async ({ game, page }) => {
  await game.open("classic: 1 5 2");
  await game.showValues();
  await expect(page.locator(".value-tag")).toHaveText(["draw", ...Array(5).fill("X wins")]);
  await game.hint();
  await expect(game.status).toContainText("Hint: square 3");
});

test("on a large board the soonest win is ranked first, and a hint is scrolled to", async ({
  game,
  page,
}) => {
  await game.open("classic 40x40 k5: 820 1 821 3 822 5 823 7");
  await game.showValues();
  await expect(page.locator(".valued")).toHaveAttribute("data-square", /819|824/);
  await game.hint();
  await expect(page.locator(".suggested")).toBeInViewport();
  await expect(game.status).toContainText(/Hint: column (19|24), row 20/);
});

test("on a long, narrow board too, only the best moves are numbered", async ({ game, page }) => {
  await game.open("classic 10x8 k5: 45");
  await game.showValues();
  await expect(page.locator(".valued")).toHaveCount(5);
});

test("? lists the keys", async ({ game, page }) => {
  await game.openForTwo();
  await game.square(1).focus();
  await game.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Home, End");
  await game.press("Escape");
  await expect(game.square(1)).toBeFocused();
});
