import { expect, test } from "./support/game";

const headings = (page) => page.getByRole("region", { name: "Classical games" }).locator("h2");

test("the games follow the play, with those just removed and why", async ({ game, page }) => {
  await game.openForTwo();
  await expect(game.button("What if")).toHaveCount(0);
  await game.play("1-2 4-5");
  await game.button("What if").click();
  await expect(headings(page)).toHaveText(["4 classical games"]);
  await game.play("2-5 1-4");
  await expect(headings(page)).toHaveText(["2 classical games", "Ruled out by the last move: 6"]);
  await game.play("@1");
  await expect(headings(page)).toHaveText(["1 classical game", "Ruled out by the collapse: 1"]);
  await game.button("Removed: X1 in 1, X3 in 2, O4 in 4 and O2 in 5").hover();
  await expect(game.square(4).locator(".badge")).toHaveText("O4");
});

test("pointing at a game or focusing it lights its marks", async ({ game, page }) => {
  const lit = () =>
    page
      .locator(".chip.lands")
      .evaluateAll((chips) => chips.map(({ dataset }) => `${dataset.mark}@${dataset.in}`).sort());
  await game.open("1-2 2-5");
  await game.button("What if").click();
  await game.button("X1 in 1 and O2 in 5").hover();
  await expect.poll(lit).toEqual(["O2@5", "X1@1"]);
  await game.status.hover();
  await expect.poll(lit).toEqual([]);
  await game.button("X1 in 2 and O2 in 5").focus();
  await expect.poll(lit).toEqual(["O2@5", "X1@2"]);
});

test("games with a line are marked", async ({ game }) => {
  await game.open("1-4 7-8 2-5 8-9 3-6");
  await game.button("What if").click();
  await expect(game.button(/X has a line/)).toHaveCount(6);
});

test("too many to draw are counted, and shown a page at a time", async ({ game, page }) => {
  const pairs = Array.from({ length: 18 }, (_, pair) => `${2 * pair + 1}-${2 * pair + 2}`);
  await game.open(`6x6: ${pairs.join(" ")}`);
  await game.button("What if").click();
  await expect(headings(page)).toHaveText(["262,144 classical games"]);
  const first = await page.locator(".world").first().locator("span").textContent();
  await game.button("Next games").click();
  await expect(page.getByText("13 to 24")).toBeVisible();
  await expect(page.locator(".world")).toHaveCount(12);
  await expect(game.button(first)).toHaveCount(0);
});
