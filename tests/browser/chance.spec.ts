import { expect } from "./support/game";
import { test } from "./support/live";

const actionsOf = async (game) => (await game.record()).split(":")[1].trim();

test("the coin shows how it falls, and keeps to that through undo and reload", async ({
  game,
  page,
}) => {
  await game.openForTwo();
  await game.button(/choose a board/).click();
  await page.getByRole("switch", { name: /^Chance/ }).click();
  await game.button("Start").click();
  await game.stopClock();
  await game.play("1-2 1-2");
  await expect(game.status).toContainText("A coin picks the collapse");
  const face = (await page.locator(".coin .face").first().innerText()).at(-1);
  await game.outcome(face === "1" ? "@2" : "@1").click();
  expect(await actionsOf(game)).toBe("1-2 1-2");

  await page.clock.resume();
  await expect(game.status).toContainText(`The coin put O2 in square ${face}`);
  await game.button("Undo").click();
  await page.reload();
  await game.play("1-2");
  await expect.poll(() => game.record()).toBe(`quantum 3x3 k3 chance: 1-2 1-2 @${face}`);
  await game.button("Games").click();
  await expect(page.locator("[data-record]")).toContainText("Chance 3×3");
});

test("the bot moves after the coin", async ({ game }) => {
  await game.open("chance: 1-2 4-5");
  await game.button("Vs Bot").click();
  await game.button("Copy this position").click();
  await game.play("1-2");
  await expect.poll(() => actionsOf(game)).toMatch(/^1-2 4-5 1-2 @[12] \d-\d/);
});

test("values are exact expected scores, in the page and its API", async ({ game, page }) => {
  await game.open("chance: 1-9");
  await game.showValues();
  await expect(page.getByLabel("Value", { exact: true })).toContainText(
    "X is ahead by 0.25 on average",
  );
  expect(await page.evaluate(async () => (await qttt.load()).solve("chance: 1-5", 0))).toBe(0.3125);
});

test("a review tells luck from a mistake", async ({ game, page }) => {
  await game.open("chance: 1-2 4-5 2-3 5-6 3-6 1-4 @4");
  await game.button("Review this game").click();
  await expect(page.locator(".verdict")).toContainText(
    "the coin moved the expected score 0.25 towards X",
  );
  await game.mistakes.last().click();
  await expect(page.locator(".verdict")).toContainText("Luck, not a mistake");
  await expect(game.button("Try this moment again")).toBeHidden();
});

test("in a live game, the coin falls once both devices have done their part", async ({
  person,
  relay,
}) => {
  const [ada, bob] = [await person(), await person()];
  await ada.page.addInitScript((url) => (globalThis.qtttRelays = [url]), relay.url);
  await ada.open("chance:");
  await ada.menu("Play a friend");
  await ada.use("Play X");
  await ada.use("Make the invitation");
  await bob.follow(await ada.invitation());
  await expect(ada.dialog).toBeHidden();
  await ada.move("1-2");
  await ada.use("Games");
  await bob.move("1-2");
  await expect(bob.status).toContainText("The coin waits for your friend");
  await expect(bob.page.locator(".coin")).toHaveCount(0);

  await ada.use("Back to the board");
  await expect(bob.page.locator(".coin")).toBeVisible();
  await expect(bob.status).toContainText("Your friend's turn");
  expect(await bob.record()).toMatch(/chance: 1-2 1-2 @[12]$/);
  expect(await ada.record()).toBe(await bob.record());
});

test("by links, a flip that was called against another browser is made afresh by consent", async ({
  person,
}) => {
  const [ada, bob, phone] = [await person(), await person(), await person()];
  const send = async (from, to) => {
    await from.use("Send your move");
    const link = await from.page.getByLabel("For your friend").inputValue();
    await to.page.goto(`index.html${link}`);
  };
  await ada.open("chance:");
  await ada.byLinks("Play X");
  await ada.move("1-2");
  await send(ada, bob);
  await bob.move("1-2");
  await send(bob, phone);
  await expect(phone.page.getByRole("alert")).toContainText("tied to the browser");
  await send(phone, bob);
  await bob.use("Flip afresh");
  await send(bob, phone);
  await phone.move("4-5");
  await send(phone, bob);
  await expect(bob.status).toContainText("Your move as O");
  expect(await bob.record()).toMatch(/chance: 1-2 1-2 @[12] 4-5$/);
});
