import { COLOURS, expect, GAMES, test } from "./support/game";

test("two people click a whole game through @hosted", async ({ game, page }) => {
  await game.openForTwo();
  await expect(page.locator("[data-square]")).toHaveCount(9);
  await expect(game.status).toHaveAttribute("role", "status");
  await game.play(GAMES.xWins);
  await expect(game.status).toContainText("X wins");
  await expect(page.locator(".board .win-line")).toHaveCSS("stroke", COLOURS.win);
  await expect(game.square(2)).toHaveAccessibleName("Square 2: X1; in X's winning line");
  expect(await game.record()).toBe(`quantum 3x3 k3: ${GAMES.xWins}`);
});

test("the first square is taken back by picking it again, or by Escape", async ({ game, page }) => {
  await game.openForTwo();
  await game.play("5");
  await expect(game.square(5)).toHaveAccessibleName(/picked for X1/);
  await game.play("5 3");
  await page.keyboard.press("Escape");
  await game.play("9-1");
  await game.expectActions("1-9");
  await expect(page.locator(".link")).toHaveCount(1);
  await expect(page.getByRole("log")).toContainText("X played X1 in squares 1 and 9.");
});

test("a collapsed square is refused with the reason", async ({ game }) => {
  await game.open("1-2 1-2 @1");
  await game.play("1");
  await expect(game.status).toContainText("the square has collapsed");
  await game.expectActions("1-2 1-2 @1");
});

test("a move that would close a loop is warned of", async ({ game, page }) => {
  await game.open("1-2 2-3");
  await game.play("1");
  await expect(game.status).toContainText("Square 2 or 3 would close a loop");
  await expect(page.getByRole("gridcell", { name: "would close a loop" })).toHaveCount(2);
});

test("a doubled pair has two curves that stay apart", async ({ game, page }) => {
  await game.open("1-2 1-2");
  const [first, second] = await page
    .locator(".link .core")
    .evaluateAll((paths: SVGPathElement[]) =>
      paths.map((path) => path.getPointAtLength(path.getTotalLength() / 2).y),
    );
  expect(Math.abs(first - second)).toBeGreaterThan(0.15);
});

test("a tie-break shows both lines and their subscripts", async ({ game, page }) => {
  await game.openForTwo();
  await game.play(GAMES.oWinsTieBreak);
  await expect(game.status).toContainText("O wins on the tie-break");
  await expect(game.status).toContainText("X's was complete at move 7, O's at move 6");
  await expect(page.locator(".board .win-line")).toHaveCount(2);
  await expect(page.locator(".tie-break li")).toHaveText([/O4O6O2.*6/, /X7X5X1.*7/]);
  await game.expectScore("½", "0", "1");
});

test("the game does not stick on the last square", async ({ game }) => {
  await game.openForTwo();
  await game.play(GAMES.xWinsOnLastSquare);
  await expect(game.status).toContainText("X wins");
  await expect(game.status).toContainText("Only square 7 was left, so X9 took");
});

for (const [winner, record] of [
  ["X", GAMES.xWins],
  ["O", GAMES.oWins],
  ["O", GAMES.oWinsTieBreak],
] as const) {
  test(`the banner takes the winner's colour after ${record}`, async ({ game }) => {
    await game.open(record);
    await expect(game.status).toHaveCSS("color", COLOURS[winner]);
  });
}

test("the lesson lights the topic of the moment", async ({ game, page }) => {
  const lit = page.locator('.topic[aria-current="true"] h2');
  await game.openForTwo();
  await expect(lit).toHaveText("Two squares at once");
  await game.play("1-2");
  await expect(lit).toHaveText("Superposition");
  await game.play("4-5 2-3");
  await expect(lit).toHaveText("Entanglement");
  await game.play("5-6 3-6 7-8 1-4");
  await expect(lit).toHaveText("Collapse");
  await game.play("@1");
  await expect(lit).toHaveCount(0);
  await expect(page.locator(".ending.won")).toContainText("X won");
});

test("keys that come before the page has drawn act on the game as it is", async ({
  game,
  page,
}) => {
  await game.open("1-2");
  // A busy browser serves input first, and the message that asks for drawing waits.
  await page.evaluate(() => (MessagePort.prototype.postMessage = () => {}));
  await game.square(1).focus();
  await game.press("Enter ArrowRight Space Enter ArrowRight Enter");
  await game.expectActions("1-2 1-2 @1");
});

test("a game is played by keyboard alone", async ({ game }) => {
  await game.openForTwo();
  await game.square(1).focus();
  await game.press("ArrowUp Enter ArrowRight Enter ArrowDown Enter ArrowLeft Enter");
  await game.press("ArrowUp ArrowRight Enter ArrowRight Enter ArrowDown Enter ArrowLeft Enter");
  await game.press(
    "ArrowRight Enter ArrowUp Enter ArrowDown ArrowLeft ArrowLeft Space ArrowUp Space",
  );
  await game.expectActions("1-2 4-5 2-3 5-6 3-6 1-4");
  await game.press("Enter Escape");
  await expect(game.square(1)).toBeFocused();
  await game.press("Enter");
  await expect(game.status).toContainText("O6 lands in square 1");
  await game.press("ArrowRight");
  await expect(game.status).toContainText("O6 lands in square 4");
  await game.press("Enter");
  await expect(game.status).toContainText("X wins");
  await expect(game.square(1)).toBeFocused();
});

test("two players' clocks run while their game is on show, and one of them runs out", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.openForTwo();
  await game.button(/choose a board/).click();
  await page.getByLabel("Time for each player").selectOption("1 min each");
  await page.getByLabel("Time added for each move").selectOption("+5 s a move");
  await game.button("Start").click();
  await game.play("1-2 3-4");
  await page.clock.fastForward(20_000);
  await game.play("5-6");
  const clocks = page.getByRole("timer");
  await expect(clocks.first()).toHaveText(/^0:[34]\d$/);
  await game.button("Games").click();
  await page.clock.fastForward(600_000);
  await game.button("Back to the board").click();
  await expect(clocks.last()).toHaveClass(/running/);
  const address = page.url();
  await page.goto("about:blank");
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.goto(address);
  await expect(clocks.last()).toHaveClass(/running/);
  await expect(clocks.last()).toHaveText(/^0:[2-5]\d$/);
  await page.clock.fastForward(60_000);
  await expect(game.status).toContainText("O ran out of time");
  await game.expectScore("1", "0", "0");
});
