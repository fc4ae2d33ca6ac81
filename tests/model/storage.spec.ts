// The store, when storage is damaged, slow, full or off.

import { expect, test } from "@playwright/test";
import { against, Device, fixture, linkTo, W } from "./support/device";

const VERSION_2 = JSON.parse(fixture("saved-v2.json"));
const HERE = against({ kind: "here" });

/** A device with a finished game by link, and an old link and an old export of that game. */
async function withFinishedGame() {
  const x = await new Device().open();
  x.tab.start("classic 2x2:", { opponent: "link", side: "X" });
  const oldLink = x.play("1").send();
  const o = await new Device().open(oldLink);
  const oldExport = await o.export();
  await o.visit((await x.visit(o.play("3").send())).play("2").send());
  o.tab.start(undefined, { opponent: "here" });
  await o.settled();
  o.close();
  return { device: o.device, oldLink, oldExport };
}

test("a move writes only its own game", async () => {
  const page = await new Device(VERSION_2.storage).open();
  page.tab.start("3x3:", { opponent: "here" });
  page.device.writes = [];
  for (const action of `${W} @4`.split(" ")) await page.play(action).settled();
  expect(page.device.writes).toEqual(Array(7).fill(page.game.id));
});

test("a damaged game hides no other, and is kept", async () => {
  const page = (await Device.forTwo().open()).play("2-3");
  page.tab.start();
  const [{ id }, { device }] = [page.play("1-9").game, page];
  const row = (await device.rows()).find((each) => each.id === id);
  const json = row.json.replace("1-9", "1-10");
  await device.inDatabase("qttt-games", "games", (rows) => rows.put({ ...row, json }));

  const later = await page.returnLater();
  expect((await later.openGame(id)).notice).toContain("could not be read");
  expect((await later.games()).map(({ record }) => record.slice(-3))).toEqual(["2-3"]);
  expect(await later.export()).toContain("1-10");
});

test("a damaged setting is set aside before its key is used again", async () => {
  const page = await new Device({ "qttt.v2.puzzles": '["a", "b' }).open();
  page.tab.profile.addSolved(["c"]);
  expect(JSON.parse(await (await page.settled()).export()).unreadable).toEqual(['["a", "b']);
});

test.describe("while storage is slow", () => {
  test("a link waits for its game, and there is no score", async () => {
    const { device, oldLink } = await withFinishedGame();
    const resume = device.stall();
    const page = await device.open(oldLink);
    expect([page.head, page.fragment, await page.score()]).toEqual(["", oldLink, undefined]);
    await resume();
    expect([page.head, await page.score()]).toEqual(["1 3 2", "0 1 0"]);
  });

  test("a game that was asked for doesn't follow the person elsewhere", async () => {
    const { device, oldLink } = await withFinishedGame();
    const page = await device.open();
    const resume = device.stall();
    await page.visit(oldLink);
    await page.visit("#tutorial");
    await resume();
    expect([page.tab.screen.value.kind, page.fragment]).toEqual(["tutorial", "#tutorial"]);
  });

  test("an export waits for every game, and an old one overwrites none", async () => {
    const { device, oldExport } = await withFinishedGame();
    const resume = device.stall();
    const page = await device.open();
    const [exported, imported] = [page.export(), page.import(oldExport)];
    await resume();
    expect(await exported).toContain("1 3 2");
    expect(await imported).toContain("1 here already");
    expect((await page.games())[0].result.winner).toBe("X");
  });

  test("a move survives the closing of its tab", async () => {
    const page = await (await Device.forTwo().open()).play("1-2").settled();
    const resume = page.device.stall();
    page.play("4-5").close();
    await resume();
    expect((await page.device.open()).head).toBe("1-2 4-5");
    expect([...page.device.stored.keys()].join()).not.toContain("unsaved");
  });
});

test("when storage can't be read, the page says so, and later loses nothing", async () => {
  const { device, oldLink, oldExport } = await withFinishedGame();
  device.denied = true;
  const page = await device.open(oldLink);
  expect([page.status.readFailed.value, await page.score()]).toEqual([true, undefined]);
  await expect(page.export()).rejects.toThrow();
  await expect(page.import(oldExport)).rejects.toThrow("The import stopped");

  page.play("4");
  device.denied = false;
  await page.settled();
  await page.tab.profile.games.retry();
  expect([await page.score(), page.tree]).toEqual(["0 1 0", "1 3 (4) 2"]);
  expect([page.status.readFailed.value, page.status.writeFailed.value]).toEqual([false, false]);
});

test("with storage full, play goes on, survives a reload, and is stored once there is room", async () => {
  const page = await (await Device.forTwo().open()).play("1-2").settled();
  page.device.room = 0;
  await page.play("4-5 2-3").settled();
  expect(await page.export()).toContain("1-2 4-5 2-3");
  await page.reload();
  expect([page.head, page.status.writeFailed.value]).toEqual(["1-2 4-5 2-3", true]);
  page.device.room = Infinity;
  await page.tab.profile.games.retry();
  expect((await page.device.rows()).map(({ summary }) => summary.played)).toEqual([3]);
  expect(page.status.writeFailed.value).toBe(false);
});

test("a refused write does not undo what another tab has stored since", async () => {
  const first = (await Device.forTwo().open()).play("1-2 4-5");
  const second = await first.device.open();
  first.device.room = 0;
  await first.play("7-8").settled();
  first.device.room = Infinity;
  await second.play("2-3 5-6 3-6 1-4 @4").settled();
  await first.tab.profile.games.retry();
  const later = await first.returnLater();
  expect([later.tree, await later.score()]).toEqual([
    "1-2 4-5 2-3 (7-8) 5-6 3-6 1-4 @4",
    "1 0.5 0",
  ]);
});

test("a start opens one game, and has no score until all 2,000 are read", async () => {
  const page = (await Device.forTwo().open(linkTo(W))).play("@4");
  const file = JSON.parse(await page.export());
  file.games = Array.from({ length: 1999 }, (_, n) => ({ ...file.games[0], id: `g${n}` }));
  await page.import(JSON.stringify(file));
  const counts = new Set();
  const resume = page.device.stall();
  const later = await page.returnLater();
  later.tab.profile.games.summaries.subscribe((games) => counts.add(games?.length));
  await resume();
  expect([[...counts], await later.score(HERE)]).toEqual([[undefined, 2000], "2000 1000 0"]);
});
