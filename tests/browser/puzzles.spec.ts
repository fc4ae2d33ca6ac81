import { expect, PHONE, PUZZLE, test } from "./support/game";

test.use(PHONE);

async function followHints(game) {
  for (;;) {
    const solved = game.status.filter({ hasText: /^Solved/ });
    await expect(solved.or(game.page.locator('.detour-bar [aria-disabled="false"]'))).toBeVisible();
    if (await solved.isVisible()) return;
    await game.button("Hint").click();
    await expect(game.status).toContainText("Hint:");
    const hint = await game.status.locator("span").innerText();
    const squares = hint.match(/\d+/g).join("-");
    // A click so soon after the bot's move would be taken for an accident.
    if (hint.includes("collapse")) await game.outcome(`@${squares}`).press("Enter");
    else await game.play(squares);
    // Until the whole action is drawn, Hint still looks ready, though the puzzle may be over.
    await expect(game.status).not.toContainText(/Hint:|second square|Pick it to confirm/);
  }
}

for (const answer of ["6-9", "3-6"]) {
  test(`${answer} solves the first puzzle, and that is remembered`, async ({ game, page }) => {
    await game.openPuzzle(PUZZLE);
    await game.play(answer);
    await expect(game.status).toContainText("Solved");
    await page.reload();
    await expect(game.button("Puzzle 1: Win now, solved")).toBeVisible();
    await game.button("Back to my game").click();
    await game.expectScore("0", "0", "0");
  });
}

test("a wrong move is played out to its end, and may be taken back", async ({ game, page }) => {
  await game.openPuzzle(PUZZLE);
  await game.play("7-8");
  await expect(game.status).toContainText("That lets the win slip");
  await expect(game.status).toContainText("O wins");
  await expect(page.getByText("0 of 120 solved")).toBeVisible();
  await game.button("Try again").click();
  await expect(game.status).toContainText("Your move as X");
  await expect(game.square(8)).not.toHaveAccessibleName(/X9/);
});

for (const theme of ["Win in three", "Save the draw", "Pick the collapse"]) {
  test(`hints solve "${theme}" against the bot's answers`, async ({ game, page }) => {
    await game.open();
    await game.button("Puzzles").click();
    await page.getByRole("button", { name: theme }).last().click();
    await followHints(game);
    await expect(page.getByText("1 of 120 solved")).toBeVisible();
  });
}

test("a 5x5 puzzle shows its difficulty, and hints solve it", async ({ game, page }) => {
  await game.open();
  await game.button("Puzzles").click();
  await game.button("5×5, four in a row").click();
  await page.getByRole("button", { name: "Win in two" }).first().click();
  await expect(page.getByText(/Medium · (Puzzle|Today)/)).toBeVisible();
  await expect(game.square(25)).toBeVisible();
  await followHints(game);
  await expect(page.getByText("1 of 120 solved")).toBeVisible();
  await page.reload();
  await expect(game.button("5×5, four in a row")).toHaveAttribute("aria-pressed", "true");
});

test("the puzzle of the day changes with the date", async ({ game, page }) => {
  const addresses = [];
  for (const time of ["2027-03-01T00:10", "2027-03-01T23:50", "2027-03-02T00:10"]) {
    await page.clock.setFixedTime(new Date(time));
    await game.open();
    await page.reload();
    await game.button("Puzzles").click();
    await page.getByRole("button", { name: "Puzzle of the day" }).click();
    await expect(page.getByText("Today's puzzle")).toBeVisible();
    addresses.push(page.url());
  }
  expect(addresses[1]).toBe(addresses[0]);
  expect(addresses[2]).not.toBe(addresses[0]);
});

test("each puzzle has a link, and Back returns to the game @hosted", async ({ game, page }) => {
  // On its own day, a puzzle is called today's and not by its number.
  await page.clock.setFixedTime(new Date("2027-03-01T12:00"));
  await game.open("1-9");
  await game.button("Puzzles").click();
  await game.button("Start solving").click();
  await expect(page).toHaveURL(/#puzzle=1212c1783469353689$/);
  await game.button("Next puzzle").click();
  await page.reload();
  await expect(page.getByText("Puzzle 2 of 120")).toBeVisible();
  await game.button("Back to my game").click();
  await game.expectActions("1-9");
  await game.paste("https://example.com/#puzzle=1212c1783469353689");
  await expect(page.getByText("Puzzle 1 of 120")).toBeVisible();
  await page.goBack();
  await expect(game.square(9)).toHaveAccessibleName(/spooky X1/);
});

test("an unknown puzzle is refused, and the page still plays", async ({ game, page }) => {
  await game.openPuzzle("nonesuch");
  await expect(page.getByRole("alert")).toContainText('There is no puzzle "nonesuch"');
  await game.play("1-2");
  await expect.poll(() => game.record()).toContain("k3: 1-2");
});
