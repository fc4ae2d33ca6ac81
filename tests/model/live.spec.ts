// Live play between honest pages, through the page's own code.

import { expect, test } from "@playwright/test";
import { invitationFragment } from "../../www/src/seats/live/links";
import { gamesToConnect } from "../../www/src/seats/live/wanted";
import { W } from "./support/device";
import { Network, Person, paired, secondBrowser } from "./support/network";

const SETUP = "quantum 3x3 k3:";
const heads = (...people) => people.map(({ page }) => page.head);

test("a move is unsent, then posted, then delivered", async () => {
  const { network, ada, bob } = await paired();
  network.disconnect(bob);
  await ada.page.play("1-2").settled();
  expect(ada.live.delivery).toBe("unsent");
  await network.flush();
  expect(ada.live.delivery).toBe("posted");
  await bob.reload();
  await network.flush();
  expect([ada.live.delivery, bob.live.delivery]).toEqual(["delivered", undefined]);
});

test("a move costs one message from each player", async () => {
  const { network, play } = await paired();
  const before = network.history.length;
  await play("1-2 3-4 5-6");
  expect(network.history.length - before).toBe(6);
});

test("a message that a relay swallowed is sent again once the friend's signal shows it", async () => {
  const { network, ada, bob } = await paired();
  await ada.page.play("1-2").settled();
  network.flying.shift();
  await network.flush();
  expect(bob.page.head).toBe("");
  const { profile } = ada.page.tab;
  const { now } = profile;
  profile.now = () => now() + 60_000;
  ada.page.tab.visible.value = false;
  ada.page.tab.visible.value = true;
  await network.flush();
  expect(bob.page.head).toBe("1-2");
});

test("a visitor who finds the seat claimed watches, even while the inviter is away", async () => {
  const network = new Network();
  const [ada, bob, eve] = await Promise.all([1, 2, 3].map(() => Person.on(network)));
  const link = await ada.invite(SETUP, "O");
  await network.flush();
  network.disconnect(ada);
  await bob.join(link);
  await network.flush();
  bob.page.play("1-2");
  await network.flush();
  (await eve.join(link)).page.play("8-9");
  await network.flush();
  expect([eve.live.side, eve.page.notice]).toEqual([
    undefined,
    expect.stringContaining("watching"),
  ]);
  await ada.reload();
  await network.flush();
  expect(heads(ada, bob, eve)).toEqual(["1-2", "1-2", "1-2"]);
});

test("one's own invitation, or one opened twice, leads to the same seat", async () => {
  const { network, ada, bob, link, play } = await paired();
  await play("1-2");
  for (const person of [ada, bob]) {
    const before = person.json;
    person.page.tab.start(undefined, { opponent: "bot" });
    await person.join(link);
    await network.flush();
    expect(person.json).toEqual(before);
  }
});

test("an address that a live game had earlier opens it as it is now", async () => {
  const { ada, play } = await paired();
  await play("1-2");
  const { fragment } = ada.page;
  await play("3-4");
  expect((await ada.page.device.open(fragment)).shown).toBe("1-2 3-4");
});

test("nothing but the friend's consent takes a move back", async () => {
  const { network, ada, bob, play } = await paired();
  expect(ada.live.canOffer).toEqual(["draw"]);
  await play("1-2 3-4");
  ada.page.cursor.undo();
  ada.page.cursor.step(-2);
  ada.page.cursor.playOn();
  ada.page.cursor.step(2);
  ada.offer("takeback").page.play("5-6");
  await network.flush();
  expect(bob.page.head).toBe("1-2 3-4");
  bob.answer(true);
  await network.flush();
  ada.page.look("");
  ada.page.cursor.redo();
  expect([...heads(ada, bob), ada.game.tookBack]).toEqual(["", "", true]);
});

test("a move answers an offer with no", async () => {
  const { network, ada, bob, play } = await paired();
  await play("1-2");
  ada.offer("takeback");
  bob.page.play("3-4");
  await network.flush();
  expect([ada.live.offer, bob.live.offer]).toEqual([undefined, undefined]);
  await play("5-6");
  expect(bob.page.head).toBe("1-2 3-4 5-6");
});

test("a game that ends on the board as a resignation crosses it ends on the board", async () => {
  const { network, ada, bob, play } = await paired();
  await play(W);
  bob.page.cursor.resign();
  ada.page.play("@4");
  await network.flush();
  expect([await ada.page.score(), await bob.page.score()]).toEqual(["1 0.5 0", "0.5 1 0"]);
});

test("a rematch swaps sides under new keys, and a spectator follows it", async () => {
  const { network, ada, bob, link, play } = await paired();
  const eve = await (await Person.on(network)).join(link);
  await play(`${W} @4`);
  const keys = [ada.live.privateKey, bob.live.privateKey];
  ada.games.wantRematch();
  await network.flush();
  network.disconnect(ada);
  bob.games.wantRematch();
  (await bob.page.settled()).play("1-9");
  await network.flush();
  await ada.reload();
  await network.flush();
  expect(heads(ada, bob, eve)).toEqual(["1-9", "1-9", "1-9"]);
  expect([ada.game.seats.O.kind, bob.game.seats.X.kind]).toEqual(["here", "here"]);
  expect(new Set([...keys, ada.live.privateKey, bob.live.privateKey]).size).toBe(4);
  expect([await ada.page.score(), await eve.page.score()]).toEqual(["1 0.5 0", "0 0 0"]);
});

test("the cards show the score against the friend of that name", async () => {
  const network = new Network();
  const [ada, scores] = [await Person.on(network), []];
  for (const name of ["Bob", "Cy", "Bob"]) {
    const friend = await Person.on(network);
    friend.page.tab.profile.set({ name });
    await friend.join(await ada.invite());
    await network.flush();
    friend.page.cursor.resign();
    await network.flush();
    scores.push(await ada.page.score());
  }
  expect(scores).toEqual(["1 0 0", "1 0 0", "2 0 0"]);
});

test("a finished game stops connecting a day after its end is out", async () => {
  const { network, ada, play } = await paired();
  await play("1-2");
  ada.page.cursor.resign();
  ada.page.tab.start(undefined, { opponent: "bot" });
  const { profile } = ada.page.tab;
  const { now } = profile;
  profile.now = () => now() + 86_400_000;
  expect(gamesToConnect(ada.page.tab)).toHaveLength(1);
  await network.flush();
  expect(gamesToConnect(ada.page.tab)).toHaveLength(0);
});

test("a backup's game goes on in both browsers, and an old backup sets nothing back", async () => {
  const { network, ada, bob, play } = await paired();
  await play("1-2 3-4");
  const backup = await ada.page.export(true);
  const phone = await secondBrowser(network, ada);

  network.disconnect(phone);
  phone.page.play("8-9");
  await play("5-6 7-8");
  await phone.reload();
  await network.flush();
  phone.page.play("1-9");
  await network.flush();
  await ada.page.import(backup);
  expect(heads(ada, bob, phone)).toEqual(Array(3).fill("1-2 3-4 5-6 7-8 1-9"));

  await play("2-8");
  phone.page.play("3-5");
  ada.page.play("4-6");
  await network.flush();
  expect(heads(ada, bob, phone)).toEqual(Array(3).fill("1-2 3-4 5-6 7-8 1-9 2-8 3-5"));
});

test("a resignation from a laptop survives the unsent move of a phone", async () => {
  const { network, ada, bob, link, play } = await paired();
  await play("1-2 3-4");
  const phone = await secondBrowser(network, ada);
  network.disconnect(phone);
  phone.page.play("5-6");
  ada.page.cursor.resign();
  await network.flush();
  await phone.reload();
  await network.flush();
  const eve = await (await Person.on(network)).join(link);
  await network.flush();
  for (const { game } of [ada, bob, phone, eve]) {
    expect([game.result.by, game.result.winner]).toEqual(["resignation", "O"]);
  }
});

test("endings that cross are settled alike, though a player has moved on", async () => {
  const { network, ada, bob } = await paired();
  network.disconnect(bob);
  for (const { page } of [ada, bob]) page.cursor.resign();
  ada.page.tab.start(undefined, { opponent: "bot" });
  await network.flush();
  await bob.reload();
  await network.flush();
  const games = [...(await ada.page.games()), bob.game];
  expect(games.map(({ result }) => result.by)).toEqual(["bothResigning", "bothResigning"]);
});

test("a player's backup gives a spectator the seat, and a spectator's takes none away", async () => {
  const { network, ada, link, play } = await paired();
  await play("1-2");
  const phone = await (await Person.on(network)).join(link);
  await network.flush();
  const [played, watched] = [await ada.page.export(true), await phone.page.export(true)];
  await phone.page.import(played);
  await ada.page.import(watched);
  expect([ada.game.seats.X.kind, phone.game.seats.X.kind]).toEqual(["here", "here"]);
  await play("3-4");
  phone.page.play("5-6");
  await network.flush();
  expect(ada.page.head).toBe("1-2 3-4 5-6");
});

test("a rematch can be offered long after the end", async () => {
  const { network, ada, bob, play } = await paired();
  await play(`${W} @4`);
  const { profile } = ada.page.tab;
  const { now } = profile;
  profile.now = () => now() + 30 * 86_400_000;
  ada.page.tab.open(ada.page.tab.blankGame());
  await (await ada.page.openGame(bob.game.id)).settled();
  expect(ada.games.channel.value).toBeUndefined();
  ada.games.wantRematch();
  await network.flush();
  expect(bob.live.offer.kind).toBe("rematch");
});

test("a link takes a game off the relays, and that can be refused", async () => {
  const { network, ada, bob, play } = await paired();
  await play("1-2");
  network.disconnect(bob);
  bob.goByLinks();
  const link = bob.page.play("3-4").send();
  expect(link).not.toContain(ada.live.invitation.secret);
  await ada.page.visit(link);
  expect([ada.page.head, ada.game.seats.O.kind]).toEqual(["1-2 3-4", "link"]);
  ada.page.tab.notice.value.action();
  await bob.reload();
  await play("5-6");
  await ada.page.visit(link);
  expect(heads(ada, bob)).toEqual(["1-2 3-4 5-6", "1-2 3-4 5-6"]);
  expect([ada.game.seats.O.kind, bob.game.seats.X.kind]).toEqual(["live", "live"]);
});

test.describe("a move that was unsent when the friend went over to links arrives", () => {
  const arrange = async () => {
    const pair = await paired();
    await pair.play("1-2");
    pair.network.disconnect(pair.bob);
    await pair.bob.page.play("3-4").settled();
    pair.ada.goByLinks();
    return pair;
  };

  test("by link", async () => {
    const { ada, bob } = await arrange();
    await bob.page.visit(ada.page.send());
    expect([bob.game.unsent, bob.page.notice]).toEqual([true, expect.stringContaining("links")]);
    expect((await ada.page.visit(bob.page.send())).head).toBe("1-2 3-4");
  });

  test("by a relay, and the game is then live again", async () => {
    const { network, ada, bob } = await arrange();
    await bob.reload();
    await network.flush();
    const seats = [ada.game.seats.O.kind, bob.game.seats.X.kind];
    expect([ada.page.head, ...seats]).toEqual(["1-2 3-4", "live", "live"]);
    expect(ada.page.notice).toContain("live again");
  });
});

test("an invitation that won't do is refused with its cause", async () => {
  const { ada } = await paired();
  const many = [...Array(9).keys()].map((port) => `ws://127.0.0.1:${port + 1}`);
  for (const [change, cause] of [
    [{ setup: "classic 21x20 k5:" }, "at most 400 squares"],
    [{ relays: [] }, "needs a relay"],
    [{ relays: many }, "at most 8 relays"],
    [{ relays: ["javascript:1"] }, "not a relay's address"],
    [{ secret: "short" }, "incomplete"],
    [{ clock: { base: 0, increment: 0 } }, "A clock has 1 to"],
  ]) {
    const guest = await Person.on(new Network());
    const link = invitationFragment({ ...ada.live.invitation, ...change });
    await expect(guest.join(link)).rejects.toThrow(cause);
    expect(await guest.page.games()).toEqual([]);
  }
});
