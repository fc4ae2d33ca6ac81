import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expectAccessible } from "./support/axe";
import { expect } from "./support/game";
import { test } from "./support/live";

const PHONE = { viewport: { width: 360, height: 640 } };
const NAME = "<b>=Ada</b>";

test("a host leads four pupils through a lesson and an arena @waits", async ({
  person,
  served,
}) => {
  const host = await person({ viewport: { width: 1024, height: 768 } });
  const rows = host.page.locator("[data-member]");
  await host.page.addInitScript(axe.source);
  await host.page.goto(`${served.address}#room`);
  const link = await host.invitation();
  await expect(host.page.getByRole("img", { name: "QR code" })).toBeVisible();

  // Opening the link is all that it takes, and the address then holds no secret.
  const everyone = await Promise.all([1, 2, 3, 4, 5].map(() => person(PHONE)));
  const [ada, bob, , , rude] = everyone;
  await ada.page.addInitScript(axe.source);
  for (const pupil of everyone) await pupil.page.goto(link);
  const pupils = everyone.slice(0, 4);
  await expect(rows).toHaveCount(5);
  await expect(ada.page).toHaveURL(/#joined$/);
  await ada.use("Rename");
  await ada.dialog.getByLabel("Name").fill(NAME);
  await ada.page.keyboard.press("Enter");
  await expect(rows.filter({ hasText: NAME })).toHaveCount(1);
  for (const each of [host, ada]) await expectAccessible(each);

  await host.page.getByRole("switch", { name: "Locked" }).press("Enter");
  await host.use(await rude.page.locator(".own-name h2").textContent());
  await host.use("Remove from the room");
  await expect(rude.page.getByText("The host has removed you")).toBeVisible();
  await rude.page.goto(link);
  await expect(rude.page.getByText("The room is locked")).toBeVisible();
  await rude.page.close();

  // A question, its tally, and only then its answer.
  await host.use("Lesson");
  for (const pupil of pupils)
    await pupil.use(pupil === bob ? "After one turn" : "When a loop reaches it");
  await expect(host.button("Answered: 4 of 4")).toBeVisible();
  await host.use("Show the votes");
  await expect(host.page.locator(".choices b")).toHaveText(["1", "3", "0"]);
  await expect(bob.page.getByRole("img", { name: "Right answer" })).toBeHidden();
  await host.use("Show the answer");
  await expect(bob.page.locator(".choices .right")).toHaveText("When a loop reaches it");

  // The tutorial belongs to the step, which is still there after it.
  await host.use("Tutorial");
  await expect(bob.page).toHaveURL(/#tutorial$/);
  await host.use("Back to my game");
  await expect(bob.page.locator(".choices [aria-pressed=true]")).toHaveText("After one turn");

  for (const title of ["Superposition", "Entanglement", "Measurement"]) {
    await host.use("Next");
    await expect(host.page.locator(".lesson-bar")).toContainText(title);
  }
  for (const pupil of pupils) await pupil.use("Measure 100 times");
  await expect(host.page.locator(".pooled")).toContainText("400 measurements");
  await expect(host.page.locator(".pooled")).toBeInViewport({ ratio: 0.99 });
  await host.use("Next");
  for (const pupil of pupils) {
    await expect(pupil.page.locator(".lesson-bar")).toContainText("Chance");
    for (const square of [1, 4]) await pupil.square(square).press("Enter");
  }
  await expect(host.page.locator(".pooled")).toContainText("4 flips");
  await expect(host.page.locator(".pooled .exact")).toHaveText(["50%", "50%"]);
  for (const each of [host, ada]) await expectAccessible(each);

  await host.use("Leave the lesson");
  await host.use("Today's puzzle");
  for (const pupil of pupils) await expect(pupil.page).toHaveURL(host.page.url());
  await host.use("Room");

  // The arena, through a reload of the host's and of a pupil's page, and a restart of the relay.
  await host.use("Set up an arena");
  await host.dialog.getByRole("button", { name: "Classic 3×3" }).press("Enter");
  await host.use("Start the arena");
  const [xs, os] = [[], []];
  for (const pupil of pupils) {
    await expect(pupil.button("Resign")).toBeVisible();
    ((await pupil.status.textContent()).includes("You are X") ? xs : os).push(pupil);
  }
  const play = (side, square) => Promise.all(side.map((pupil) => pupil.move(square)));
  await play(xs, "1");
  await play(os, "4");
  await host.use("End the arena");
  await host.dialog.getByRole("button", { name: "End the arena" }).press("Enter");
  await expect(host.page.getByLabel("Leading games").getByRole("button")).toHaveCount(2);
  await host.page.getByLabel("Leading games").getByRole("button").first().press("Enter");
  await expect(host.page.getByLabel("X's clock")).toHaveText(/^[12]:/);
  await host.use("Standings");
  await expect(xs[0].button("Next puzzle")).toBeHidden();
  await xs[0].use("Analysis");
  await expect(xs[0].page.getByText("Values, hints and the review are off")).toBeVisible();
  await Promise.all([host.page.reload(), os[0].page.reload(), served.kill()]);
  await play(xs, "2");
  await served.start();
  await play(os, "5");
  await play(xs, "3");

  await expect(host.page.getByLabel("Podium").locator("bdi")).toHaveCount(2);
  await expectAccessible(host);
  const standings = await host.page.getByLabel("Standings").getByRole("listitem").allTextContents();
  expect(standings.map((row) => row[0] + row.at(-1))).toEqual(["11", "11", "30", "30"]);
  for (const pupil of pupils) {
    await pupil.page.getByRole("button", { name: /^Standings/ }).press("Enter");
    await expect(pupil.page.getByLabel("Standings").getByRole("listitem")).toHaveText(standings);
  }
  const saved = async (name) => {
    const [download] = await Promise.all([host.page.waitForEvent("download"), host.use(name)]);
    return readFileSync(await download.path(), "utf8");
  };
  expect(await saved("Save the results")).toContain(`"'${NAME}"`);
  expect((await saved("Save the games")).match(/^classic 3x3 k3: 1 4 2 5 3 # /gm)).toHaveLength(2);

  await host.use("All games");
  await host.dialog.getByRole("button", { name: NAME }).press("Enter");
  await expect(host.page.getByLabel("Players")).toContainText(NAME);
  await host.use("Review this game");
  await expect(host.page.getByRole("region", { name: "Review" })).toBeVisible();

  await host.use("Room");
  await host.use("About this room");
  await host.use("Close the room");
  await host.page
    .locator("dialog dialog")
    .getByRole("button", { name: "Close the room" })
    .press("Enter");
  for (const { page } of [...pupils, host]) {
    if (page !== host.page)
      await expect(page.getByText("The host has closed the room")).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/room|Ada/);
  }
  await ada.page.goto(`${served.address}#games`);
  await expect(ada.page.locator('[data-record="classic 3x3 k3: 1 4 2 5 3"]')).toContainText(
    "arena",
  );
});

test("from disk, a room is joined by its code, and the latest tab runs it", async ({
  person,
  relay,
}) => {
  const [host, pupil] = [await person(), await person()];
  await host.page.goto(`index.html#room&relay=${relay.url}`);
  await pupil.page.goto(`index.html${await host.invitation()}`);
  await expect(host.page.locator("[data-member]")).toHaveCount(1);

  const second = await person({}, host.page.context());
  await second.page.goto("index.html#room");
  await expect(second.page.locator("[data-member]")).toHaveCount(1);
  await host.use("Use it here");
  await expect(second.page.getByText("The room is open in another tab")).toBeVisible();

  await host.use("Set up a position");
  await host.use("2 Players");
  for (const square of [1, 9]) await host.square(square).press("Enter");
  await host.use("Send to every screen");
  await pupil.expectActions("1-9");
  await host.use("Room");
  await host.use("Tutorial");
  await expect(pupil.page).toHaveURL(/#tutorial$/);
});
