// Seats, invitations and offers in a live game, and going on by links when no relay carries it.

import { expect, test } from "@playwright/test";
import { turnFragment } from "../../www/src/model/link";
import { share } from "../../www/src/platform/sharing";
import { friendsFragment, ownSeatFragment } from "../../www/src/seats/live/links";
import { friendsName } from "../../www/src/text/games";
import { Device, W } from "./support/device";
import { Network, Person, paired } from "./support/network";

const heads = (...people) => people.map(({ page }) => page.head);

async function visit(network, link) {
  const person = await (await Person.on(network)).join(link);
  await network.flush();
  return person;
}

test("either seat goes on on another device, with the coin", async () => {
  const { network, ada, bob, play } = await paired("quantum 3x3 k3 chance:");
  await play("1-2 1-2");
  const links = [ada, bob].map(({ live }) => ownSeatFragment(live));
  for (const person of [ada, bob]) network.disconnect(person);
  const [phone, tablet] = [await visit(network, links[0]), await visit(network, links[1])];
  phone.flip().page.play("3-4");
  await network.flush();
  tablet.page.play("5-6");
  await network.flush();
  expect(heads(phone, tablet)).toEqual(
    Array(2).fill(expect.stringMatching(/^1-2 1-2 @[12] 3-4 5-6$/)),
  );
  expect(phone.page.fragment).not.toContain(phone.live.privateKey);
});

test("a seat that was taken by mistake is handed out again", async () => {
  const { network, ada, bob: secondBrowser, link, play } = await paired();
  await play("1-2");
  const friend = await visit(network, link);
  expect(friend.live.side).toBeUndefined();
  ada.games.act((model) => model.handOutSeat());
  await network.flush();
  expect(secondBrowser.page.notice).toContain("Your seat has gone");

  // Neither the first invitation nor trying the new link oneself takes it.
  const fresh = friendsFragment(ada.live);
  expect((await visit(network, link)).live.side).toBeUndefined();
  expect((await ada.join(fresh)).live.side).toBe("X");
  await friend.join(fresh);
  await network.flush();
  friend.page.play("3-4");
  await network.flush();
  const late = await visit(network, fresh);
  expect([late.live.side, ...heads(ada, friend, secondBrowser, late)]).toEqual([
    undefined,
    ...Array(4).fill("1-2 3-4"),
  ]);
});

test("a guest hands the inviter's lost seat out again, and a rematch follows", async () => {
  const { network, ada, bob, play } = await paired();
  await play(W);
  network.disconnect(ada);
  bob.games.act((model) => model.handOutSeat());
  const phone = await visit(network, friendsFragment(bob.live));
  phone.page.play("@4");
  await network.flush();
  for (const { games } of [bob, phone]) games.wantRematch();
  await network.flush();
  bob.page.play("1-9");
  await network.flush();
  expect([phone.page.head, phone.live.side]).toEqual(["1-9", "O"]);
});

test("an invitation that was changed leads to the new game, whenever it was scanned", async () => {
  const network = new Network();
  const [ada, early] = [await Person.on(network), await Person.on(network)];
  const first = await ada.invite();
  await network.flush();
  const change = (setup) => ada.invite(setup, "O", {}, ada.page.cursor.game.value);
  await early.join(first);
  await change("quantum 4x4 k4:");
  await change("classic 3x3 k3:");
  await network.flush();
  early.page.play("5");
  await network.flush();
  const late = await visit(network, first);
  expect([...heads(ada, early, late), late.live.side]).toEqual(["5", "5", "5", undefined]);
  for (const { page } of [ada, early, late]) expect(await page.games()).toHaveLength(1);
});

test("a visitor is nobody until a relay answers, and may then choose links", async () => {
  const { network, link, play } = await paired();
  await play("1-2");
  const eve = await Person.on(network);
  eve.online = false;
  (await eve.join(link)).page.cursor.resign();
  expect([eve.game.live.arriving, eve.game.seats.O.kind, eve.game.result]).toEqual([
    true,
    "live",
    undefined,
  ]);

  const [ada, bob] = [await Person.on(network), await Person.on(network)];
  bob.online = false;
  (await bob.join(await ada.invite())).goByLinks();
  await ada.page.visit(bob.page.send());
  expect((await bob.page.visit(ada.page.play("5-9").send())).head).toBe("5-9");
  expect(bob.page.cursor.seatOf("O").kind).toBe("here");
});

test("a game that no relay carries goes by links, and is live again once both reach one", async () => {
  const { network, ada, bob, play } = await paired();
  await play("1-2");
  const { cursor } = bob.page;
  network.strand(bob);
  expect([cursor.link.value, cursor.unsent.value]).toEqual([undefined, false]);
  bob.page.play("3-4");
  const link = cursor.link.value;
  expect(cursor.unsent.value).toBe(true);
  cursor.change((model) => model.noteLinkSent(link));
  expect([cursor.link.value, cursor.unsent.value]).toEqual([link, false]);

  await ada.page.visit(turnFragment(link));
  await network.flush();
  expect(ada.page.play("5-6").game.unsent).toBe(true);
  await bob.reload();
  await network.flush();
  expect([...heads(ada, bob), !!ada.game.live, !!bob.game.live]).toEqual([
    "1-2 3-4 5-6",
    "1-2 3-4 5-6",
    true,
    true,
  ]);
});

for (const kind of ["draw", "takeback", "rematch"]) {
  test(`an offer of a ${kind} reaches someone who is in another game`, async () => {
    const { network, ada, bob, play } = await paired();
    await play(kind === "rematch" ? `${W} @4` : "1-2");
    const { id } = bob.game;
    bob.page.tab.start(undefined, { opponent: "bot" });
    await network.flush();
    if (kind === "rematch") ada.games.wantRematch();
    else ada.offer(kind);
    await network.flush();
    expect(bob.page.notice).toContain(kind);
    bob.page.tab.notice.value.action();
    await network.flush();
    expect([bob.game.id, bob.live.offer.kind]).toEqual([id, kind]);
  });
}

test("a spectator's notice of a takeback goes with the next move", async () => {
  const { network, ada, bob, link, play } = await paired();
  const eve = await visit(network, link);
  await play("1-2");
  expect(eve.page.notice).toContain("already taken");
  ada.offer("takeback");
  await network.flush();
  bob.answer(true);
  await network.flush();
  expect(eve.page.notice).toContain("takeback");
  await play("5-6");
  expect([eve.page.notice, bob.page.notice]).toEqual([undefined, undefined]);
});

test("the address of a friend's game, opened elsewhere, says that it is only a copy", async () => {
  const { ada, play } = await paired();
  await play("1-2");
  expect((await new Device().open(ada.page.fragment)).notice).toContain("only a copy");
  expect((await ada.page.device.open(ada.page.fragment)).notice).toBeUndefined();
  ada.page.tab.start(undefined, { opponent: "link", side: "X" });
  expect((await new Device().open(ada.page.play("1-2").fragment)).notice).toContain("only a copy");
});

test("an invitation that is cut anywhere is called incomplete", async () => {
  const { link } = await paired();
  for (let length = link.indexOf("live=") + 5; length < link.length; length += 7) {
    const { notice } = await new Device().open(link.slice(0, length));
    expect(notice).toContain("The invitation is incomplete");
  }
});

test("a false flip by link is refused, and one that can't be checked needs consent", async () => {
  const [ada, bob] = [await new Device().open(), await new Device().open()];
  ada.tab.start("chance:", { opponent: "link", side: "X" });
  await bob.visit(ada.play("1-2").send());
  await ada.visit(bob.play("1-2").send());
  const fall = ada.cursor.fall();
  const link = ada.play(`${fall} 3-4`).cursor.link.value;
  await bob.visit(
    turnFragment({ ...link, record: link.record.replace(fall, fall === "@1" ? "@2" : "@1") }),
  );
  expect([bob.head, bob.tab.notice.value.action]).toEqual(["1-2 1-2", undefined]);
  expect(bob.notice).toContain("not how the coin fell");
  await bob.visit(turnFragment({ ...link, coin: undefined }));
  expect(bob.head).toBe("1-2 1-2");
  bob.tab.notice.value.action();
  expect(bob.head).toBe(ada.head);
});

test("a friend's name can't pass for the page's own words", () => {
  const names = ["You", " y o u!", "Ｙｏｕ", "Easy bot", "Young", "Bob"];
  expect(names.filter(friendsName)).toEqual(["Young", "Bob"]);
});

test("a share sheet that is cancelled after a double click counts as cancelled", async () => {
  const sheets = [];
  const navigator = {
    share: () =>
      new Promise((_, fail) =>
        sheets.length ? fail(new DOMException("", "InvalidStateError")) : sheets.push(fail),
      ),
    clipboard: { writeText: async () => {} },
  };
  for (const [name, value] of Object.entries({ navigator, location: { protocol: "file:" } })) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  const presses = [share("link"), share("link")];
  sheets[0](new DOMException("", "AbortError"));
  expect(await Promise.all(presses)).toEqual(["cancelled", "cancelled"]);
  for (const name of ["navigator", "location"]) delete globalThis[name];
});
