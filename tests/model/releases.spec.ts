// What earlier releases stored opens whole.

import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { earlierBotTally } from "../../www/src/model/score";
import { TopicEvents } from "../../www/src/platform/nostr/events";
import { readInvitation } from "../../www/src/seats/live/invitation";
import { against, Device, fixture, linkTo, W } from "./support/device";
import { Network, Person } from "./support/network";
import { World } from "./support/relays";

const VERSION_1 = fixture("saved-v1.json");
const VERSION_2 = JSON.parse(fixture("saved-v2.json"));
const LIVE_2 = JSON.parse(fixture("saved-v2-live.json"));
const VERSION_3 = JSON.parse(fixture("saved-v3.json"));

const HERE = against({ kind: "here" });
const BOT_TOTALS = { first: 4, second: 7.5, draws: 1 };
const botTotals = (page) => earlierBotTally(page.tab.profile.scoreboard.value);
const gameKeys = (device) => [...device.stored.keys()].filter((key) => key.includes(".game."));

test.describe("version 1", () => {
  test("opens whole, and its text stays", async () => {
    const page = await new Device({ qttt: VERSION_1 }).open();
    expect([page.head, page.tree]).toEqual(["1-9 5-9 2-3", "1-9 5-9 2-3 2-5"]);
    expect(page.tab.seating.value).toEqual({ opponent: "bot", side: "O", level: "hard" });
    expect([botTotals(page), await page.score(HERE)]).toEqual([BOT_TOTALS, "2.5 1 3"]);
    const { settings, solvedPuzzles } = page.tab.profile;
    expect(settings.value).toMatchObject({ sound: true, showValues: true, tutorialOffered: true });
    expect(solvedPuzzles.value).toEqual(["1212c1783469353689"]);
    expect(await page.games()).toContainEqual(
      expect.objectContaining({ record: "classic 7x6 k4: 25 26 18", played: 3 }),
    );
    expect(page.device.stored.get("qttt")).toBe(VERSION_1);
  });

  test("is taken once, so what is changed or deleted afterwards stays so", async () => {
    const page = await new Device({ qttt: VERSION_1 }).open();
    const other = (await page.games()).find(({ id }) => id !== page.game.id);
    await page.tab.withListed(other.id, (game) => page.tab.delete(game));
    page.tab.profile.set({ sound: false });
    page.device.stored.set("qttt", VERSION_1.replace("7.5", "8.5"));
    const later = await page.play("4-7").returnLater();
    expect([(await later.games()).length, later.head]).toEqual([1, "1-9 5-9 2-3 4-7"]);
    expect([botTotals(later), later.tab.profile.settings.value.sound]).toEqual([BOT_TOTALS, false]);
  });

  test("is taken on a later visit if storage was full", async () => {
    const device = new Device({ qttt: VERSION_1 });
    device.room = 0;
    const page = await device.open();
    expect(page.status.readFailed.value).toBe(true);
    device.room = Infinity;
    const later = await page.returnLater();
    expect([(await later.games()).length, botTotals(later)]).toEqual([2, BOT_TOTALS]);
  });

  test("is found behind damaged text, and one bad game spares the rest", async () => {
    const text = VERSION_1.replace("2-3 2-5", "2-3 2-10");
    const page = await new Device({ qttt: VERSION_1.slice(0, 200), "qttt.2": text }).open();
    expect([(await page.games()).length, await page.score(HERE)]).toEqual([1, "2.5 1 3"]);
  });

  test("a dead game, which is in its totals, is not counted again", async () => {
    const saved = JSON.parse(VERSION_1);
    Object.assign(saved.unfinished[1], { record: "classic 3x3 k3: 1 2 3 5 8 7 4 6", played: 8 });
    const page = await new Device({ qttt: JSON.stringify(saved) }).open();
    expect([(await page.games()).length, await page.score(HERE)]).toEqual([2, "2.5 1 3"]);
  });

  test("a tab that is reloaded into this release stays in its game", async () => {
    const [address, state] = [linkTo("quantum 3x3 k3: 1-9 5-9 2-3"), { match: { own: true } }];
    const page = await new Device({ qttt: VERSION_1 }).open(address, state);
    expect(page.tab.seating.value.opponent).toBe("bot");
  });
});

async function expectWhole(page) {
  const trees = [];
  for (const { id } of await page.games()) {
    trees.push((await page.openGame(id)).cursor.model.treeRecord());
  }
  expect(trees.sort()).toEqual([
    "classic 3x3 k3: 5 1",
    "classic 7x6 k4: 25 26 18",
    `quantum 3x3 k3: ${W} @4 (@1 7-8)`,
    "quantum 3x3 k3: 1-9 5-9 2-3 2-5",
    "quantum 5x5 k4: 7-13",
  ]);
  expect([await page.score(HERE), botTotals(page)]).toEqual(["3.5 1.5 3", BOT_TOTALS]);
  expect(await (await page.openGame("id3")).score()).toBe("0 1 0");
  expect([page.game.unsent, (await page.openGame("id2")).game.unsent]).toEqual([false, true]);
  expect((await page.openGame("41d72271e7d2")).head).toBe("1-9 5-9 2-3");
  expect(page.tab.profile.solvedPuzzles.value).toEqual(["1212c1783469353689"]);
  expect(page.tab.profile.settings.value).toMatchObject({ sound: true, level: "hard" });
}

test.describe("version 2", () => {
  test("storage opens whole, and is then cleared", async () => {
    const page = await new Device(VERSION_2.storage).open();
    expect([page.game.id, gameKeys(page.device)]).toEqual(["id3", []]);
    await expectWhole(page);
  });

  test("so do the old games that it moved to IndexedDB", async () => {
    const device = new Device({ ...VERSION_2.storage, "qttt.v2.attic": "token" });
    await device.inDatabase("qttt", "attic", (attic) => {
      for (const key of gameKeys(device).slice(1)) {
        attic.put(device.stored.get(key), key);
        device.stored.delete(key);
      }
    });
    await expectWhole(await device.open());
    expect(await device.inDatabase("qttt", "attic", (attic) => attic.count())).toBe(0);
  });

  test("nothing is removed until all of it is committed", async () => {
    const device = new Device(VERSION_2.storage);
    device.room = 3;
    const page = await device.open();
    expect([page.status.readFailed.value, gameKeys(device).length]).toEqual([true, 5]);
    device.room = Infinity;
    await expectWhole(await page.returnLater());
  });

  test("an export opens whole", async () => {
    const page = await Device.forTwo().open();
    await page.import(JSON.stringify(VERSION_2.export));
    await expectWhole(page);
  });

  test("a sent link opens", async () => {
    const { head, game } = await Device.forTwo().open(VERSION_2.link);
    expect([head, game.seats.O.kind, game.result.winner]).toEqual(["5 1", "here", "O"]);
  });

  test("a live game goes on under its keys once both have the new page, with the move that was on its way", async () => {
    const network = new Network();
    const ada = await Person.on(network, new Device(LIVE_2.host));
    const bob = await Person.on(network, new Device(LIVE_2.guest));
    await network.flush();
    expect([ada.page.tree, ada.game.seats.O.name]).toEqual(["1-2 3-4 5-6 (7-8) 8-9", "Bob"]);

    const visitor = await (await Person.on(network)).join(LIVE_2.invitation);
    const phone = await Person.on(network);
    await phone.page.import(JSON.stringify(LIVE_2.export));
    await phone.page.openGame(ada.game.id);
    await network.flush();
    phone.page.play("1-9");
    await network.flush();
    for (const { page } of [ada, bob, visitor]) expect(page.head).toBe("1-2 3-4 5-6 8-9 1-9");
  });

  test("its messages on a relay are passed over and replaced, though they are dated ahead", async () => {
    const world = new World();
    const { invitation } = readInvitation(LIVE_2.invitation);
    const relay = world.relay({ url: invitation.relays[0] });
    const people = [
      await world.person({ stored: LIVE_2.host }),
      await world.person({ stored: LIVE_2.guest }),
    ];
    for (const { author, secret, text } of LIVE_2.onRelay) {
      const { privateKey } = people
        .map(({ live }) => live)
        .find((it) => it.holders[it.side].key === author);
      const event = new TopicEvents(secret).message(privateKey, text, world.time / 1000 + 600);
      relay.kept.set(author + event.tags[0][1], event);
    }
    await world.pass(5);
    expect(people.map(({ page }) => page.head)).toEqual(Array(2).fill("1-2 3-4 5-6 8-9"));
  });

  test("two games that it played on from one link stay two", async () => {
    const page = await Device.forTwo().open();
    for (const file of LIVE_2.exportsFromOneLink) await page.import(JSON.stringify(file));
    expect((await page.games()).map(({ played }) => played)).toEqual([7, 8]);
  });

  for (const [damage, edit] of Object.entries({
    "cut short": (text) => text.slice(0, 40),
    "illegal moves": (text) => text.replace("7-13", "7-99"),
    "a head past its end": (text) => text.replace('"head":1', '"head":5'),
    "an unknown seat": (text) => text.replace("here", "oracle"),
  })) {
    test(`a game with ${damage} hides no other, and is kept`, async () => {
      const text = edit(VERSION_2.storage["qttt.v2.game.id2"]);
      const page = await new Device({ ...VERSION_2.storage, "qttt.v2.game.id2": text }).open();
      expect([(await page.games()).length, page.tab.profile.games.damaged.value]).toEqual([4, 1]);
      expect(JSON.parse(await page.export()).unreadable).toEqual([text]);
    });
  }

  test("no damage to any stored text stops the page", async () => {
    const stored = { ...LIVE_2.host, ...VERSION_2.storage, "qttt.2": VERSION_1 };
    const patches = fc.constantFrom("", "0", "-1", "1e308", "null", '"', "{", "[]", "@", " (", "x");
    const damage = fc.tuple(fc.constantFrom(...Object.keys(stored)), fc.nat(), fc.nat(3), patches);
    const survives = async ([key, place, length, patch]) => {
      const at = place % stored[key].length;
      const text = stored[key].slice(0, at) + patch + stored[key].slice(at + length);
      const page = await new Device({ ...stored, [key]: text }).open();
      for (const { id } of await page.games()) (await page.openGame(id)).cursor.undo();
      page.tab.start();
      expect((await page.games()).length).toBeGreaterThanOrEqual(5);
    };
    await fc.assert(fc.asyncProperty(damage, survives), { seed: 2006, numRuns: 1500 });
  });
});

test.describe("version 3", () => {
  const expectAll = async (page) => {
    await page.openGame(VERSION_3.liveGame);
    expect([page.tree, page.cursor.model.live().side]).toEqual(["1-2 3-4 5-6 (7-8)", "X"]);
    page.tab.delete(page.cursor.game.value);
    await expectWhole(page);
  };

  test("storage opens whole", async () => {
    const device = new Device(VERSION_3.storage);
    const page = await device.open();
    await device.inDatabase("qttt-games", "games", (rows) =>
      VERSION_3.rows.map((row) => rows.put(row)),
    );
    await expectAll(await page.returnLater());
  });

  test("a live game keeps its clocks, its seat's link and the flip that is due", async () => {
    const { host, guest, seatLink, fall } = JSON.parse(fixture("saved-v3-friends.json")).live;
    const world = new World();
    world.relay();
    const [ada, bob] = [await world.person(), await world.person()];
    await ada.page.import(JSON.stringify(host));
    await bob.page.import(JSON.stringify(guest));
    await ada.page.openGame(host.games[0].id);
    expect(ada.page.cursor.model.clocks(0).left).toEqual({ X: 296_040, O: 296_040 });
    ada.flip();
    await world.pass(2);
    const phone = await (await world.person()).join(seatLink);
    await world.pass(2);
    expect([phone.page.head, phone.live.side]).toEqual([`1-2 3-4 5-6 1-2 ${fall}`, "O"]);
  });

  test("a link's call falls as it did", async () => {
    const { coin, backup, link, fall } = JSON.parse(fixture("saved-v3-friends.json")).byLinks;
    const page = await new Device({ "qttt.v2.coin": coin }).open();
    await page.import(JSON.stringify(backup));
    expect((await page.visit(link)).cursor.flip.value).toEqual({ kind: "ready", action: fall });
  });

  test("a backup opens whole", async () => {
    const page = await new Device().open();
    await page.import(JSON.stringify(VERSION_3.backup));
    await expectAll(page);
  });
});
