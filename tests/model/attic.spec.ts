// Many games. The older ones go to the attic, and must behave as any other.

import { expect, test } from "@playwright/test";
import { exportAll, importAll } from "../../www/src/model/stored/backup";
import { Device, linkTo, W } from "./support/device";

/** The oldest game was played from a link, and the rest are copies of it. */
function crowded(count) {
  const device = Device.forTwo();
  const page = device.open(linkTo(W)).play("@4");
  const { game } = page;
  for (let n = 1; n < count; n++) {
    const copy = { ...game, id: `g${n}`, changed: game.changed + n };
    device.stored.set(`qttt.v2.game.g${n}`, JSON.stringify(copy));
  }
  page.tab.start();
  device.pages.delete(page);
  return { device, oldest: game };
}

test("a start reads one game, and then all 5,000 by degrees", () => {
  const { device } = crowded(5000);
  device.open().tab.resume({ id: "g7" });
  expect(device.stored.size).toBeLessThan(200);
  device.lagging = true;
  const page = device.open();
  const { games, complete } = page.tab.profile.archive;
  expect([page.game.id, games.value.length, complete.value]).toEqual(["g7", 1, false]);
  expect([page.score(), complete.value]).toEqual(["5000 2500 0", true]);
});

test("a link finds its game in the attic, and does not score again", () => {
  const { device, oldest } = crowded(400);
  device.open();
  expect(device.stored.has(`qttt.v2.game.${oldest.id}`)).toBe(false);
  const page = device.open(linkTo(W)).play("@1");
  expect([page.tree, page.score()]).toEqual([`${W} @4 (@1)`, "400 200 0"]);
  expect(page.returnLater().tree).toBe(`${W} @4 (@1)`);
});

test("other tabs follow games into the attic and out of it", () => {
  const { device } = crowded(400);
  device.lagging = true;
  const [first, second] = [device.open(), device.open()];
  expect([first.games.length, second.games.length]).toEqual([400, 400]);
  const undo = first.tab.remove("g1");
  expect([second.games.length, device.open().games.length]).toEqual([399, 399]);
  undo();
  expect([second.games.length, device.open().games.length]).toEqual([400, 400]);
});

test("with no attic to be had, games stay where they are", () => {
  const { device } = crowded(400);
  device.atticWorks = false;
  expect(device.open().returnLater().games).toHaveLength(400);
});

test("an attic that will not open is reported, and left alone", () => {
  const { device } = crowded(400);
  device.open();
  device.atticWorks = false;
  expect(device.open().tab.profile.tiers.unreachable.value).toBe(true);
  device.atticWorks = true;
  expect(device.open().games).toHaveLength(400);
});

test("an import that is too large for the quick store is kept whole", () => {
  const file = exportAll(crowded(1500).device.open().tab.profile);
  const device = Device.forTwo();
  device.quota = 200_000;
  const page = device.open();
  importAll(page.tab.profile, file);
  device.settle();
  expect(page.tab.profile.shelf.refused.value).toBe(false);
  expect(page.returnLater().games).toHaveLength(1500);
});
