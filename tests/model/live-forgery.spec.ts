// Forged and replayed messages in a live game. The Rust tests cover what a message may claim.

import { expect, test } from "@playwright/test";
import { publicKeyOf } from "../../www/src/platform/nostr/keys";
import { topicSecret } from "../../www/src/seats/live/invitation";
import { W } from "./support/device";
import { Person, paired } from "./support/network";

const SETUP = "quantum 3x3 k3:";
const STRANGER = publicKeyOf("7".repeat(64));

/** Sends a message under someone's key, as a changed copy of the page could. */
async function forge(network, { page, live }, change, author = publicKeyOf(live.privateKey)) {
  const own = JSON.parse(page.cursor.model.message());
  const { friend = own.friend, ...seat } = change;
  const message = {
    ...own,
    friend,
    seat: { ...own.seat, counter: own.seat.counter + 100, ...seat },
  };
  const body = typeof change === "string" ? change : JSON.stringify(message);
  network.inject({ secret: topicSecret(live.invitation), author, body, time: 2_000_000_000 });
  await network.flush();
}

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
    for (const digit of ["0", "f"]) {
      await forge(network, ada, { friend: { status: "confirmed", key: digit.repeat(64) } });
    }
    expect(bob.json).toEqual(before);
  });
});

test("a stranger's message unseats nobody in a rematch, nor does an unsound claim anywhere", async () => {
  const { network, ada, bob, play } = await paired();
  await play(`${W} @4`);
  ada.games.wantRematch();
  await network.flush();
  bob.games.wantRematch();
  await bob.page.settled();
  network.flying = [];
  await forge(network, bob, {}, STRANGER);
  expect(bob.game.seats.X.kind).toBe("here");

  const cy = await (await Person.on(network)).join(await ada.invite());
  network.flying = [];
  const seat = { counter: 1, name: "", round: 5, line: SETUP, resigned: false, over: false };
  const secret = topicSecret(cy.live.invitation);
  network.inject({ secret, author: STRANGER, body: JSON.stringify({ side: "O", seat }), time: 1 });
  network.reconnectAll();
  await network.flush();
  expect(cy.game.seats.O.kind).toBe("here");
});
