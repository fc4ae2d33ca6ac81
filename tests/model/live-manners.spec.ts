// How the page treats relays, and what it says of them.

import { expect, test } from "@playwright/test";
import { obstacleTo } from "../../www/src/platform/nostr/obstacles";
import { causeOf } from "../../www/src/seats/live/reach";
import { W } from "./support/device";
import { World } from "./support/relays";

const HOUR = 3600;
const isHere = ({ channel }) => channel.presence.friendHere.value;
const reportOf = ({ channel }) => channel.relays.value[0];

/** Has whoever is to act think for so many seconds and play. Returns how long each action took to arrive. */
async function play(world, [ada, bob], actions, thinking = 3, watch = () => {}) {
  const delays = [];
  for (const action of actions.split(" ")) {
    await world.pass(thinking);
    const [mover, other] = ada.game.turn === "X" ? [ada, bob] : [bob, ada];
    mover.page.play(action);
    delays.push(await world.until(() => watch(mover) ?? other.page.head === mover.page.head));
  }
  return delays;
}

test("a move costs two events, and an idle device sends at most one a minute", async () => {
  const world = new World();
  const relay = world.relay();
  const people = await world.pair();
  expect([relay.log.length, ...people.map(isHere)]).toEqual([3, true, true]);
  await play(world, people, "1-2 3-4 5-6 7-8", 50);
  await world.pass(1);
  expect(relay.log).toHaveLength(3 + 2 * 4);

  const since = world.time;
  for (let minute = 0; minute < 10; minute++) {
    await world.pass(60);
    expect(people.map(isHere)).toEqual([true, true]);
  }
  for (const person of people) {
    const times = relay.log
      .filter((it) => it.person === person && it.at > since)
      .map(({ at }) => at);
    expect(Math.min(...times.slice(1).map((at, index) => at - times[index]))).toBeGreaterThan(
      60_000,
    );
  }
});

test("a friend who vanishes is away within 150 s, and is then sent almost nothing", async () => {
  const world = new World();
  const relay = world.relay();
  const [ada, bob] = await world.pair();
  world.disconnect(bob);
  expect(await world.until(() => !isHere(ada))).toBeLessThanOrEqual(150);
  await world.pass(5);
  const since = world.time;
  await world.pass(600);
  expect(relay.countFrom(ada, since)).toBe(0);

  await bob.reload();
  expect(await world.until(() => isHere(ada) && isHere(bob))).toBeLessThan(2);
  expect(relay.countFrom(bob, since)).toBe(1);
});

test("a restless friend draws no more than a signal a minute, on average, from either device", async () => {
  const world = new World();
  const relay = world.relay();
  const [ada, bob] = await world.pair();
  const since = world.time;
  for (let turn = 0; turn < 120; turn++) {
    bob.page.tab.visible.value = turn % 2 === 1;
    await world.pass(5);
  }
  for (const person of [ada, bob]) expect(relay.countFrom(person, since)).toBeLessThanOrEqual(13);
  await world.until(() => isHere(ada) && isHere(bob), 65);
});

for (const thinking of [1, 5, 20]) {
  test(`at 6 events a minute a game with ${thinking} s a move ends, with no ban`, async () => {
    const world = new World();
    const relay = world.relay({ limit: 6 });
    const people = await world.pair();
    const reaches = new Set();
    const watch = ({ channel }) => void reaches.add(channel.reach.value);
    const delays = await play(world, people, `${W} @4`, thinking, watch);
    await world.pass(120);
    expect(people.map(({ game }) => game.result.winner)).toEqual(["X", "X"]);
    expect(relay.violations).toBeLessThanOrEqual(4);
    expect(Math.max(...delays) > 1).toBe(reaches.has("waiting"));
    expect(reaches).not.toContain("down");
    const waits = delays.map(Math.round).join(", ");
    if (process.env.QTTT_FIGURES)
      console.log(`${relay.log.length} events, ${relay.violations} refused; ${waits} s`);
  });
}

test("a long fast game at that limit is never banned, and a second relay spares it any wait", async () => {
  const moves = Array.from({ length: 30 }, (_, move) => `${move + 1}-${move + 2}`).join(" ");
  for (const hasSecond of [false, true]) {
    const world = new World();
    const relay = world.relay({ limit: 6 });
    if (hasSecond) world.relay();
    const delays = await play(world, await world.pair({ setup: "quantum 6x6 k6:" }), moves, 1);
    expect(relay.violations).toBeLessThanOrEqual(4);
    if (hasSecond) expect(Math.max(...delays)).toBeLessThan(1);
  }
});

for (const reason of [
  "blocked: no",
  "restricted: members only",
  "pow: difficulty 0 is less than 28",
]) {
  test(`"${reason}" is told as a refusal, and the relay is left alone`, async () => {
    const world = new World();
    const refusing = world.relay({ refuse: () => reason, namesEventInRefusal: reason < "p" });
    world.relay();
    const people = await world.pair();
    await play(world, people, `${W} @4`, 30);
    expect(reportOf(people[0])).toEqual({ url: refusing.url, state: "refused", reason });
    expect(people.map((person) => refusing.countFrom(person))).toEqual([1, 1]);

    refusing.refuse = () => undefined;
    const waits = [];
    for (const person of people) {
      await world.until(() => reportOf(person).state === "accepted", 900);
      const [first, second] = refusing.log.filter((entry) => entry.person === person);
      waits.push(second.at - first.at);
    }
    expect(Math.min(...waits)).toBeGreaterThan(600_000);
    expect(Math.abs(waits[0] - waits[1])).toBeGreaterThan(1000);
  });
}

test("a relay that refuses only signals is still sent moves", async () => {
  const world = new World();
  world.relay({ refuse: ({ kind }) => (kind < 30_000 ? "blocked: kind not allowed" : undefined) });
  const people = await world.pair();
  expect(Math.max(...(await play(world, people, "1-2 3-4", 100)))).toBeLessThan(1);
});

test("a slow answer closes no socket, and holds up no move", async () => {
  const world = new World();
  const relay = world.relay({ answerSeconds: 25 });
  const people = await world.pair();
  expect(Math.max(...(await play(world, people, "1-2 3-4 5-6", 2)))).toBeLessThan(1);
  await world.pass(300);
  expect([relay.sockets.length, reportOf(people[0]).state]).toEqual([2, "accepted"]);
});

test("on returning to the page, play resumes within 5 s though the socket has died", async () => {
  const world = new World();
  const relay = world.relay();
  const [ada, bob] = await world.pair();
  bob.nostr.check();
  await world.pass(5);
  expect(relay.sockets).toHaveLength(2);

  world.cutSockets(bob);
  ada.page.play("1-2");
  await world.pass(5);
  bob.nostr.check();
  expect(await world.until(() => bob.page.head === "1-2")).toBeLessThan(2);
  await world.pass(1);
  // A socket that dies while the page is in view is found by the next move.
  world.cutSockets(bob);
  bob.page.play("3-4");
  expect(await world.until(() => ada.page.head === "1-2 3-4")).toBeLessThan(25);
});

test("a relay that has lost the game is sent it again, and one that has it is not", async () => {
  const world = new World();
  const relay = world.relay();
  const people = await world.pair();
  await play(world, people, "1-2");
  const messages = () => relay.log.filter(({ event }) => event.kind >= 30_000).length;
  await world.pass(1);
  const before = messages();
  await people[0].reload();
  await world.pass(5);
  expect(messages()).toBe(before);
  relay.kept.clear();
  await people[0].reload();
  await world.pass(5);
  expect([messages(), relay.kept.size]).toEqual([before + 1, 1]);
});

for (const [who, ahead, hosted] of [
  ["ada", 2 * HOUR, true],
  ["bob", 2 * HOUR, false],
  ["ada", -2 * HOUR, false],
  ["bob", -2 * HOUR, false],
]) {
  test(`${who}'s clock is ${ahead / HOUR} hours ahead, which is named, and nobody is away`, async () => {
    const world = new World();
    const relay = world.relay();
    const people = await world.pair({ [who]: { ahead, hosted } });
    await play(world, people, "1-2 3-4");
    for (let minute = 0; minute < 6; minute++) {
      await world.pass(60);
      expect(people.map(isHere)).toEqual([true, true]);
    }
    const named = people.map((person) => !!reportOf(person).clockCorrected);
    expect(named).toEqual([who === "ada", who === "bob"]);
    const since = world.time;
    await play(world, people, "5-6 7-8");
    for (const { event, at, refusal } of relay.log.filter(({ at }) => at > since)) {
      expect([Math.abs(event.created_at - at / 1000) < 900, refusal]).toEqual([true, undefined]);
    }
  });
}

test("with nothing to tell the time by, a wrong clock is the cause given, until it is put right", async () => {
  const world = new World();
  const relay = world.relay();
  const ada = await world.person({ ahead: 24 * HOUR });
  await ada.invite(undefined, "X", { relays: [relay.url] });
  await world.pass(30);
  expect([ada.channel.reach.value, causeOf(ada.channel.relays.value)]).toEqual([
    "down",
    "wrongClock",
  ]);
  ada.page.device.ahead = 0;
  await world.until(() => reportOf(ada).state === "accepted", 100);
});

test("a relay that is down is tried ever less often", async () => {
  const world = new World();
  const relay = world.relay({ isDown: true });
  const ada = await world.person();
  await ada.invite(undefined, "X", { relays: [relay.url] });
  await world.pass(120);
  const early = relay.sockets.length;
  await world.pass(600);
  expect([reportOf(ada).state, early < 25, relay.sockets.length - early < 16]).toEqual([
    "unreachable",
    true,
    true,
  ]);
});

test("what keeps a socket from opening is named", () => {
  for (const [page, relay, obstacle, isOnline = true] of [
    ["https://example.org", "wss://relay.example", "unreachable"],
    ["https://example.org", "wss://relay.example", "offline", false],
    ["https://example.org", "ws://192.168.1.5", "insecure"],
    ["https://example.org", "wss://10.0.0.7:8080", "local"],
    ["https://example.org", "ws://localhost:8080", "local"],
    ["http://example.org", "ws://school.local", "local"],
    ["http://example.org", "ws://[fd00::1]", "local"],
    ["http://example.org", "ws://172.32.0.1", "unreachable"],
    ["http://192.168.1.5:8080", "ws://192.168.1.5:8080", "unreachable"],
    ["file:///index.html", "ws://127.0.0.1:1", "unreachable", false],
  ]) {
    expect(obstacleTo(new URL(relay), new URL(page), isOnline), relay).toBe(obstacle);
  }
});
