// Clocks in a live game, and devices whose own clocks differ.

import { expect } from "./support/game";
import { pair, test } from "./support/live";

test("a player whose time runs out loses on both screens", async ({ person, relay }) => {
  const [ada, bob] = [await person(), await person()];
  await ada.page.clock.install();
  await ada.page.goto(`index.html#invite&relay=${relay.url}&time=600&increment=5`);
  await bob.follow(await ada.invitation());
  await expect(ada.dialog).toBeHidden();
  await ada.move("1-2");
  await bob.move("3-4");
  await expect(ada.page.getByRole("timer")).toHaveText([/^9:\d\d$/, "10:00"]);
  await ada.page.clock.fastForward(601_000);
  await expect(ada.status).toContainText("You ran out of time");
  await expect(bob.status).toContainText("Your friend ran out of time");
});

test("a game is claimed from a friend who has closed the tab", async ({ person, relay }) => {
  const [ada, bob] = [await person(), await person()];
  await bob.page.clock.install();
  await ada.page.goto(`index.html#invite&relay=${relay.url}&time=60`);
  await bob.follow(await ada.invitation());
  await expect(ada.dialog).toBeHidden();
  await ada.move("1-2");
  await bob.move("3-4");
  await expect(bob.card).toContainText("Delivered");
  await expect(bob.page.getByRole("timer").first()).not.toHaveText("1:00");
  await ada.page.goto("about:blank");
  await bob.page.clock.fastForward(70_000);
  await expect(bob.card).toContainText("you can claim the win in");
  for (const _ of [1, 2, 3]) await bob.page.clock.fastForward(40_000);
  await bob.use("Claim the win");
  await expect(bob.status).toContainText("Your friend ran out of time");
  await ada.open();
  await expect(ada.status).toContainText("You ran out of time");
});

test("players whose clocks differ by minutes play, and hear a chime", async ({ person, relay }) => {
  const [ada, bob] = [await person(), await person()];
  await ada.page.clock.setSystemTime(Date.now() + 6 * 60_000);
  await bob.page.clock.setSystemTime(Date.now() - 6 * 60_000);
  await ada.page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await pair(ada, bob, relay);
  await ada.move("1-2");
  const before = await ada.page.evaluate(() => window.notes);
  await bob.move("3-4");
  await expect.poll(() => ada.page.evaluate(() => window.notes)).toBeGreaterThan(before);
  await ada.move("5-6");
  await bob.expectActions("1-2 3-4 5-6");
});
