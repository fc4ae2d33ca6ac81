// What is stored, what earlier releases stored, and the exported file.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { exportAll, importAll } from "../../www/src/model/stored/backup";
import { Device, linkTo, W } from "./support/device";

const fixture = (name) => readFileSync(`tests/data/${name}`, "utf8");
const VERSION_1 = fixture("saved-v1.json");
const VERSION_2 = JSON.parse(fixture("saved-v2.json"));

const keyOf = (page) => `qttt.v2.game.${page.game.id}`;

test.describe("version 1", () => {
  test("opens whole, and its text stays", () => {
    const device = new Device({ qttt: VERSION_1 });
    const page = device.open();
    expect([page.head, page.tree]).toEqual(["1-9 5-9 2-3", "1-9 5-9 2-3 2-5"]);
    expect(page.tab.seating.value).toEqual({ opponent: "bot", side: "O", level: "hard" });
    expect([page.score("bot"), page.score("here")]).toEqual(["4 7.5 1", "2.5 1 3"]);
    const { settings, solvedPuzzles } = page.tab.profile;
    expect(settings.value).toMatchObject({ sound: true, showValues: true, tutorialOffered: true });
    expect(solvedPuzzles.value).toEqual(["1212c1783469353689"]);
    expect(page.games[1]).toMatchObject({ tree: "classic 7x6 k4: 25 26 18", head: 3 });
    expect(device.stored.get("qttt")).toBe(VERSION_1);
  });

  test("is taken once, so what is changed or deleted afterwards stays so", () => {
    const page = new Device({ qttt: VERSION_1 }).open();
    page.tab.remove(page.games[1].id);
    page.tab.profile.set({ sound: false });
    const later = page.play("4-7").returnLater();
    expect([later.games.length, later.head, later.score()]).toEqual([
      1,
      "1-9 5-9 2-3 4-7",
      "4 7.5 1",
    ]);
    expect(later.tab.profile.settings.value.sound).toBe(false);
  });

  test("gives up what a tab of that release adds later", () => {
    const device = new Device({ qttt: VERSION_1 });
    const page = device.open();
    page.tab.remove(page.game.id);
    device.stored.set(
      "qttt",
      VERSION_1.replace("25 26 18", "25")
        .replace("7.5", "8.5")
        .replace(/"played": 3(?![\s\S]*"played")/, '"played": 1'),
    );
    expect(
      page
        .returnLater()
        .games.map(({ head }) => head)
        .sort(),
    ).toEqual([1, 3]);
    expect(device.inspect().score("bot")).toBe("4 8.5 1");
  });

  test("a game that such a tab goes on with stays one game", () => {
    const device = new Device({ qttt: VERSION_1 });
    const page = device.open();
    device.stored.set("qttt", VERSION_1.replace('"played": 3', '"played": 4'));
    const later = page.returnLater();
    expect([later.games.length, later.head]).toEqual([2, "1-9 5-9 2-3 2-5"]);
  });

  test("is taken on a later visit if storage was full", () => {
    const device = new Device({ qttt: VERSION_1 });
    device.full = true;
    const page = device.open();
    expect(page.games).toHaveLength(2);
    device.full = false;
    expect(page.returnLater().games).toHaveLength(2);
    expect(device.inspect().score("bot")).toBe("4 7.5 1");
  });

  test("is found behind damaged text, and one bad game spares the rest", () => {
    const text = VERSION_1.replace("2-3 2-5", "2-3 2-10");
    const page = new Device({ qttt: VERSION_1.slice(0, 200), "qttt.2": text }).open();
    expect([page.games.length, page.score("here")]).toEqual([1, "2.5 1 3"]);
  });

  test("a dead game, which is in its totals, is not counted again", () => {
    const saved = JSON.parse(VERSION_1);
    saved.unfinished[1] = {
      ...saved.unfinished[1],
      record: "classic 3x3 k3: 1 2 3 5 8 7 4 6",
      played: 8,
    };
    const page = new Device({ qttt: JSON.stringify(saved) }).open();
    expect([page.games.length, page.score("here")]).toEqual([2, "2.5 1 3"]);
  });

  test("a tab that is reloaded into this release stays in its game", () => {
    const state = { match: { own: true } };
    const page = new Device({ qttt: VERSION_1 }).open(linkTo("quantum 3x3 k3: 1-9 5-9 2-3"), state);
    expect(page.tab.seating.value.opponent).toBe("bot");
  });
});

test.describe("version 2", () => {
  const expectWhole = (page) => {
    expect(page.games.map(({ tree }) => tree).sort()).toEqual([
      "classic 3x3 k3: 5 1",
      "classic 7x6 k4: 25 26 18",
      `quantum 3x3 k3: ${W} @4 (@1 7-8)`,
      "quantum 3x3 k3: 1-9 5-9 2-3 2-5",
      "quantum 5x5 k4: 7-13",
    ]);
    const scores = ["here", "bot", "link"].map((opponent) => page.score(opponent));
    expect(scores).toEqual(["3.5 1.5 3", "4 7.5 1", "0 1 0"]);
    expect(page.tab.profile.solvedPuzzles.value).toEqual(["1212c1783469353689"]);
    expect(page.tab.profile.settings.value).toMatchObject({ sound: true, level: "hard" });
  };

  test("storage opens whole", () => expectWhole(new Device(VERSION_2.storage).open()));

  test("an export opens whole", () => {
    const page = Device.forTwo().open();
    importAll(page.tab.profile, JSON.stringify(VERSION_2.export));
    expectWhole(page);
  });

  test("a sent link opens", () => {
    const page = Device.forTwo().open(VERSION_2.link);
    expect([page.head, page.game.seats.O.kind, page.game.result.winner]).toEqual([
      "5 1",
      "here",
      "O",
    ]);
  });
});

test("a move writes only its own game", () => {
  const device = new Device(VERSION_2.storage);
  const page = device.open();
  page.tab.start("3x3:", { opponent: "here" });
  device.writes = [];
  page.play(`${W} @4`);
  expect(device.writes).toEqual(Array(7).fill(keyOf(page)));
});

for (const [damage, edit] of Object.entries({
  "cut short": (text) => text.slice(0, 40),
  "illegal moves": (text) => text.replace("1-9", "1-10"),
  "a head past its end": (text) => text.replace('"head":1', '"head":5'),
  "an unknown seat": (text) => text.replace("here", "oracle"),
})) {
  test(`a game with ${damage} hides no other, and is kept`, () => {
    const device = Device.forTwo();
    const page = device.open().play("2-3");
    page.tab.start();
    const key = keyOf(page.play("1-9"));
    const text = edit(device.stored.get(key));
    device.stored.set(key, text);
    const later = page.returnLater().play("4-5");
    expect(later.games.map(({ tree }) => tree.slice(-3)).sort()).toEqual(["2-3", "4-5"]);
    expect(device.stored.get(key)).toBe(text);
    expect(JSON.parse(exportAll(later.tab.profile)).unreadable).toEqual([text]);
  });
}

test("damaged text is set aside before its key is used again", () => {
  const page = new Device({ "qttt.v2.puzzles": '["a", "b' }).open();
  page.tab.profile.addSolved(["c"]);
  expect(JSON.parse(exportAll(page.tab.profile)).unreadable).toEqual(['["a", "b']);
});

test("no damage to any stored text stops the page", () => {
  const stored = { ...VERSION_2.storage, "qttt.2": VERSION_1 };
  const patches = fc.constantFrom("", "0", "-1", "1e308", "null", '"', "{", "[]", "@", " (", "x");
  const damage = fc.tuple(fc.constantFrom(...Object.keys(stored)), fc.nat(), fc.nat(3), patches);
  const survives = ([key, place, length, patch]) => {
    const at = place % stored[key].length;
    const text = stored[key].slice(0, at) + patch + stored[key].slice(at + length);
    const page = new Device({ ...stored, [key]: text }).open();
    for (const game of page.games) {
      if (page.tab.profile.archive.get(game.id)) page.tab.resume(game);
      page.cursor.undo();
    }
    page.tab.start();
    expect(page.games.length).toBeGreaterThanOrEqual(4);
  };
  fc.assert(fc.property(damage, survives), { seed: 2006, numRuns: 1500 });
});

test("with storage full, play goes on, survives a reload, and is stored once there is room", () => {
  const device = Device.forTwo();
  const page = device.open().play("1-2");
  device.full = true;
  page.play("4-5 2-3").reload();
  expect([page.head, page.tab.profile.shelf.refused.value]).toEqual(["1-2 4-5 2-3", true]);
  device.full = false;
  page.tab.start();
  expect(page.tab.profile.shelf.refused.value).toBe(false);
  expect(device.inspect().games.map(({ head }) => head)).toEqual([3]);
});

test("a refused write does not undo what another tab has stored since", () => {
  const device = Device.forTwo();
  const [first, second] = [device.open().play("1-2 4-5"), device.open()];
  device.full = true;
  first.play("7-8");
  device.full = false;
  second.play("2-3 5-6 3-6 1-4 @4");
  first.tab.profile.set({ sound: true });
  expect(device.inspect().games[0].tree).toContain("4-5 2-3 (7-8) 5-6 3-6 1-4 @4");
  expect([first.head, device.inspect().score()]).toEqual([`${W} @4`, "1 0.5 0"]);
});

test.describe("an import", () => {
  const transfer = (from, to) => importAll(to.tab.profile, exportAll(from.tab.profile));

  test("adds nothing twice, in either direction", () => {
    const [home, away] = [
      new Device(VERSION_2.storage).open(),
      Device.forTwo().open().play(`${W} @4`),
    ];
    expect(transfer(home, away)).toEqual({ added: 5, updated: 0, known: 0, unreadable: 0 });
    expect(transfer(home, away)).toEqual({ added: 0, updated: 0, known: 5, unreadable: 0 });
    expect(transfer(away, home)).toEqual({ added: 1, updated: 0, known: 5, unreadable: 0 });
    expect([home.score("here"), away.score("here")]).toEqual(["4.5 2 3", "4.5 2 3"]);
    expect(away.tab.profile.settings.value.sound).toBe(false);
  });

  test("unites two copies of a game, with the finished one as its main line", () => {
    const [home, away] = [Device.forTwo().open().play(W), Device.forTwo().open()];
    transfer(home, away);
    away.tab.resume(home.game);
    away.play("@4");
    home.play("@1 7-8");
    transfer(home, away);
    transfer(away, home);
    for (const page of [home, away]) {
      expect([page.tree, page.score()]).toEqual([`${W} @4 (@1 7-8)`, "1 0.5 0"]);
    }
  });

  test("never takes a game back to where an older copy stands", () => {
    const [home, away] = [Device.forTwo().open().play("1-2"), Device.forTwo().open()];
    transfer(home, away);
    home.play("4-5 2-3");
    away.tab.resume(home.game);
    away.cursor.undo();
    away.cursor.redo();
    transfer(away, home);
    expect([home.head, home.game.tookBack]).toEqual(["1-2 4-5 2-3", false]);
  });

  test("counts the games that it can't read, and takes the rest", () => {
    const text = JSON.stringify(VERSION_2.export)
      .replace("7-13", "7-99")
      .replace('"head":2', '"head":"2"');
    expect(importAll(Device.forTwo().open().tab.profile, text)).toMatchObject({
      added: 3,
      unreadable: 2,
    });
  });

  test("names the cause of a refusal, and changes nothing", () => {
    const device = Device.forTwo();
    const { profile } = device.open().tab;
    const text = JSON.stringify(VERSION_2.export);
    device.writes = [];
    for (const [bad, cause] of [
      ["", "not an export"],
      ["1-9 5-9", "not an export"],
      [text.slice(0, -20), "cut short"],
      [text.replace('"games":[', '"games":0,"x":['), "damaged"],
      [text.replace('"version":2', '"version":3'), "newer version"],
    ]) {
      expect(() => importAll(profile, bad)).toThrow(cause);
    }
    expect(device.writes).toEqual([]);
  });
});
