import { expect, PHONE, PUZZLE, test } from "./support/game";

test.use(PHONE);

async function followHints(game) {
  for (;;) {
    const solved = game.status.filter({ hasText: /^Solved/ });
    await expect(solved.or(game.page.locator('.detour-bar [aria-disabled="false"]'))).toBeVisible();
    if (await solved.isVisible()) return;
    await game.hint();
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
    await expect(game.button("Win now 1 of 20 solved")).toBeVisible();
    await expect(page.getByText(/^Your puzzle rating is \d+\.$/)).toBeVisible();
    await game.button("Back to my game").click();
    await game.expectScore("0", "0", "0");
  });
}

test("a wrong move is explained, is played out when asked, and may be taken back", async ({
  game,
  page,
}) => {
  await game.openPuzzle(PUZZLE);
  await game.play("7-8");
  await expect(game.status).toContainText("That lets the win slip");
  await expect(page.getByText(/^This closes a loop, so O chooses/)).toBeVisible();
  await game.button("Show me").click();
  await expect(game.status).toContainText("O wins");
  await expect(game.button("Win now 0 of 20 solved")).toBeVisible();
  await game.button("Try again").click();
  await expect(game.status).toContainText("Your move as X");
  await expect(game.square(8)).not.toHaveAccessibleName(/X9/);
});

for (const theme of ["Win in three", "Save the draw", "Pick the collapse"]) {
  test(`hints solve "${theme}" against the bot's answers`, async ({ game, page }) => {
    await game.open();
    await game.button("Puzzles").click();
    await page.getByRole("button", { name: theme }).last().click();
    // A mouse that was left over a collapse's card would preview that in place of the hint.
    await page.mouse.move(0, 0);
    await followHints(game);
    await expect(game.button(`${theme} 1 of 20 solved`)).toBeVisible();
  });
}

test("a 5x5 puzzle shows its difficulty, and hints solve it", async ({ game, page }) => {
  await game.open();
  await game.button("Puzzles").click();
  await game.button("5×5, four in a row").click();
  await page.getByRole("button", { name: "Win in two" }).first().click();
  await expect(page.locator(".card-head")).toContainText(/Medium|Today/);
  await expect(game.square(25)).toBeVisible();
  await followHints(game);
  await expect(game.button(/^Win in two 1 of/)).toBeVisible();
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
  await game.open("1-9");
  await game.button("Puzzles").click();
  await game.button("Next puzzle").click();
  await expect(page).toHaveURL(/#puzzle=/);
  const first = page.url();
  await game.button("Next puzzle").click();
  await expect(page).not.toHaveURL(first);
  await page.reload();
  await game.button("Back to my game").click();
  await game.expectActions("1-9");
  await game.paste("https://example.com/#puzzle=1212c1783469353689");
  await expect(page.getByRole("region", { name: "Win now" })).toBeVisible();
  await page.goBack();
  await expect(game.square(9)).toHaveAccessibleName(/spooky X1/);
});

test("an unknown puzzle is refused, and the page still plays", async ({ game, page }) => {
  await game.openPuzzle("nonesuch");
  await expect(page.getByRole("alert")).toContainText('There is no puzzle "nonesuch"');
  await game.play("1-2");
  await expect.poll(() => game.record()).toContain("k3: 1-2");
});
