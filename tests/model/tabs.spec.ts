// Addresses, history and several tabs.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Device, linkTo, W } from "./support/device";

test("two games with the same moves are two games", () => {
  const device = Device.forTwo();
  device.open().play("1-9");
  const other = device.open();
  other.tab.start(undefined, { opponent: "bot" });
  expect(other.play("1-9").games.map(({ seats }) => seats.O.kind)).toEqual(["here", "bot"]);
});

test("tabs on one game follow each other, but leave a tab that looks back where it is", () => {
  const device = Device.forTwo();
  const first = device.open().play("1-2");
  const second = device.open(first.fragment);
  first.play("4-5");
  expect([second.shown, second.addressed]).toEqual(["1-2 4-5", "1-2 4-5"]);
  first.cursor.step(-1);
  second.play("2-3");
  expect([first.shown, first.head]).toEqual(["1-2", "1-2 4-5 2-3"]);
});

test("of two moves made at once in two tabs, the later becomes a variation", () => {
  const device = Device.forTwo();
  const [first, second] = [device.open().play("1-2"), device.open()];
  device.lagging = true;
  first.play("4-5");
  second.play("7-8");
  device.settle();
  expect([first.tree, second.tree]).toEqual(["1-2 4-5 (7-8)", "1-2 4-5 (7-8)"]);
});

test.describe("a game is scored once", () => {
  test("if it is finished in two tabs", () => {
    const device = Device.forTwo();
    const tabs = [device.open().play(W), device.open()];
    tabs.push(device.open(tabs[0].fragment));
    device.lagging = true;
    for (const page of tabs) page.play("@4");
    expect(tabs.map((page) => page.score())).toEqual(Array(3).fill("1 0.5 0"));
  });

  test("if it is finished again after Back", () => {
    const page = Device.forTwo().open().play(W);
    page.tab.go({ kind: "tutorial", step: 0 });
    page.tab.go({ kind: "game" });
    page.play("@4").travel(-2);
    expect(page.shown).toBe(`${W} @4`);
    page.cursor.undo();
    expect(page.play("@4").score()).toBe("1 0.5 0");
  });

  test("if it is finished again from the same link, however that is spelt", () => {
    const page = Device.forTwo().open(linkTo(W)).play("@4");
    page.visit(linkTo(`3x3: ${W.replace("1-2", "2-1")}`));
    expect([page.shown, page.addressed]).toEqual([W, W]);
    expect([page.play("@4").score(), page.games.length]).toEqual(["1 0.5 0", 1]);
  });
});

test.describe("someone else's game", () => {
  test("counts for nothing once it is over, whatever is done in it", () => {
    const page = Device.forTwo().open(linkTo(`${W} @4`));
    page.cursor.undo();
    page.cursor.redo();
    expect([page.score(), page.games]).toEqual(["0 0 0", []]);
    page.cursor.undo();
    expect([page.play("@1").score(), page.games.length]).toEqual(["0 0 0", 1]);
  });

  test("leaves one's own, even once it is played on", () => {
    const page = Device.forTwo().open().play("1-9").visit(linkTo("2-3 4-5")).returnLater();
    expect(page.head).toBe("1-9");
    page.visit(linkTo("2-3 4-5")).play("6-7");
    expect(page.games.map(({ head }) => head)).toEqual([1, 3]);
  });

  test("waits behind a puzzle, through a reload", () => {
    const page = Device.forTwo().open(linkTo("1-9 (1-8)"));
    page.tab.navigate(() => page.tab.openText("#puzzle=1212c1783469353689"));
    expect([page.reload().tab.screen.value.kind, page.tree]).toEqual(["puzzle", "1-9 (1-8)"]);
  });

  test("is not mistaken for mine because its address was edited from mine", () => {
    const page = Device.forTwo().open().play("1-9");
    page.visit(page.fragment.replace("1-9", "2-8")).play("4-5");
    expect(page.games.map(({ head }) => head)).toEqual([1, 2]);
  });
});

test("a copied address gives another device no seat", () => {
  for (const opponent of ["bot", "link"]) {
    const page = Device.forTwo().open();
    page.tab.start(undefined, { opponent });
    const other = Device.forTwo().open(`${page.play("1-9").fragment}&unknown=1`);
    expect([other.head, other.tab.seating.value.opponent]).toEqual(["1-9", "here"]);
  }
});

test("history only points at a game, so Back finds it as it is now", () => {
  const page = Device.forTwo().open();
  page.tab.go({ kind: "tutorial", step: 0 });
  page.tab.go({ kind: "game" });
  page.play("1-2 4-5 2-3").travel(-1);
  expect(page.tab.screen.value.kind).toBe("tutorial");
  page.tab.go({ kind: "game" });
  expect([page.shown, page.entries.at(-1).state]).toEqual(["1-2 4-5 2-3", { game: page.game.id }]);
});

test("a new game keeps its seats through a reload", () => {
  const page = Device.forTwo().open();
  page.tab.start("5x5 k4:", { opponent: "bot", side: "X", level: "best" });
  const { id, seats, tree } = page.game;
  expect(page.reload().game).toMatchObject({ id, seats, tree });
});

test("a refused link stays in the address, and changes nothing", () => {
  const page = Device.forTwo().open().play("1-9").visit(linkTo("1-10"));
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

    test("one that keeps the fragment is tried again", () => {
      const page = Device.forTwo().open();
      page.rationing = rationing;
      page.tab.start();
      relent(page);
      expect(page.entries).toEqual([{ fragment: page.fragment, state: { game: page.game.id } }]);
    });

    test("no push is lost to a later write", () => {
      const page = Device.forTwo().open().play("1-9");
      page.rationing = rationing;
      page.tab.go({ kind: "games" });
      page.tab.navigate(() => page.tab.openText("2-3"));
      page.play("4-5");
      relent(page);
      expect(page.addressed).toBe("2-3 4-5");
      expect(page.travel(-1).fragment).toBe("#games");
      expect(page.travel(-1).shown).toBe("1-9");
    });
  });
}

test("Back does not bring a deleted game to life, but offers its moves", () => {
  const page = new Device().open().play("1-9");
  page.tab.go({ kind: "games" });
  page.tab.remove(page.game.id);
  expect([page.travel(-1).tree, page.games, page.notice]).toEqual([
    "",
    [],
    expect.stringContaining("deleted"),
  ]);
  page.tab.notice.value.undo();
  expect(page.shown).toBe("1-9");
});

test("every typed record opens, or is refused for its cause and changes nothing", () => {
  const page = new Device().open(linkTo("classic: 5"));
  for (const line of readFileSync("tests/data/typed.jsonl", "utf8").trim().split("\n")) {
    const { text, record = page.cursor.shown.value, token, cause } = JSON.parse(line);
    const open = () => page.tab.openText(text);
    if (cause) for (const part of [token, cause]) expect(open).toThrow(part);
    else open();
    expect(page.cursor.shown.value).toBe(record);
  }
});
