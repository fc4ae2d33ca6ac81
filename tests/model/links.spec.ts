// Play by link.

import { expect, test } from "@playwright/test";
import { owesLink, withEnding } from "../../www/src/model/game";
import { Device, linkTo } from "./support/device";

function friends(setup = "3x3:", first = "1-2") {
  const x = new Device().open();
  x.tab.start(setup, { opponent: "link", side: "X" });
  return { x, o: new Device().open(x.play(first).send()) };
}

test("a link seats its receiver, and neither can act for the other", () => {
  const { x, o } = friends();
  expect([o.game.id, o.head, o.notice]).toEqual([x.game.id, "1-2", undefined]);
  expect([o.cursor.seatOf("O").kind, o.cursor.seatOf("X").kind]).toEqual(["here", "link"]);
  expect([owesLink(x.game), owesLink(o.game)]).toEqual([true, false]);
  x.cursor.step(-1);
  expect(x.play("7-8").cursor.seatOf("O").kind).toBe("link");
  expect(o.fragment).not.toMatch(/side|check/);
  expect(o.reload().cursor.seatOf("X").kind).toBe("link");
});

test("the inviter may take O, and has an invitation to send", () => {
  const o = new Device().open();
  o.tab.start("4x4:", { opponent: "link", side: "O" });
  expect(o.game.unsent).toBe(true);
  const x = new Device().open(o.send());
  expect(o.visit(x.play("1-16").send()).head).toBe("1-16");
});

test("a turn may be a collapse and a move, and can be undone until it is sent", () => {
  const { x, o } = friends();
  x.visit(o.play("1-2").send());
  expect([x.cursor.canUndo.value, owesLink(x.play("@1").game)]).toEqual([false, false]);
  x.play("4-5").cursor.undo();
  x.cursor.undo();
  expect([x.head, x.cursor.canUndo.value]).toEqual(["1-2 1-2", false]);
  o.visit(x.play("@2 7-8").send());
  expect([o.tree, x.cursor.canUndo.value]).toEqual(["1-2 1-2 @2 7-8", false]);
});

test("a dead game that is played out is one draw for each", () => {
  const { x, o } = friends("classic:", "1");
  "2 3 5 8 7 4 6 9".split(" ").forEach((action, index) => {
    const [mover, other] = index % 2 ? [x, o] : [o, x];
    expect(owesLink(mover.play(action).game)).toBe(true);
    other.visit(mover.send());
  });
  expect([x.score(), o.score(), o.games.length]).toEqual(["0 0 1", "0 0 1", 1]);
  expect(o.head).toBe("1 2 3 5 8 7 4 6 9");
});

test("the last link scores once for its receiver, and never for a stranger", () => {
  const { x, o } = friends("classic 2x2:", "1");
  const last = x.visit(o.play("3").send()).play("2").send();
  expect([x.score(), o.visit(last).visit(last).score()]).toEqual(["1 0 0", "0 1 0"]);
  expect(new Device().open(last).score()).toBe("0 0 0");
});

test("an old link opens the newer position, and says so", () => {
  const { x, o } = friends();
  const old = x.send();
  o.play("4-5").visit(old);
  expect([o.shown, o.game.unsent, o.notice]).toEqual([
    "1-2 4-5",
    true,
    expect.stringContaining("old link"),
  ]);
});

test("my own link does not give me my friend's seat", () => {
  const { x } = friends();
  x.visit(x.send());
  expect([x.cursor.seatOf("O").kind, x.notice]).toEqual([
    "link",
    expect.stringContaining("for your friend"),
  ]);
});

test("a link that contradicts my copy becomes a variation, which I may accept", () => {
  const { x, o } = friends();
  const twin = new Device().open(x.send());
  x.visit(o.play("4-5").send()).play("2-3");
  x.visit(twin.play("7-8").send());
  expect([x.tree, x.head, x.shown]).toEqual(["1-2 4-5 (7-8) 2-3", "1-2 4-5 2-3", "1-2 7-8"]);
  expect(x.notice).toContain("variation");
  x.cursor.playOn();
  expect([x.head, x.game.tookBack, owesLink(x.game)]).toEqual(["1-2 7-8", true, false]);
});

test("a link that brings moves for my side is taken, and says so", () => {
  const { x, o } = friends();
  const phone = new Device().open(x.send()).play("4-5");
  o.visit(x.visit(phone.send()).play("2-3").send());
  expect([o.head, o.notice]).toEqual(["1-2 4-5 2-3", expect.stringContaining("your side")]);
});

test("a link cut short anywhere is refused, and changes nothing", () => {
  const { x, o } = friends("classic 15x15 k5:", "113");
  const link = o.play("114").send();
  for (let end = "#check=".length; end < link.length; end++) {
    x.visit(link.slice(0, end));
    expect([x.tree, x.notice]).toEqual(["113", expect.stringContaining("cut short")]);
  }
});

test("a resignation travels, even across a move, and is no part of the record", () => {
  const { x, o } = friends();
  x.cursor.resign();
  expect([owesLink(x.game), x.score()]).toEqual([true, "0 1 0"]);
  x.visit(o.play("4-5").send());
  expect([x.tree, x.notice]).toEqual(["1-2", expect.stringContaining("already ended")]);
  o.visit(x.send()).visit(x.send());
  expect([o.game.result.by, o.score(), owesLink(o.game)]).toEqual(["resignation", "1 0 0", false]);
});

test("an agreed draw travels", () => {
  const { x, o } = friends();
  x.cursor.change((game, now) => withEnding(game, undefined, now));
  expect([x.score(), o.visit(x.send()).score()]).toEqual(["0 0 1", "0 0 1"]);
});

test("only a link with a checksum gives a seat or ends a game", () => {
  const { x } = friends();
  x.visit(`${linkTo("1-2")}&id=${x.game.id}&side=X&resigned=O`);
  expect(x.game.result).toBeUndefined();
  const stranger = new Device().open(`#id=7&side=O&${linkTo("1-2").slice(1)}`);
  expect([stranger.head, stranger.tab.seating.value.opponent]).toEqual(["1-2", "here"]);
});

test("a friend's address in place of their link stays in the same game, and asks", () => {
  const { x, o } = friends();
  x.visit(o.play("4-5").fragment);
  expect([x.games.length, x.head, x.notice]).toEqual([
    1,
    "1-2",
    expect.stringContaining("Play on"),
  ]);
  x.cursor.playOn();
  expect([x.head, x.game.tookBack]).toEqual(["1-2 4-5", false]);
});

test("a device that holds the wrong side is told so", () => {
  const { x, o } = friends();
  const phone = new Device().open(x.send());
  expect(phone.visit(o.play("4-5").send()).notice).toContain("the other side");
});

test("an invitation is kept only once it is sent", () => {
  const page = new Device().open();
  for (const side of ["X", "O", "O"]) page.tab.start(undefined, { opponent: "link", side });
  const x = new Device().open(page.send());
  for (const each of [page, x]) each.tab.start(undefined, { opponent: "here" });
  expect([page.games.length, x.games.length]).toEqual([1, 1]);
});

test("with storage refused, a reload keeps the seats", () => {
  const device = new Device();
  device.full = true;
  const o = device.open(friends().x.send()).play("4-5").reload();
  expect([o.head, owesLink(o.game), o.tab.profile.shelf.refused.value]).toEqual([
    "1-2 4-5",
    true,
    true,
  ]);
});
