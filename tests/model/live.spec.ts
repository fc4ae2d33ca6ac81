// Live play through the page's own code. The engine's tests cover what a message may claim.

import { expect, test } from "@playwright/test";
import { publicKeyOf } from "../../www/src/platform/nostr/keys";
import { invitationFragment, topicSecret } from "../../www/src/seats/live/invitation";
import { Presence } from "../../www/src/seats/live/presence";
import { gamesToConnect } from "../../www/src/seats/live/wanted";
import { W } from "./support/device";
import { Network, Person, paired, secondBrowser } from "./support/network";

const SETUP = "quantum 3x3 k3:";
const STRANGER = publicKeyOf("7".repeat(64));

/** Sends a message under someone's key, as a changed copy of the page could. */
async function forge(network, { page, live }, change, author = publicKeyOf(live.privateKey)) {
  const own = JSON.parse(page.cursor.model.message());
  const message = { ...own, time: 2_000_000_000, counter: own.counter + 100, ...change };
  const text = typeof change === "string" ? change : JSON.stringify(message);
  network.inject({ secret: topicSecret(live.invitation), author, text });
  await network.flush();
}

const heads = (...people) => people.map(({ page }) => page.head);

test.describe("changes nothing:", () => {
  for (const [name, change] of Object.entries({
    "a move for the other side": { line: `${SETUP} 1-2 3-4 5-6 7-8 1-9` },
    "an illegal move": { line: `${SETUP} 1-2 3-4 5-6 7-7` },
    "a takeback that nobody asked for": { round: 1, line: `${SETUP} 1-2 3-4` },
    "a long name": { name: "n".repeat(25) },
    "a name that turns text around": { name: "a\u202eb" },
    "a rematch key that is none": { rematch: "key" },
    "a field of the wrong type": { resigned: "yes" },
    "text that is no JSON": "{",
    "JSON that is no message": "null",
  })) {
    test(name, async () => {
      const { network, ada, bob, play } = await paired();
      await play("1-2 3-4 5-6");
      const before = ada.json;
      network.disconnect(bob);
      await forge(network, bob, change);
      expect(ada.json).toEqual(before);
    });
  }

  test("a spectator's message, though the same from the player counts", async () => {
    const { network, ada, bob, play } = await paired();
    await play("1-2");
    const [before, move] = [ada.json, { line: `${SETUP} 1-2 3-4`, resigned: true }];
    await forge(network, bob, move, STRANGER);
    expect(ada.json).toEqual(before);
    await forge(network, bob, move);
    expect([ada.page.head, ada.game.result.winner]).toEqual(["1-2 3-4", "X"]);
  });

  test("every earlier message, sent again", async () => {
    const { network, ada, bob, play } = await paired();
    await play("1-2 3-4");
    bob.offer("takeback");
    await network.flush();
    ada.answer(true);
    await network.flush();
    const before = [ada.json, bob.json];
    for (const message of network.history.toReversed()) network.inject(message);
    await network.flush();
    expect([ada.json, bob.json]).toEqual(before);
  });

  test("a resignation that is withdrawn", async () => {
    const { network, ada, bob, play } = await paired();
    await play(W);
    ada.page.cursor.resign();
    await network.flush();
    const before = bob.game;
    network.disconnect(ada);
    await forge(network, ada, { resigned: false, over: false });
    expect(bob.game).toEqual(before);
  });

  test("an inviter who gives the seat to another in mid-game", async () => {
    const { network, ada, bob, play } = await paired();
    await play("1-2");
    const before = bob.json;
    network.disconnect(ada);
    for (const guest of ["0", "f"]) await forge(network, ada, { guest: guest.repeat(64) });
    expect(bob.json).toEqual(before);
  });
});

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
  ada.games.visible.value = false;
  ada.games.visible.value = true;
  await network.flush();
  expect(bob.page.head).toBe("1-2");
});

test("a friend is still here after closing a second tab", async () => {
  const { network, ada, bob } = await paired();
  const second = await Person.on(network, bob.page.device);
  await network.flush();
  second.games.visible.value = false;
  await network.flush();
  expect(ada.games.channel.value.presence.friendHere.value).toBe(true);
});

test("a visitor who finds the seat claimed watches, even while the inviter is away", async () => {
  const network = new Network();
  const [ada, bob, eve] = await Promise.all([1, 2, 3].map(() => Person.on(network)));
  const link = await ada.invite(SETUP, "O");
  await network.flush();
  network.disconnect(ada);
  (await bob.join(link)).page.play("1-2");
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
    (await friend.join(await ada.invite())).page.cursor.resign();
    await network.flush();
    scores.push(await ada.page.score());
  }
  expect(scores).toEqual(["1 0 0", "1 0 0", "2 0 0"]);
});

test("a finished game stops connecting once its end is out", async () => {
  const { network, ada, play } = await paired();
  await play("1-2");
  ada.page.cursor.resign();
  ada.page.tab.start(undefined, { opponent: "bot" });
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

test("a stranger's message unseats nobody in a rematch, nor does an unsound claim anywhere", async () => {
  const { network, ada, bob, play } = await paired();
  await play(`${W} @4`);
  ada.games.wantRematch();
  await network.flush();
  bob.games.wantRematch();
  await bob.page.settled();
  network.flying = [];
  await forge(network, bob, { guest: undefined }, STRANGER);
  expect(bob.game.seats.X.kind).toBe("here");

  const cy = await (await Person.on(network)).join(await ada.invite());
  network.flying = [];
  const claim = { time: 1, name: "", round: 5, line: SETUP, resigned: false, over: false };
  const secret = topicSecret(cy.live.invitation);
  network.inject({ secret, author: STRANGER, text: JSON.stringify(claim) });
  await network.flush();
  expect(cy.game.seats.O.kind).toBe("here");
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
  expect(bob.live.rematch.X).toBeDefined();
});

test("a message from a clock that was a day ahead gets a new time once that is put right", async () => {
  const { network, ada, bob } = await paired();
  const [{ profile }, { time }] = [ada.page.tab, network.history.at(-1)];
  const { now } = profile;
  profile.now = () => now() + 86_400_000;
  await ada.page.play("1-2").settled();
  // A relay refuses it.
  network.flying = [];
  profile.now = now;
  network.reconnectAll();
  await network.flush();
  expect([bob.page.head, ada.live.posted.time < time + 3600]).toEqual(["1-2", true]);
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
  ada.page.tab.notice.value.undo();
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

  test("by a relay", async () => {
    const { network, ada, bob } = await arrange();
    await bob.reload();
    await network.flush();
    expect([ada.page.head, bob.game.seats.X.kind]).toEqual(["1-2 3-4", "link"]);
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
  ]) {
    const guest = await Person.on(new Network());
    const link = invitationFragment({ ...ada.live.invitation, ...change });
    await expect(guest.join(link)).rejects.toThrow(cause);
    expect(await guest.page.games()).toEqual([]);
  }
});

test("a friend is here until they say otherwise or fall silent, whatever is replayed", () => {
  let now = 1_800_000_000_000;
  const sent = [];
  const presence = new Presence(
    () => now,
    ({ says }) => sent.push(says),
  );
  const signal = (says) => JSON.stringify({ at: now - 300_000, says, seen: 0 });
  const wait = (seconds) => {
    now += seconds * 1000;
    presence.tick();
    return presence.friendHere.value;
  };
  presence.setHere(true);
  expect([wait(60), sent]).toEqual([false, ["hello"]]);
  const hello = signal("hello");
  presence.hear(hello);
  expect([wait(20), sent]).toEqual([true, ["hello", "here", "here"]]);
  expect(wait(20)).toBe(false);
  presence.hear(hello);
  expect(wait(1)).toBe(false);
  presence.hear(signal("here"));
  expect(wait(1)).toBe(true);
  presence.hear(signal("gone"));
  expect(wait(1)).toBe(false);
});
