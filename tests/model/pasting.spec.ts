import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { importAll } from "../../www/src/model/stored/backup";
import { messageOf } from "../../www/src/platform/errors";
import { Device } from "./support/device";

const cases = ["typed", "pasted"].flatMap((name) =>
  readFileSync(`tests/data/${name}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);

function refusalOf(text) {
  try {
    new Device().open().tab.openText(text);
  } catch (error) {
    return error;
  }
}

test("the page reads what the engine does, and words each refusal from its code", () => {
  for (const { text, record, tree, token } of cases) {
    if (token) {
      expect(messageOf(refusalOf(text))).toContain(`"${token}" at line`);
      expect(refusalOf(text).fault.cause.code).not.toBe("other");
    } else {
      const page = new Device().open();
      page.tab.openText(text);
      expect(page.game.tree).toBe(tree ?? record);
    }
  }
});

test("a friend's link amid chat keeps its side, and one to a screen opens that", () => {
  const [ada, bob] = [new Device().open(), new Device().open()];
  ada.tab.start(undefined, { opponent: "link", side: "X" });
  bob.tab.openText(`[21:04] Ada: your turn (https://example.org/${ada.play("1-2").send()}).`);
  expect([bob.head, bob.game.seats.X.kind]).toEqual(["1-2", "link"]);
  bob.tab.openText("Start here: https://example.org/#tutorial.");
  expect(bob.tab.screen.value.kind).toBe("tutorial");
});

test("a match's records are imported once, and count for nothing", () => {
  const page = Device.forTwo().open();
  const file = [
    "# a match",
    "classic 3x3 k3: 1 4 2 5 3 # X: best, O: easy",
    "quantum 3x3 k3 chance: 1-2 # O forfeits",
    "quantum 3x3 k3: 1-1",
    "",
  ].join("\r\n");
  const load = (text) => importAll(page.tab.profile, text);
  expect(load(file)).toEqual({ added: 2, updated: 0, known: 0, unreadable: 1 });
  expect(load(file)).toMatchObject({ added: 0, known: 2 });
  expect(page.games.map(({ note }) => note)).toEqual(["X: best, O: easy", "O forfeits"]);
  expect(page.score()).toBe("0 0 0");
  expect(() => load("quantum 3x3 k3: 1-2\n".repeat(10_001))).toThrow("too many lines");
});
