// Addresses, history and several tabs.

import { expect, test } from "@playwright/test";
import { openText } from "../../www/src/model/opening";
import { Device, fixture, linkTo, W } from "./support/device";

const forTwo = (fragment) => Device.forTwo().open(fragment);
const lengths = async (page) => (await page.games()).map(({ played }) => played);

test("two games with the same moves are two games", async () => {
  const other = await (await forTwo()).play("1-9").device.open();
  other.tab.start(undefined, { opponent: "bot" });
  const games = await other.play("1-9").games();
  expect(games.map(({ seats }) => seats.O.kind)).toEqual(["here", "bot"]);
});

test("tabs on one game follow each other, but leave a tab that looks back where it is", async () => {
  const first = (await forTwo()).play("1-2");
  const second = await first.device.open(first.fragment);
  await first.play("4-5").settled();
  expect([second.shown, second.addressed]).toEqual(["1-2 4-5", "1-2 4-5"]);
  first.cursor.step(-1);
  await second.play("2-3").settled();
  expect([first.shown, first.head]).toEqual(["1-2", "1-2 4-5 2-3"]);
});

test("of two moves made at once in two tabs, one becomes a variation in both", async () => {
  const first = (await forTwo()).play("1-2");
  const second = await first.device.open();
  first.play("7-8");
  await second.play("4-5").settled();
  expect([first.tree, second.tree]).toEqual(["1-2 4-5 (7-8)", "1-2 4-5 (7-8)"]);
});

test("a tab that has not heard of a deletion does not bring back the variation or the game", async () => {
  const first = (await forTwo(linkTo("1-2 4-5 (4-6)"))).play("2-3");
  const second = await first.device.open();
  first.look("1-2 4-6");
  first.cursor.deleteVariation();
  await second.play("5-6").settled();
  expect([first.tree, second.tree]).toEqual(["1-2 4-5 2-3 5-6", "1-2 4-5 2-3 5-6"]);

  first.tab.delete(first.cursor.game.value);
  expect(await second.play("7-8").games()).toEqual([]);
  expect([second.tree, second.notice]).toEqual(["", expect.stringContaining("deleted")]);
  second.tab.notice.value.action();
  expect([second.head, await lengths(first)]).toEqual(["1-2 4-5 2-3 5-6 7-8", [5]]);
});

test.describe("a game is scored once", () => {
  test("if it is finished in several tabs", async () => {
    const first = (await forTwo()).play(W);
    const tabs = [first, await first.device.open(), await first.device.open(first.fragment)];
    for (const page of tabs) page.play("@4");
    for (const page of tabs) expect(await page.score()).toBe("1 0.5 0");
  });

  test("if it is finished again after Back", async () => {
    const page = (await forTwo()).play(W);
    page.tab.go({ kind: "tutorial", step: 0 });
    page.tab.go({ kind: "game" });
    await page.play("@4").travel(-2);
    expect(page.shown).toBe(`${W} @4`);
    page.cursor.undo();
    expect(await page.play("@4").score()).toBe("1 0.5 0");
  });
});

test.describe("a position from a plain link", () => {
  test("begins a new game each time it is played on", async () => {
    const page = (await forTwo(linkTo(W))).play("@4");
    await page.visit(linkTo(W));
    expect([page.head, page.game.result]).toEqual([W, undefined]);
    expect(await lengths(page.play("@1 7-8"))).toEqual([7, 8]);
  });

  test("counts for nothing if it is over, whatever is done in it", async () => {
    const page = await forTwo(linkTo(`${W} @4`));
    page.cursor.undo();
    page.cursor.redo();
    expect([await page.score(), await page.games()]).toEqual(["0 0 0", []]);
    page.cursor.undo();
    expect([await page.play("@1").score(), await lengths(page)]).toEqual(["0 0 0", [7]]);
  });

  test("leaves one's own game, even once it is played on", async () => {
    const first = await (await forTwo()).play("1-9").visit(linkTo("2-3 4-5"));
    const page = await first.returnLater();
    expect(page.head).toBe("1-9");
    await page.visit(linkTo("2-3 4-5"));
    expect(await lengths(page.play("6-7"))).toEqual([1, 3]);
  });

  test("waits behind a puzzle, through a reload", async () => {
    const page = await forTwo(linkTo("1-9 (1-8)"));
    await openText(page.tab, "#puzzle=1212c1783469353689", "push");
    await page.reload();
    expect([page.tab.screen.value.kind, page.tree]).toEqual(["puzzle", "1-9 (1-8)"]);
  });

  test("is not mistaken for mine because its address was edited from mine", async () => {
    const page = (await forTwo()).play("1-9");
    await page.visit(page.fragment.replace("1-9", "2-8"));
    expect(await lengths(page.play("4-5"))).toEqual([1, 2]);
  });
});

test("a copied address gives another device no seat", async () => {
  for (const opponent of ["bot", "link"]) {
    const page = await forTwo();
    page.tab.start(undefined, { opponent });
    const other = await forTwo(`${page.play("1-9").fragment}&unknown=1`);
    expect([other.head, other.tab.seating.value.opponent]).toEqual(["1-9", "here"]);
  }
});

test("a bookmark opens my game as it is now, whenever it was made", async () => {
  const page = await new Device().open();
  const bookmarks = [page.fragment, page.play("1-9").fragment];
  page.play("5-9");
  for (const bookmark of bookmarks) {
    const later = await page.returnLater(bookmark);
    expect([later.shown, later.game.seats.O.kind]).toEqual(["1-9 5-9", "bot"]);
  }
});

test("Back finds a game as it is now", async () => {
  const page = await forTwo();
  page.tab.go({ kind: "tutorial", step: 0 });
  page.tab.go({ kind: "game" });
  await page.play("1-2 4-5 2-3").travel(-1);
  expect(page.tab.screen.value.kind).toBe("tutorial");
  page.tab.go({ kind: "game" });
  expect(page.shown).toBe("1-2 4-5 2-3");
});

test("a new game keeps its seats through a reload", async () => {
  const page = await forTwo();
  page.tab.start("5x5 k4:", { opponent: "bot", side: "X", level: "best" });
  const { id, seats, record } = page.game;
  expect((await page.reload()).game).toMatchObject({ id, seats, record });
});

test("a refused link stays in the address, and changes nothing", async () => {
  const page = await (await forTwo()).play("1-9").visit(linkTo("1-10"));
  expect([page.fragment, page.head]).toEqual([linkTo("1-10"), "1-9"]);
  expect(page.notice).toContain("no such square");
  page.tab.act(() => page.cursor.undo());
  expect(page.addressed).toBe("");
});

for (const rationing of ["throws", "ignores"]) {
  test.describe(`when the browser ${rationing} history writes`, () => {
    const relent = (page) => {
      page.timers.shift()();
      page.rationing = undefined;
      page.timers.shift()();
      expect(page.timers).toEqual([]);
    };

    test("one that keeps the fragment is tried again", async () => {
      const page = await forTwo();
      page.rationing = rationing;
      page.tab.start();
      relent(page);
      const { id } = page.game;
      expect([page.entries.length, (await page.reload()).game.id]).toEqual([1, id]);
    });

    test("no push is lost to a later write", async () => {
      const page = (await forTwo()).play("1-9");
      page.rationing = rationing;
      page.tab.go({ kind: "games" });
      await openText(page.tab, "2-3", "push");
      page.play("4-5");
      relent(page);
      expect(page.addressed).toBe("2-3 4-5");
      expect((await page.travel(-1)).fragment).toBe("#games");
      expect((await page.travel(-1)).shown).toBe("1-9");
    });
  });
}

test.describe("once the open game is deleted", () => {
  const ways = {
    Back: (page) => page.travel(-1),
    "a reload": (page) => page.reload(),
    "the way back to the board": (page) => page.tab.go({ kind: "game" }),
  };
  for (const [name, leave] of Object.entries(ways)) {
    test(`${name} says so, and Undo restores it whole`, async () => {
      const page = (await new Device().open()).play(`${W} @4`);
      const before = page.game;
      page.tab.go({ kind: "games" });
      page.tab.delete(page.cursor.game.value);
      await leave(page);
      expect([await page.games(), page.notice]).toEqual([[], expect.stringContaining("deleted")]);
      page.tab.notice.value.action();
      expect(await (await page.returnLater()).games()).toEqual([before]);
    });
  }
});

test("every typed record opens, or is refused for its cause and changes nothing", async () => {
  const page = await new Device().open(linkTo("classic: 5"));
  for (const line of fixture("typed.jsonl").trim().split("\n")) {
    const { text, record = page.cursor.shownPath.value, token, cause } = JSON.parse(line);
    const open = () => openText(page.tab, text, "push");
    if (cause) for (const part of [token, cause]) await expect(open()).rejects.toThrow(part);
    else await open();
    expect(page.cursor.shownPath.value).toBe(record);
  }
});
