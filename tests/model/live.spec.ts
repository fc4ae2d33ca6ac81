import { expect, test } from "@playwright/test";
import { batch } from "@preact/signals";
import { asLinkGame } from "../../www/src/model/game";
import { exportAll, importAll } from "../../www/src/model/stored/backup";
import { publicKeyOf } from "../../www/src/platform/nostr/keys";
import { canOffer, renamed, wantingRematch } from "../../www/src/seats/live/deeds";
import { pendingOffer } from "../../www/src/seats/live/game";
import { invitationFragment, roomSecret } from "../../www/src/seats/live/invitation";
import { Presence } from "../../www/src/seats/live/presence";
import { deliveryOf } from "../../www/src/seats/live/progress";
import { Device, W } from "./support/device";
import { Network, Person, paired } from "./support/network";

const SETUP = "quantum 3x3 k3:";

/** Sends a letter under someone's key, as a changed copy of the page could. */
function forge(network, { game, letter }, change, author = publicKeyOf(game.live.key)) {
  const text =
    typeof change === "string"
      ? change
      : JSON.stringify({ ...letter, time: letter.time + 100, ...change });
  network.inject({ secret: roomSecret(game.live.invitation), author, text });
  network.flush();
}

test.describe("changes nothing:", () => {
  for (const [name, change] of Object.entries({
    "a move for the other side": { line: `${SETUP} 1-2 3-4 5-6 7-8 1-9` },
    "another move in place of one's last": { line: `${SETUP} 1-2 3-9` },
    "another move in place of the friend's": { line: `${SETUP} 1-2 3-4 5-9 7-8` },
    "an illegal move": { line: `${SETUP} 1-2 3-4 5-6 7-7` },
    "a collapse with no loop": { line: `${SETUP} 1-2 3-4 5-6 @5` },
    "a line with a variation": { line: `${SETUP} 1-2 3-4 5-6 7-8 (7-9)` },
    "another board": { line: "quantum 4x4 k4: 1-2 3-4 5-6 7-8" },
    "a takeback that nobody asked for": { round: 1, line: `${SETUP} 1-2 3-4` },
    "an old time": { time: 1, line: `${SETUP} 1-2 3-4 5-6 7-8` },
    "a long name": { name: "n".repeat(25) },
    "a name that turns text around": { name: "a\u202eb" },
    "a field of the wrong type": { resigned: "yes" },
    "text that is no JSON": "{",
    "JSON that is no letter": "null",
  })) {
    test(name, () => {
      const { network, ada, bob, play } = paired();
      play("1-2 3-4 5-6");
      const before = ada.game;
      network.disconnect(bob);
      forge(network, bob, change);
      expect(ada.game).toEqual(before);
    });
  }

  test("a spectator's letter, though the same from the player counts", () => {
    const { network, ada, bob, play } = paired();
    play("1-2");
    const [before, move] = [ada.game, { line: `${SETUP} 1-2 3-4`, resigned: true }];
    forge(network, bob, move, publicKeyOf("7".repeat(64)));
    expect(ada.game).toEqual(before);
    forge(network, bob, move);
    expect([ada.page.head, ada.game.result.winner]).toEqual(["1-2 3-4", "X"]);
  });

  test("every earlier letter, sent again", () => {
    const { network, ada, bob, play } = paired();
    play("1-2 3-4");
    bob.offer("takeback");
    network.flush();
    ada.answer(true);
    network.flush();
    const before = [ada.game, bob.game];
    for (const letter of network.history.toReversed()) network.inject(letter);
    network.flush();
    expect([ada.game, bob.game]).toEqual(before);
  });

  test("a yes to a draw that has lapsed, or to none", () => {
    const { network, ada, bob, play } = paired();
    forge(network, bob, { answer: { id: 0, yes: true } });
    ada.offer("draw");
    play("1-2 3-4");
    forge(network, bob, { answer: { id: ada.letter.offer.id, yes: true } });
    expect(ada.game.result).toBeUndefined();
  });

  test("a resignation that is withdrawn, or followed by a winning move", () => {
    const { network, ada, bob, play } = paired();
    play(W);
    ada.resign();
    network.flush();
    const before = bob.game;
    network.disconnect(ada);
    forge(network, ada, { resigned: false, over: false });
    forge(network, ada, { line: `${SETUP} ${W} @4` });
    expect(bob.game).toEqual(before);
  });

  test("an inviter who gives the seat to another in mid-game", () => {
    const { network, ada, bob, play } = paired();
    play("1-2");
    const before = bob.game;
    network.disconnect(ada);
    forge(network, ada, { guest: "7".repeat(64) });
    expect(bob.game).toEqual(before);
  });
});

test("a move is unsent, then posted, then delivered", () => {
  const { network, ada, bob } = paired();
  network.disconnect(bob);
  ada.page.play("1-2");
  expect(deliveryOf(ada.game)).toBe("unsent");
  network.flush();
  expect(deliveryOf(ada.game)).toBe("posted");
  bob.reload();
  network.flush();
  expect([deliveryOf(ada.game), deliveryOf(bob.game)]).toEqual(["delivered", undefined]);
});

test("a letter that a relay swallowed is sent again once the friend's beat shows it", () => {
  const { network, ada, bob } = paired();
  ada.page.play("1-2");
  network.flying.shift();
  network.flush();
  expect(bob.page.head).toBe("");
  ada.lobby.visible.value = false;
  ada.lobby.visible.value = true;
  network.flush();
  expect(bob.page.head).toBe("1-2");
});

test("a friend is still here after closing a second tab", () => {
  const { network, ada, bob } = paired();
  const second = new Person(network, bob.page.device);
  network.flush();
  second.lobby.visible.value = false;
  network.flush();
  expect(ada.lobby.match.value.presence.friendHere.value).toBe(true);
});

test("a visitor who finds the seat claimed watches, even while the inviter is away", () => {
  const network = new Network();
  const [ada, bob, eve] = [1, 2, 3].map(() => new Person(network));
  const link = ada.invite(SETUP, "O");
  network.flush();
  network.disconnect(ada);
  bob.join(link).page.play("1-2");
  network.flush();
  eve.join(link).page.play("8-9");
  network.flush();
  expect([eve.page.tree, eve.page.notice]).toEqual(["", expect.stringContaining("watching")]);
  ada.reload();
  network.flush();
  expect([ada, bob, eve].map(({ page }) => page.head)).toEqual(["1-2", "1-2", "1-2"]);
});

test("one's own invitation, or one opened twice, leads to the same seat", () => {
  const { network, ada, bob, link, play } = paired();
  play("1-2");
  for (const person of [ada, bob]) {
    const before = person.game;
    person.page.tab.start(undefined, { opponent: "bot" });
    person.join(link);
    network.flush();
    expect(person.game).toEqual(before);
  }
});

test("an address that a live game had earlier opens it as it is now", () => {
  const { ada, play } = paired();
  play("1-2");
  const { fragment } = ada.page;
  play("3-4");
  expect(ada.page.device.open(fragment).shown).toBe("1-2 3-4");
});

test("nothing but the friend's consent takes a move back", () => {
  const { network, ada, bob, play } = paired();
  expect(canOffer(ada.game, "takeback")).toBe(false);
  play("1-2 3-4");
  ada.page.cursor.undo();
  ada.page.cursor.step(-2);
  ada.page.cursor.playOn();
  ada.page.cursor.step(2);
  ada.offer("takeback").page.play("5-6");
  network.flush();
  expect(bob.page.head).toBe("1-2 3-4");
  bob.answer(true);
  network.flush();
  ada.page.cursor.look(SETUP);
  ada.page.cursor.redo();
  expect([ada.page.head, bob.page.head, ada.game.tookBack]).toEqual(["", "", true]);
});

test("a move answers an offer with no", () => {
  const { network, ada, bob, play } = paired();
  play("1-2");
  ada.offer("takeback");
  bob.page.play("3-4");
  network.flush();
  expect([pendingOffer(ada.game), pendingOffer(bob.game)]).toEqual([undefined, undefined]);
  play("5-6");
  expect(bob.page.head).toBe("1-2 3-4 5-6");
});

test("a game that ends on the board as a resignation crosses it ends on the board", () => {
  const { network, ada, bob, play } = paired();
  play(W);
  bob.resign();
  ada.page.play("@4");
  network.flush();
  expect([ada.page.score("live"), bob.page.score("live")]).toEqual(["1 0.5 0", "0.5 1 0"]);
});

test("a rematch swaps sides under new keys, and a spectator follows it", () => {
  const { network, ada, bob, link, play } = paired();
  const eve = new Person(network).join(link);
  play(`${W} @4`);
  const first = [ada.game, bob.game];
  ada.act(wantingRematch);
  network.flush();
  network.disconnect(ada);
  bob.act(wantingRematch).page.play("1-9");
  network.flush();
  ada.reload();
  network.flush();
  expect([ada, bob, eve].map(({ page }) => page.head)).toEqual(["1-9", "1-9", "1-9"]);
  expect([ada.game.seats.O.kind, bob.game.seats.X.kind]).toEqual(["here", "here"]);
  const keys = [...first, ada.game, bob.game].map(({ live }) => live.key);
  expect(new Set(keys).size).toBe(4);
  expect(eve.page.score("live")).toBe("0 0 0");
});

test("a finished game stops connecting once its end is out", () => {
  const { network, ada, play } = paired();
  play("1-2");
  ada.resign().page.tab.start(undefined, { opponent: "bot" });
  expect(ada.page.tab.connected.value).toHaveLength(1);
  network.flush();
  expect(ada.page.tab.connected.value).toHaveLength(0);
});

test("an imported game goes on in both browsers, and an old export sets nothing back", () => {
  const { network, ada, bob, play } = paired();
  play("1-2 3-4");
  const backup = exportAll(ada.page.tab.profile);
  const phone = new Person(network);
  importAll(phone.page.tab.profile, backup);
  phone.lobby.open(ada.game.id);
  network.flush();

  network.disconnect(phone);
  phone.page.play("8-9");
  play("5-6 7-8");
  phone.reload();
  network.flush();
  phone.page.play("1-9");
  network.flush();
  importAll(ada.page.tab.profile, backup);
  for (const { page } of [ada, bob, phone]) expect(page.head).toBe("1-2 3-4 5-6 7-8 1-9");

  // Of two moves made at the same moment, the one that the friend gets stands.
  play("2-8");
  phone.page.play("3-5");
  ada.page.play("4-6");
  network.flush();
  for (const { page } of [ada, bob, phone]) expect(page.head).toBe("1-2 3-4 5-6 7-8 1-9 2-8 3-5");
});

test("endings that cross are settled alike, though a player has moved on", () => {
  const { network, ada, bob } = paired();
  const { id } = ada.game;
  network.disconnect(bob);
  bob.resign();
  ada.resign().page.tab.start(undefined, { opponent: "bot" });
  network.flush();
  bob.reload();
  network.flush();
  expect([ada.page.tab.profile.archive.get(id).result.by, bob.game.result.by]).toEqual([
    "agreement",
    "agreement",
  ]);
});

test("a stranger's letter unseats nobody in a rematch, nor does an unsound claim anywhere", () => {
  const { network, ada, bob, play } = paired();
  play(`${W} @4`);
  const stranger = publicKeyOf("7".repeat(64));
  ada.act(wantingRematch);
  network.flush();
  bob.act(wantingRematch);
  network.flying = [];
  forge(network, bob, {}, stranger);
  expect(bob.game.seats.X.kind).toBe("here");

  const cy = new Person(network).join(ada.invite());
  network.flying = [];
  forge(network, cy, { round: 5 }, stranger);
  expect(cy.game.seats.O.kind).toBe("here");
});

test("a player's copy outranks a spectator's in an import", () => {
  const { network, ada, link, play } = paired();
  play("1-2");
  const phone = new Person(network).join(link);
  network.flush();
  const [played, watched] = [ada, phone].map(({ page }) => exportAll(page.tab.profile));
  importAll(phone.page.tab.profile, played);
  importAll(ada.page.tab.profile, watched);
  expect([ada.game.seats.X.kind, phone.game.seats.X.kind]).toEqual(["here", "here"]);
  phone.page.device.settle();
  play("3-4");
  phone.page.play("5-6");
  network.flush();
  expect(ada.page.head).toBe("1-2 3-4 5-6");
});

test("a rematch can be offered long after the end", () => {
  const { network, ada, bob, play } = paired();
  play(`${W} @4`);
  ada.page.cursor.change((game) => ({ ...game, changed: 0 }));
  expect(ada.lobby.match.value).toBeUndefined();
  batch(() => ada.act(wantingRematch));
  network.flush();
  expect(bob.game.live.letters.X.rematch).toBeDefined();
});

test("a letter from a clock that was a day ahead gets a new time once that is put right", () => {
  const { ada } = paired();
  const { time } = ada.letter;
  ada.act((game, now) => renamed(game, "Ada", now + 86_400_000));
  expect([ada.letter.name, ada.letter.time < time + 3600]).toEqual(["Ada", true]);
});

test("a link takes a game off the relays, and that can be refused", () => {
  const { ada, bob, play } = paired();
  play("1-2");
  const live = bob.game;
  bob.page.cursor.change(asLinkGame);
  const link = bob.page.play("3-4").send();
  expect(link).not.toContain(ada.game.live.invitation.secret);
  ada.page.visit(link);
  expect([ada.page.head, ada.page.game.seats.O.kind]).toEqual(["1-2 3-4", "link"]);
  ada.page.tab.notice.value.undo();
  expect([ada.page.head, ada.page.game.seats.O.kind]).toEqual(["1-2", "live"]);
  bob.page.cursor.change(() => ({ ...live, changed: live.changed + 1 }));
  play("3-4 5-6");
  ada.page.visit(link);
  expect([ada.page.head, ada.page.game.seats.O.kind]).toEqual(["1-2 3-4 5-6", "live"]);
});

test("an invitation that won't do is refused with its cause", () => {
  const { ada } = paired();
  const many = [...Array(9).keys()].map((port) => `ws://127.0.0.1:${port + 1}`);
  for (const [change, cause] of [
    [{ setup: "classic 21x20 k5:" }, "at most 400 squares"],
    [{ relays: [] }, "needs a relay"],
    [{ relays: many }, "at most 8 relays"],
    [{ relays: ["javascript:1"] }, "not a relay's address"],
    [{ secret: "short" }, "incomplete"],
  ]) {
    const guest = new Person(new Network(), new Device());
    const link = invitationFragment({ ...ada.game.live.invitation, ...change });
    expect(() => guest.join(link)).toThrow(cause);
    expect(guest.page.games).toEqual([]);
  }
});

test("a friend is here until they say otherwise or fall silent, whatever is replayed", () => {
  let now = 1_800_000_000_000;
  const sent = [];
  const presence = new Presence(
    () => now,
    ({ says }) => sent.push(says),
  );
  const beat = (says) => JSON.stringify({ at: now - 300_000, says, seen: 0 });
  const wait = (seconds) => {
    now += seconds * 1000;
    presence.tick();
    return presence.friendHere.value;
  };
  presence.setHere(true);
  expect([wait(60), sent]).toEqual([false, ["hello"]]);
  const hello = beat("hello");
  presence.hear(hello);
  expect([wait(20), sent]).toEqual([true, ["hello", "here", "here"]]);
  expect(wait(20)).toBe(false);
  presence.hear(hello);
  expect(wait(1)).toBe(false);
  presence.hear(beat("here"));
  expect(wait(1)).toBe(true);
  presence.hear(beat("gone"));
  expect(wait(1)).toBe(false);
});
