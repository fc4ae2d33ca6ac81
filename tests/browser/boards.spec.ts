import { expect, GAMES, PHONE, test } from "./support/game";

test("a larger board is chosen with its line length, and played", async ({ game, page }) => {
  await game.openForTwo();
  await game.button("Quantum 3×3: choose a board").click();
  await game.showAllBoards();
  await game.button(/^Quantum 4×4/).click();
  await game.button(/^Custom/).click();
  await page.getByLabel("In a row").fill("3");
  await game.button("Start").click();
  await expect(page.locator("[data-square]")).toHaveCount(16);
  await game.play("1-2 9-13 2-3 12-16 1-3 @1");
  await expect(game.status).toContainText("X wins");
  await game.button("New game").click();
  expect(await game.record()).toBe("quantum 4x4 k3:");
});

test("the gallery says which boards are solved, but not for a coin", async ({ game, page }) => {
  await game.open();
  await game.button(/choose a board/).click();
  await game.showAllBoards();
  const fairest = game.button(/^Quantum 4×4/);
  await expect(fairest).toHaveAccessibleName(/The fairest contest\. Solved: a draw\./);
  await expect(game.button(/^Quantum 5×5/)).not.toHaveAccessibleName(/Solved/);
  await fairest.click();
  await page.getByRole("switch", { name: /^Chance/ }).click();
  await expect(fairest).not.toHaveAccessibleName(/Solved/);
});

test("any valid quantum record opens", async ({ game, page }) => {
  await game.open("6x3 k5: 1-18");
  await expect(page.locator("[data-square]")).toHaveCount(18);
  await expect(game.square(18)).toHaveAccessibleName(/X1 shared with square 1/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nine marks in a 5x5 square neither overlap nor shrink too far", async ({ game, page }) => {
    await game.open(`5x5: ${[1, 2, 3, 4, 5, 6, 7, 8, 9].map((other) => `13-${other}`).join(" ")}`);
    const boxes = await page
      .locator('[data-in="13"]')
      .evaluateAll((chips) => chips.map((chip) => chip.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(9);
    for (const a of boxes) {
      expect(a.width).toBeGreaterThan(16);
      const touching = (b) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.width;
      expect(boxes.filter(touching)).toEqual([a]);
    }
    await game.button("Take a closer look").click();
    const marks = page.getByRole("list", { name: "Marks in square 13" }).getByRole("listitem");
    await expect(marks).toHaveCount(9);
    await expect(marks.last()).toHaveText("X9 and in 9");
  });
});

test("the gallery pictures every board, and starts the one that is chosen", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button(/choose a board/).click();
  const pictures = page.getByRole("group", { name: "Board" }).locator("svg");
  await expect(pictures).toHaveCount(4);
  await game.showAllBoards();
  await expect(pictures).toHaveCount(8);
  await expect(game.button(/^Quantum 4×4/)).toBeFocused();
  await game.button(/^Quantum 5×5 Four in a row: the real contest/).click();
  await game.button("Start").click();
  await expect(game.button("Quantum 5×5, 4 in a row: choose a board")).toBeVisible();
  expect(await game.record()).toBe("quantum 5x5 k4:");
});

for (const record of [
  "1-5 2-3 5-9 3-6 1-9 @1",
  "3-5 1-2 5-7 2-4 3-7 @3",
  "1-5 2-4 5-9 6-8 3-9 2-6 3-7 4-8 @4 1-7 @1",
  GAMES.oWinsTieBreak,
]) {
  test(`no line touches a subscript after ${record}`, async ({ game, page }) => {
    await game.open(record);
    await expect(game.status).toContainText("wins");
    const touched = await page.evaluate(() => {
      const digits = [...document.querySelectorAll(".landed .subscript")];
      return [...document.querySelectorAll(".board .win-line")].flatMap((line) => {
        const points = Array.from({ length: 200 }, (_, at) =>
          line
            .getPointAtLength((line.getTotalLength() * at) / 199)
            .matrixTransform(line.getScreenCTM()),
        );
        return digits.filter((digit) => {
          const { left, right, top, bottom } = digit.getBoundingClientRect();
          return points.some(({ x, y }) => x > left && x < right && y > top && y < bottom);
        });
      }).length;
    });
    expect(touched).toBe(0);
  });
}
