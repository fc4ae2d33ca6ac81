// Clocks in a live game, over the real transport. The Rust tests cover the arithmetic.

import { expect, test } from "@playwright/test";
import { World } from "./support/relays";

const claimIn = ({ channel, page }) => channel.claimIn(page.device.clock());
const ending = ({ game, page }) => [page.head, game.result?.by, game.result?.winner];

/** Both have moved once, Ada's minute has begun, and Bob's device is five minutes ahead of hers. */
async function started() {
  const world = new World();
  const relay = world.relay();
  const [ada, bob] = await world.pair({ clock: { base: 60, increment: 0 }, bob: { ahead: 300 } });
  ada.page.play("1-2");
  await world.pass(1);
  bob.page.play("3-4");
  await world.pass(1);
  return { world, relay, ada, bob };
}

async function claim(world, { channel }) {
  let outcome: boolean | undefined;
  void channel.claim().then((wasChecked) => (outcome = wasChecked));
  await world.until(() => outcome !== undefined);
  return outcome;
}

test("a player whose time runs out loses, on both screens, and a reload gains none", async () => {
  const { world, ada, bob } = await started();
  await world.pass(40);
  await ada.reload();
  expect(await world.until(() => bob.game.result)).toBeCloseTo(19.5, -0.5);
  expect([ending(ada), ending(bob)]).toEqual(Array(2).fill(["1-2 3-4", "time", "O"]));
});

test("closing the tab is no escape", async () => {
  const { world, ada, bob } = await started();
  world.disconnect(ada);
  await world.pass(140);
  await claim(world, bob);
  expect(bob.game.result).toBeUndefined();
  expect(await world.until(() => claimIn(bob) === 0)).toBeLessThan(11);
  await claim(world, bob);
  await ada.reload();
  await world.pass(5);
  expect([ending(ada), ending(bob)]).toEqual(Array(2).fill(["1-2 3-4", "time", "O"]));
});

test("a player whose own connection has dropped can't claim, and loses no time by it", async () => {
  const { world, ada, bob } = await started();
  bob.online = false;
  world.cutSockets(bob);
  ada.page.play("5-6");
  await world.pass(600);
  expect([claimIn(bob), await claim(world, bob)]).toEqual([undefined, false]);
  bob.online = true;
  await world.until(() => bob.page.head === "1-2 3-4 5-6");
  await world.pass(1);
  expect([claimIn(ada) > 140_000, bob.game.result]).toEqual([true, undefined]);
});

test("a claim first asks the relay for a move that a dead socket has missed", async () => {
  const { world, relay, ada, bob } = await started();
  // The socket answers probes, but the relay has forgotten what was asked on it.
  for (const socket of relay.sockets) if (socket.person === bob) socket.filters.clear();
  ada.page.play("5-6");
  await world.until(() => claimIn(bob) === 0);
  await claim(world, bob);
  expect(ending(bob)).toEqual(["1-2 3-4 5-6", undefined, undefined]);
});

test("after a relay was down for both, the first to come back must wait for the other", async () => {
  const { world, relay, ada, bob } = await started();
  relay.isDown = true;
  ada.page.play("5-6");
  await world.pass(900);
  relay.isDown = false;
  bob.nostr.check();
  await world.until(() => {
    expect(claimIn(bob)).not.toBe(0);
    return bob.page.head === "1-2 3-4 5-6";
  });
  expect([ada.game.result, bob.game.result]).toEqual([undefined, undefined]);
});
