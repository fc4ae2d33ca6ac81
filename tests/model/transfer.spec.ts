// Exports and imports, and opening any text.

import { expect, test } from "@playwright/test";
import { exportFiles, openAnything } from "../../www/src/model/storage/transfer";
import { messageOf } from "../../www/src/platform/errors";
import { against, Device, fixture, linkTo, W } from "./support/device";
import { paired } from "./support/network";

const VERSION_2 = JSON.parse(fixture("saved-v2.json"));

const forTwo = (fragment) => Device.forTwo().open(fragment);
const transfer = async (from, to) => to.import(await from.export());
const counts = (report) => report.match(/\d+/g).slice(0, 3).join(" ");
const records = async (page) => (await page.games()).map(({ record }) => record);

/** Two browsers that hold the same game. */
async function twoCopies(actions) {
  const [home, away] = [(await forTwo()).play(actions), await forTwo()];
  await transfer(home, away);
  return [home, await away.openGame(home.game.id)];
}

test.describe("an import", () => {
  test("adds nothing twice, in either direction", async () => {
    const [home, away] = [await new Device(VERSION_2.storage).open(), await forTwo()];
    away.play(`${W} @4`);
    expect(counts(await transfer(home, away))).toBe("5 0 0");
    expect(counts(await transfer(home, away))).toBe("0 0 5");
    expect(counts(await transfer(away, home))).toBe("1 0 5");
    for (const page of [home, away])
      expect(await page.score(against({ kind: "here" }))).toBe("4.5 2 3");
    expect(away.tab.profile.settings.value.sound).toBe(false);
  });

  test("merges two copies of a game, with the finished one as its main line", async () => {
    const [home, away] = await twoCopies(W);
    away.play("@4");
    home.play("@1 7-8");
    await transfer(home, away);
    await transfer(away, home);
    for (const page of [home, away]) {
      expect([page.tree, await page.score()]).toEqual([`${W} @4 (@1 7-8)`, "1 0.5 0"]);
    }
  });

  test("brings a win to a copy that was resigned, and adds no takeback", async () => {
    const [a, b] = await twoCopies("1-3 4-6");
    b.cursor.resign();
    const resigned = await b.export();
    a.play("1-2 5-6 2-3 @2");
    expect(counts(await transfer(a, b))).toBe("0 1 0");
    await a.import(resigned);
    for (const page of [a, b]) {
      expect([page.head, await page.score()]).toEqual(["1-3 4-6 1-2 5-6 2-3 @2", "1 0 0"]);
      expect(page.game.tookBack).toBe(false);
    }
  });

  test("never takes a game back to where an older copy stands", async () => {
    const [home, away] = await twoCopies("1-2");
    home.play("4-5 2-3");
    await transfer(away, home);
    expect([home.head, home.game.tookBack]).toEqual(["1-2 4-5 2-3", false]);
    away.cursor.undo();
    away.cursor.redo();
    await transfer(away, home);
    expect(home.head).toBe("1-2 4-5 2-3");
  });

  test("keeps apart two games that were played on from one link", async () => {
    const [a, b] = [(await forTwo(linkTo(W))).play("@4"), (await forTwo(linkTo(W))).play("@1")];
    b.cursor.resign();
    await transfer(b, a);
    expect((await a.games()).map(({ result }) => result.by)).toEqual(["play", "resignation"]);
  });

  test("brings back a game that was deleted here", async () => {
    const page = (await forTwo()).play("1-2");
    const [{ id }, file] = [page.game, await page.export()];
    page.tab.delete(page.cursor.game.value);
    expect(counts(await (await page.settled()).import(file))).toBe("1 0 0");
    expect((await page.openGame(id)).head).toBe("1-2");
  });

  test("counts the games that it can't read, and takes the rest", async () => {
    const text = JSON.stringify(VERSION_2.export)
      .replace("7-13", "7-99")
      .replace('"head":2', '"head":"2"');
    expect(await (await forTwo()).import(text)).toMatch(/3 new.*damaged: 2/);
  });

  test("names the cause of a refusal, and changes nothing", async () => {
    const page = await forTwo();
    const text = JSON.stringify(VERSION_2.export);
    for (const [bad, cause] of [
      ["", "no game in that"],
      ['{"name":"qttt"}', "not an export"],
      ["Dear diary", "not a move"],
      [text.slice(0, -20), "cut short"],
      [text.replace('"games":[', '"games":0,"x":['), "damaged"],
      [text.replace('"version":2', '"version":4'), "newer version"],
    ]) {
      await expect(page.import(bad)).rejects.toThrow(cause);
    }
    expect(page.device.writes).toEqual([]);
  });

  test("that storage cuts short says so, and a second one completes it", async () => {
    const [page, file] = [await forTwo(), "classic: 1 4 2 5 3\n".repeat(600)];
    page.device.room = 300;
    await expect(page.import(file)).rejects.toThrow("The import stopped");
    page.device.room = Infinity;
    await page.import(file);
    expect(await page.device.rows()).toHaveLength(600);
  });
});

test.describe("an export", () => {
  test("that is too large for one file comes as several, each of which is read", async () => {
    const [home, away] = [await forTwo(), await forTwo()];
    await home.import("classic: 1 4 2 5 3\n".repeat(100));
    const files = exportFiles(
      home.tab.profile,
      await home.tab.profile.games.readAll(),
      false,
      5000,
    );
    for (const file of files) {
      expect(file.size).toBeLessThanOrEqual(5000);
      await away.import(await file.text());
    }
    expect([files.length > 1, (await away.games()).length]).toEqual([true, 100]);
  });

  test("holds no key or secret unless it is a backup, and its live game goes on by links", async () => {
    const { ada, bob, play } = await paired();
    await play("1-2 3-4");
    ada.page.tab.profile.games.keepDamaged(ada.json.slice(0, -5));
    const { privateKey, invitation } = (await ada.page.settled()).cursor.model.live();
    const [plain, backup] = [await ada.page.export(), await ada.page.export(true)];
    for (const secret of [privateKey, invitation.secret]) {
      expect([plain.includes(secret), backup.includes(secret)]).toEqual([false, true]);
    }
    const phone = await new Device().open();
    await phone.import(plain);
    await bob.page.visit((await phone.openGame(ada.game.id)).play("5-6").send());
    expect([bob.page.head, bob.game.seats.X.kind]).toEqual(["1-2 3-4 5-6", "link"]);
  });
});

test.describe("pasted text", () => {
  test("is read as the engine reads it, and each refusal is worded from its code", async () => {
    const lines = ["typed", "pasted"].flatMap((name) =>
      fixture(`${name}.jsonl`).trim().split("\n"),
    );
    for (const { text, record, tree, token } of lines.map((line) => JSON.parse(line))) {
      // The engine takes a blank text for a new game, and the page says that it holds none.
      if (text.trim() === "") continue;
      const page = await new Device().open();
      const refusal = await openAnything(page.tab, text).catch(messageOf);
      if (token) expect(refusal).toContain(`"${token}" at line`);
      else expect(page.cursor.model.treeRecord()).toBe(tree ?? record);
      expect(refusal ?? "").not.toContain("this can't be read");
    }
  });

  test("may be a friend's link amid chat, or one to a screen", async () => {
    const [ada, bob] = [await new Device().open(), await new Device().open()];
    ada.tab.start(undefined, { opponent: "link", side: "X" });
    const link = `https://example.org/${ada.play("4-5").send()}`;
    for (const text of [`[21:04] Ada: your turn (${link}).`, `${link}\n2-1`]) {
      await openAnything(bob.tab, text);
      expect([bob.tree, bob.game.seats.X.kind]).toEqual(["4-5", "link"]);
    }
    await openAnything(bob.tab, "Start here: https://example.org/#tutorial.");
    expect(bob.tab.screen.value.kind).toBe("tutorial");
  });

  test("means the same under Share and under Import", async () => {
    const psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n";
    for (const kept of [false, true]) {
      const read = async (text) => {
        const page = await forTwo();
        await openAnything(page.tab, text, kept);
        return page.tab.screen.value.kind === "games" ? records(page) : [page.game.record];
      };
      expect(await read("quantum 4x4 k3: 1-2 4-5 2-3\n5-6 3-6 7-8")).toEqual([
        "quantum 4x4 k3: 1-2 4-5 2-3 5-6 3-6 7-8",
      ]);
      expect(await read(`${W} @4\n${W} @4`)).toHaveLength(2);
      expect(await read("  Quantum 3x3: 1-2\n\t4x4: 1-16")).toHaveLength(2);
      expect(await read(psq + psq)).toHaveLength(2);
      await expect(read("1-2 4-5 2-3\n5-6 3-6 7-8")).rejects.toThrow("line 2");
    }
  });

  test("of a match is imported whole and once, counts for nothing, and names its damage", async () => {
    const page = await forTwo();
    const file = [
      "# a match",
      "quantum 3x3 k3 chance: 1-2 # O forfeits",
      "quantum 3x3 k3: 1-1",
      ...Array(399).fill("classic 3x3 k3: 1 4 2 5 3 # X: best, O: easy"),
    ].join("\r\n");
    expect(await page.import(file)).toMatch(/400 new.*damaged: 1.*"1-1" at line 3/);
    expect(counts(await page.import(file))).toBe("0 0 400");
    const notes = new Set((await page.games()).map(({ note }) => note));
    expect([[...notes], await page.score()]).toEqual([["O forfeits", "X: best, O: easy"], "0 0 0"]);
    const refusal = await page.import("3x3: 1-2\n".repeat(100_001)).catch(messageOf);
    expect(refusal).toContain("100,000");
  });
});
