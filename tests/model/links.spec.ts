// Play by link.

import { expect, test } from "@playwright/test";
import { turnFragment } from "../../www/src/model/link";
import { Device, linkTo, W } from "./support/device";

const said = (words) => expect.stringContaining(words);

async function friends(setup = "3x3:", first = "1-2") {
  const x = await new Device().open();
  x.tab.start(setup, { opponent: "link", side: "X" });
  const o = await new Device().open(x.play(first).send());
  /** Has whoever is to act play each action, and send each whole turn. */
  const play = async (actions) => {
    for (const action of actions.split(" ")) {
      const [mover, other] = x.game.turn === "X" ? [x, o] : [o, x];
      if (mover.play(action).owesLink) await other.visit(mover.send());
    }
  };
  return { x, o, play };
}

test("a link seats its receiver, and neither can act for the other", async () => {
  const { x, o } = await friends();
  expect([o.game.id, o.head, o.notice]).toEqual([x.game.id, "1-2", undefined]);
  expect([o.cursor.seatOf("O").kind, o.cursor.seatOf("X").kind]).toEqual(["here", "link"]);
  expect([x.owesLink, o.owesLink]).toEqual([true, false]);
  x.cursor.step(-1);
  expect(x.play("7-8").cursor.seatOf("O").kind).toBe("link");
  expect(o.fragment).not.toMatch(/side|check/);
  expect((await o.reload()).cursor.seatOf("X").kind).toBe("link");
});

test("the inviter may take O, and has an invitation to send", async () => {
  const o = await new Device().open();
  o.tab.start("4x4:", { opponent: "link", side: "O" });
  expect(o.game.unsent).toBe(true);
  const x = await new Device().open(o.send());
  expect(o.game.unsent).toBe(false);
  expect((await o.visit(x.play("1-16").send())).head).toBe("1-16");
});

test("a turn may be a collapse and a move, and can be undone until it is sent", async () => {
  const { x, o, play } = await friends();
  await play("1-2");
  expect([x.cursor.canUndo.value, x.play("@1").owesLink]).toEqual([false, false]);
  x.play("4-5").cursor.undo();
  x.cursor.undo();
  expect([x.head, x.cursor.canUndo.value]).toEqual(["1-2 1-2", false]);
  await play("@2 7-8");
  expect([o.tree, x.cursor.canUndo.value]).toEqual(["1-2 1-2 @2 7-8", false]);
});

test("a dead game that is played out is one draw for each", async () => {
  const { x, o, play } = await friends("classic:", "1");
  await play("2 3 5 8 7 4 6 9");
  expect([await x.score(), await o.score()]).toEqual(["0 0 1", "0 0 1"]);
  expect([o.head, (await o.games()).length]).toEqual(["1 2 3 5 8 7 4 6 9", 1]);
});

test("the last link scores once for its receiver, and never for a stranger", async () => {
  const { x, o, play } = await friends("classic 2x2:", "1");
  await play("3 2");
  await o.visit(x.send());
  expect([await x.score(), await o.score()]).toEqual(["1 0 0", "0 1 0"]);
  expect(await (await new Device().open(x.send())).score()).toBe("0 0 0");
});

test("an old link opens the newer position, and says so", async () => {
  const { x, o } = await friends();
  await o.play("4-5").visit(x.send());
  expect([o.shown, o.game.unsent, o.notice]).toEqual(["1-2 4-5", true, said("old link")]);
});

test("my own link does not give me my friend's seat", async () => {
  const { x } = await friends();
  await x.visit(x.send());
  expect([x.cursor.seatOf("O").kind, x.notice]).toEqual(["link", said("for your friend")]);
});

test("a link that contradicts a move that I have answered becomes a variation", async () => {
  const { x, play } = await friends();
  const twin = await new Device().open(x.send());
  await play("7-8");
  await x.play("2-3").visit(twin.play("4-5").send());
  expect([x.tree, x.head, x.shown]).toEqual(["1-2 7-8 (4-5) 2-3", "1-2 7-8 2-3", "1-2 4-5"]);
  expect(x.notice).toContain("variation");
});

test("of two replies that I have not answered, the same one stands in either order", async () => {
  for (const order of [
    ["4-5", "7-8"],
    ["7-8", "4-5"],
  ]) {
    const { x } = await friends();
    const first = x.send();
    for (const reply of order) await x.visit((await new Device().open(first)).play(reply).send());
    expect([x.tree, x.game.tookBack, x.notice]).toEqual([
      "1-2 4-5 (7-8)",
      false,
      said("variation"),
    ]);
  }
});

test("a link that brings moves for my side is taken, and says so", async () => {
  const { x, o } = await friends();
  const phone = (await new Device().open(x.send())).play("4-5");
  await o.visit((await x.visit(phone.send())).play("2-3").send());
  expect([o.head, o.notice]).toEqual(["1-2 4-5 2-3", said("your side")]);
});

test("a link cut short anywhere is refused, and changes nothing", async () => {
  const { x, o } = await friends("classic 15x15 k5:", "113");
  const link = o.play("114").send();
  for (let end = "#check=".length; end < link.length; end++) {
    await x.visit(link.slice(0, end));
    expect([x.tree, x.notice]).toEqual(["113", said("cut short")]);
  }
});

test("a resignation travels, even across a move, and is no part of the record", async () => {
  const { x, o } = await friends();
  x.cursor.resign();
  expect([x.owesLink, await x.score()]).toEqual([true, "0 1 0"]);
  await x.visit(o.play("4-5").send());
  expect([x.game.result.by, x.notice]).toEqual(["resignation", said("already ended")]);
  await o.visit(x.send());
  await o.visit(x.send());
  expect([o.game.result.by, await o.score(), o.owesLink]).toEqual(["resignation", "1 0 0", false]);
  expect([x.game.record, o.game.record]).toEqual(Array(2).fill("quantum 3x3 k3: 1-2 4-5"));
});

test("a resignation that is the first link I open gives me the point", async () => {
  const { x } = await friends();
  x.cursor.resign();
  expect(await (await new Device().open(x.send())).score()).toBe("1 0 0");
});

test.describe("endings that cross give both friends one result:", () => {
  const cross = async (x, o) => {
    const links = [x.send(), o.send()];
    await o.visit(links[0]);
    await x.visit(links[1]);
    return [await x.score(), await o.score()];
  };

  test("a win on the board and a resignation", async () => {
    const { x, o, play } = await friends();
    await play(W.slice(4));
    o.cursor.resign();
    expect(await cross(x.play("@4"), o)).toEqual(["1 0.5 0", "0.5 1 0"]);
    expect(o.notice).toContain("two ways at once");
  });

  test("a dead game and a resignation", async () => {
    const { x, o, play } = await friends("classic:", "1");
    await play("2 3 5 4 6 8");
    x.cursor.resign();
    expect(await cross(x, o.play("7"))).toEqual(["0 0 1", "0 0 1"]);
  });

  test("two resignations", async () => {
    const { x, o } = await friends();
    for (const page of [x, o]) page.cursor.resign();
    expect(await cross(x, o)).toEqual(["0 0 1", "0 0 1"]);
    expect([x.game.result.by, o.game.result.by]).toEqual(["bothResigning", "bothResigning"]);
  });
});

test("an agreed draw travels", async () => {
  const { x, o } = await friends();
  await o.visit(turnFragment({ ...x.cursor.model.linkToSend(), drawAgreed: true }));
  expect([await o.score(), o.game.unsent]).toEqual(["0 0 1", false]);
});

test("only a link with a checksum gives a seat or ends a game", async () => {
  const { x } = await friends();
  await x.visit(`${linkTo("1-2")}&id=${x.game.id}&side=X&resigned=O`);
  expect(x.game.result).toBeUndefined();
  const stranger = await new Device().open(`#id=7&side=O&${linkTo("1-2").slice(1)}`);
  expect([stranger.head, stranger.tab.seating.value.opponent]).toEqual(["1-2", "here"]);
});

test("a friend's address in place of their link stays in the same game, and asks", async () => {
  const { x, o } = await friends();
  await x.visit(o.play("4-5").fragment);
  expect([(await x.games()).length, x.head, x.notice]).toEqual([1, "1-2", said("Play on")]);
  x.cursor.playOn();
  expect([x.head, x.game.tookBack]).toEqual(["1-2 4-5", false]);
});

test("a device that holds the wrong side is told so, and can start again", async () => {
  const { x, o } = await friends();
  const phone = await new Device().open(x.send());
  const reply = o.play("4-5").send();
  expect((await phone.visit(reply)).notice).toContain("the other side");
  phone.tab.delete(phone.cursor.game.value);
  await phone.settled();
  expect((await phone.visit(reply)).game.seats.X.kind).toBe("here");
});

test("an invitation is kept only once it is sent", async () => {
  const page = await new Device().open();
  for (const side of ["X", "O", "O"]) page.tab.start(undefined, { opponent: "link", side });
  const x = await new Device().open(page.send());
  for (const each of [page, x]) each.tab.start(undefined, { opponent: "here" });
  expect([(await page.games()).length, (await x.games()).length]).toEqual([1, 1]);
});

test("the cards follow one friend through rematches, and count no other", async () => {
  const { x, o, play } = await friends("classic 2x2:", "1");
  await play("3 2");
  o.tab.rematch(o.cursor.game.value);
  await x.visit(o.play("1").send());
  expect([x.game.seats.O.kind, await x.score(), await o.score()]).toEqual([
    "here",
    "1 0 0",
    "0 1 0",
  ]);
  await x.visit((await friends()).x.send());
  expect(await x.score()).toBe("0 0 0");
});

test("with storage refused, a reload keeps the seats", async () => {
  const device = new Device();
  device.room = 0;
  const o = await (await device.open((await friends()).x.send())).play("4-5").reload();
  expect([o.head, o.owesLink, o.status.writeFailed.value]).toEqual(["1-2 4-5", true, true]);
});

test("a key before the checksum leaves a turn link one, and can't change what it says", async () => {
  const x = await new Device().open();
  x.tab.start(undefined, { opponent: "link", side: "X" });
  const link = x.play("1-2").send().replace("#", "#lang=de&side=X&resigned=X&");
  const o = await new Device().open(link);
  expect([o.game.id, o.game.seats.O.kind, o.game.result]).toEqual([x.game.id, "here", undefined]);
});
