// Clocks in a live game, over the real transport. The Rust tests cover the arithmetic.

import { expect, test } from "@playwright/test";
import { friendsFragment, ownSeatFragment } from "../../www/src/seats/live/links";
import { Person } from "./support/network";
import { World } from "./support/relays";

const claimIn = ({ channel, page }) => channel.clock.claimIn(page.device.clock());
const secondsOf = ({ page }, side) =>
  page.cursor.model.clocks(page.device.clock()).left[side] / 1000;
/** A count of the friend's time starts at the next tick, and so may be up to a second behind. */
const about = (seconds) => expect.closeTo(seconds, -0.3);
const ending = ({ game, page }) => [page.head, game.result?.by, game.result?.winner];

/** Both have moved once, Ada's minute has begun, and Bob's device is five minutes ahead of hers. */
async function started(relays = 1) {
  const world = new World();
  const [relay, second] = Array.from({ length: relays }, () => world.relay());
  const [ada, bob] = await world.pair({ clock: { base: 60, increment: 0 }, bob: { ahead: 300 } });
  ada.page.play("1-2");
  await world.pass(1);
  bob.page.play("3-4");
  await world.pass(1);
  return { world, relay, second, ada, bob };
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
  await world.pass(170);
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
  expect([claimIn(ada) > 170_000, bob.game.result]).toEqual([true, undefined]);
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

test("a claim waits for a relay that the claimant has lost, since the move may be there", async () => {
  const { world, relay, second, ada, bob } = await started(2);
  relay.refuse = () => "blocked: no";
  bob.online = false;
  for (const socket of second.sockets) socket.isDead ||= socket.person === bob;
  ada.page.play("5-6");
  await world.until(() => claimIn(bob) === 0);
  expect([await claim(world, bob), bob.game.result]).toEqual([false, undefined]);
});

test("a move that a busy relay holds up for over a minute arrives before a claim can be made", async () => {
  const { world, relay, ada, bob } = await started();
  await world.pass(55);
  const until = world.time + 70_000;
  relay.refuse = () => (world.time < until ? "rate-limited: slow down" : undefined);
  ada.page.play("5-6");
  await world.until(() => claimIn(bob) === 0 || bob.page.head === "1-2 3-4 5-6");
  expect(bob.page.head).toBe("1-2 3-4 5-6");
});

test("setting a device's clock costs its player no time, and brings no claim nearer", async () => {
  const { world, ada, bob } = await started();
  await world.pass(9);
  ada.page.device.ahead += 600;
  bob.page.device.ahead += 600;
  await world.pass(10);
  expect([secondsOf(ada, "X"), secondsOf(bob, "X"), ada.game.result]).toEqual([
    about(40),
    about(40),
    undefined,
  ]);
});

for (const isLeftOpen of [true, false]) {
  test(`a seat that moves in mid-turn keeps its time, with the old tab ${isLeftOpen ? "open" : "closed"}`, async () => {
    const { world, ada, bob } = await started();
    await world.pass(29);
    world.disconnect(isLeftOpen ? bob : ada);
    const phone = await (await world.person({ ahead: -200 })).join(ownSeatFragment(ada.live));
    expect(phone.game.live.arriving).toBe(true);
    await world.pass(5);
    expect(secondsOf(phone, "X")).toEqual(about(25));
  });
}

test("whoever is handed a seat again gets that seat's time", async () => {
  const { world, ada, bob } = await started();
  await world.pass(39);
  ada.page.play("5-6");
  await world.pass(1);
  world.disconnect(ada);
  bob.games.act((model) => model.handOutSeat());
  const phone = await (await world.person()).join(friendsFragment(bob.live));
  await world.pass(2);
  expect([secondsOf(phone, "X"), secondsOf(bob, "X")]).toEqual([about(20), about(20)]);
});

test("a second tab adds no event to a move", async () => {
  const { world, relay, ada, bob } = await started();
  await Person.on(world, ada.page.device);
  await world.pass(2);
  const counts = [];
  for (const [index, action] of ["5-6", "7-8", "1-9", "2-3", "4-5"].entries()) {
    const before = relay.log.length;
    [ada, bob][index % 2].page.play(action);
    await world.pass(3);
    counts.push(relay.log.length - before);
  }
  // The first move shows which tab is in use.
  expect(counts.slice(1)).toEqual([2, 2, 2, 2]);
});
