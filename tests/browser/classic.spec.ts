import { expect, test } from "./support/game";

test("a preset is played with the same history, links and keys", async ({ game, page }) => {
  await game.openForTwo();
  await game.choose("Classic 7×6");
  await game.play("1 8 2 9 3 9");
  await expect(game.status).toContainText("the square is taken");
  await game.play("11");
  await game.button("Undo").click();
  await game.button("Redo").click();
  await page.reload();
  await game.square(3).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("X wins");
  expect(await game.record()).toBe("classic 7x6 k4: 1 8 2 9 3 11 4");
});

test("a custom size that is refused names its field", async ({ game, page }) => {
  await game.open("classic: 5");
  await page.setViewportSize({ width: 844, height: 340 });
  await game.button(/choose a board/).click();
  await game.showAllBoards();
  await game.button(/^Custom/).click();
  for (const [field, text, range] of [
    ["Columns", "101", "2 to 100"],
    ["Columns", "1e21", "2 to 100"],
    ["Rows", "", "2 to 100"],
    ["Rows", "2.5", "2 to 100"],
    ["In a row", "4", "2 to 3"],
  ]) {
    await page.getByLabel(field).fill(text);
    await expect(page.getByRole("alert")).toHaveText(
      `“${field}” must be a whole number from ${range}.`,
    );
    await game.button("Start").click();
    await expect(page.getByRole("alert")).toBeInViewport();
    await expect(page.getByLabel(field)).toBeFocused();
    await page.getByLabel(field).fill("3");
  }
  await game.expectActions("5");
  await page.getByLabel("Columns").fill("9");
  await page.getByLabel("Rows").fill("2");
  await game.button("Start").click();
  await expect(page.locator("[data-square]")).toHaveCount(18);
});

test("the best bot doesn't lose at 3x3", async ({ game, page }) => {
  await game.open("classic:");
  await game.button("Vs Bot").click();
  await page.getByLabel("Bot level").selectOption("best");
  await game.playOutAgainstBot();
  await expect(game.status).toContainText(/^(Draw|The bot wins)/);
});

test("a dead game is announced, and may be played on", async ({ game }) => {
  await game.open("classic: 1 5 3 2 8 7 4");
  await expect(game.status).not.toContainText("Dead game");
  await game.play("6");
  await expect(game.status).toContainText("Dead game");
  await expect(game.button(/^Return game/)).toHaveClass("primary");
  await game.play("9");
  await expect(game.status).toContainText("Draw");
  await game.expectScore("0", "1", "0");
});

test("100x100 shows the last move, zooms, and redraws only what changed", async ({
  game,
  page,
}) => {
  await game.open("classic 100x100 k5: 1 9950");
  await expect(game.square(9950)).toBeInViewport();
  await expect(game.square(1)).not.toBeInViewport();

  await expect(page.locator("[data-square]")).toHaveCount(10_000);

  await page.evaluate(() => {
    window.touched = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) window.touched.add(target.closest("td")?.dataset.square);
    }).observe(document.querySelector("[role=grid]"), {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
  await game.play("9951");
  await game.expectActions("1 9950 9951");
  await expect
    .poll(() => page.evaluate(() => [...window.touched].sort()))
    .toEqual(["9950", "9951"]);

  const zoomOut = page.locator('[aria-label="Zoom out"]');
  await zoomOut.click();
  await zoomOut.click();
  await expect(game.square(1)).toBeInViewport();
  await expect(game.square(10_000)).toBeInViewport();
});

test("a large board has coordinates, and hints use them", async ({ game, page }) => {
  await game.open("classic 15x15 k5: 114 1 115 3 116 5 117 118");
  await expect(page.locator(".ruler.columns")).toHaveText("abcdefghijklmno");
  await expect(page.locator(".ruler.rows span").first()).toHaveText("15");
  await game.button("Analysis").click();
  await game.hint();
  await expect(game.status).toContainText("Hint: h8.");
  await expect(game.square(113)).toHaveAccessibleName("h8: empty; suggested");
});

test("a long winning line on 100x100 is brought into view", async ({ game }) => {
  const moves = Array.from({ length: 60 }, (_, at) => [at * 101 + 1, 9901 + at]).flat();
  await game.open(`classic 100x100 k60: ${moves.slice(0, -1).join(" ")}`);
  const [first, last] = [game.square(1), game.square(59 * 101 + 1)];
  for (const end of [first, last]) await expect(end).toBeInViewport();
  await game.button("Zoom in").click();
  await expect(first).not.toBeInViewport();
  await game.button("Show the line").click();
  for (const end of [first, last]) await expect(end).toBeInViewport();
});
