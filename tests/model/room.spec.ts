// Who gets into a room, what the host leads them through, and what is kept.

import { expect, test } from "@playwright/test";
import { ROOM_LIFE_MILLIS } from "../../www/src/model/room";
import { openAnything } from "../../www/src/model/storage/transfer";
import { BoardState } from "../../www/src/modes/board-state";
import { newKey, publicKeyOf } from "../../www/src/platform/nostr/keys";
import { lobbyTopic, privateTopic, readRoomLink } from "../../www/src/room/invitation";
import { MAX_MEMBERS, MAX_RECORD } from "../../www/src/room/messages";
import { generatedName, grantedName } from "../../www/src/room/names";
import { barsOf, pooled, trialOfDraw } from "../../www/src/room/trials";
import { Device, fixture } from "./support/device";
import { Classroom } from "./support/room";

const STEP = { kind: "step", index: 1, stage: "asking" };

test("everyone gets a name of their own, which they or the host may change", async () => {
  const room = await Classroom.of(3);
  const [ada, bob, cy] = room.pupils;
  expect(new Set(room.teacher.names).size).toBe(3);
  const generated = cy.name;
  ada.room.rename("  Ada\u202e ");
  await room.pass(1);
  bob.room.rename("ada");
  cy.room.rename("Easy bot");
  await room.pass(1);
  expect(room.pupils.map(({ name }) => name)).toEqual(["Ada", "ada (2)", generated]);

  room.host.rename(room.teacher.keyOf(bob), "Bob");
  bob.room.rename("Rude");
  await room.pass(1);
  await room.teacher.reload();
  await room.pass(2);
  expect([bob.name, room.teacher.names]).toEqual(["Bob", ["Ada", "Bob", generated]]);
});

test("a full room's names all differ, and none is invisible", () => {
  const names = [];
  while (names.length < MAX_MEMBERS) names.push(generatedName("00", names));
  expect(new Set(names).size).toBe(MAX_MEMBERS);
  expect(["", "\u200b", "you"].map((wish) => grantedName(wish, []))).toEqual(
    Array(3).fill(undefined),
  );
});

test("a removed pupil can't come back while the room is locked, but the others can", async () => {
  const room = await Classroom.of(2);
  const [ada, bob] = room.pupils;
  room.host.lock(true);
  room.host.remove(room.teacher.keyOf(bob));
  await room.pass(1);
  expect([bob.room.exit.value, bob.stored]).toEqual(["removed", []]);

  await Promise.all([ada.reload(), bob.reload(), room.teacher.reload()]);
  // A changed page would knock all the same.
  bob.room.lobby.send(() => ({ knock: true }));
  await room.pass(5);
  expect([bob.room.door.value, bob.name]).toEqual(["locked", undefined]);
  expect(room.teacher.names).toEqual([ada.name]);
  room.host.lock(false);
  await room.until(() => bob.name);
});

test("a room takes 100 members over a relay's 20 subscriptions, and turns the next away", async () => {
  const room = await Classroom.of(0);
  const keys = Array.from({ length: MAX_MEMBERS - 1 }, () => publicKeyOf(newKey()));
  for (const key of keys) room.host.lobby.listener.onMessage({ knock: true }, key);
  const last = await room.arrive();
  await room.until(() => last.name);
  const late = await room.arrive();
  await room.pass(2);
  expect([room.teacher.names.length, late.room.door.value]).toEqual([MAX_MEMBERS, "full"]);
  expect([room.host.isAllPosted, room.host.reach.value]).toEqual([true, "up"]);
});

test("with the link, a pupil can neither give the host's word nor speak for another", async () => {
  const room = await Classroom.of(2);
  const [ada, eve] = room.pupils;
  const [{ invitation, key }, name] = [eve.room.state.value, ada.name];
  const post = (topic, says) => {
    const ignore = () => undefined;
    const listener = new Proxy({}, { get: () => ignore });
    const body = JSON.stringify({ counter: Number.MAX_SAFE_INTEGER, says });
    eve.nostr.open(topic, listener).post({ body, away: false }, true);
  };
  // She is even given Ada's topic, which the link doesn't lead to.
  const adas = { ...privateTopic(invitation, ada.room.state.value.key, invitation.host), key };
  post(adas, { status: "removed" });
  post(
    { ...adas, key: newKey() },
    { wish: "Rude", asks: 0, throttled: 0, activity: 0, trials: [], ready: false },
  );
  post(lobbyTopic(invitation, key), { door: "closed" });
  const late = await room.arrive();
  await room.pass(3);
  expect([ada.room.exit.value, ada.name, !!late.name]).toEqual([undefined, name, true]);
  expect(room.server.log.some(({ event }) => JSON.stringify(event).includes(name))).toBe(false);
});

test("answers count until the answer is shown, through reloads, and only for their own step", async () => {
  const room = await Classroom.of(3);
  const [ada, bob, cy] = room.pupils;
  const answers = () => room.host.members.value.map(({ answer }) => answer);
  room.host.lead(STEP);
  await room.pass(1);
  ada.room.answer(0);
  ada.room.answer(2);
  bob.room.answer(1);
  await Promise.all([bob.reload(), room.teacher.reload()]);
  await room.pass(2);
  room.host.setStage("answer");
  cy.room.answer(2);
  await room.pass(1);
  expect([answers(), cy.view.activity.stage]).toEqual([[2, 1, undefined], "answer"]);

  room.host.lead({ ...STEP, index: 2 });
  const late = await room.arrive();
  await room.pass(2);
  expect([answers(), late.view.activity.index]).toEqual([Array(4).fill(undefined), 2]);

  // A step that was left by accident is found as it was.
  room.host.lead(STEP);
  await room.pass(1);
  expect([answers().slice(0, 2), ada.view.answer, ada.view.activity.stage]).toEqual([
    [2, 1],
    2,
    "answer",
  ]);
});

test("an old message from a relay that lags behind undoes no answer", async () => {
  const room = await Classroom.of(1);
  const [ada] = room.pupils;
  const old = [...room.server.kept];
  room.host.lead(STEP);
  await room.pass(1);
  ada.room.answer(1);
  for (const [place, event] of old) room.server.kept.set(place, event);
  await ada.reload();
  await room.pass(2);
  expect(ada.room.state.value.answer).toBe(1);
});

test("a relay with a high limit is not held to the few events of the strictest", async () => {
  const room = await Classroom.of(4);
  room.server.limit = 40;
  for (let index = 0; !room.host.wasThrottled.value; index++) {
    room.host.lead({ ...STEP, index });
    await room.pass(1);
  }
  await room.pass(130);
  room.host.lead({ kind: "tutorial" });
  await room.until(() => room.pupils.every(({ view }) => view.activity.kind === "tutorial"), 1);
});

test("the class's flips are pooled, each once, beside the exact odds", async () => {
  const room = await Classroom.of(3);
  const loop = "quantum 3x3 k3 chance: 1-2 4-5 2-5 1-4";
  room.host.lead(STEP);
  await room.pass(1);
  for (const [at, pupil] of room.pupils.entries()) {
    for (const draw of ["a", "a", "b"].slice(0, at + 1))
      pupil.room.addResults(trialOfDraw(loop, at ? "@4" : "@1"), draw);
  }
  await room.pass(1);
  await Promise.all([room.pupils[2].reload(), room.teacher.reload()]);
  await room.pass(2);
  for (const index of [2, 1]) room.host.lead({ ...STEP, index });
  await room.pass(1);
  room.pupils[0].room.addResults(trialOfDraw(loop, "@1"), "c");
  await room.pass(1);
  const [pool] = pooled(room.host.trials.value);
  expect(pool.bars.map(({ square, exact, count }) => [square, exact, count])).toEqual([
    [1, 0.5, 2],
    [4, 0.5, 3],
  ]);
});

test("measurements are counted in the order of their bars, and nonsense is left out", () => {
  for (const [record, kind] of [
    ["1-2 4-5 2-5", "measure"],
    ["wave: 5-6 4-5 5-6", "measure"],
    ["wave: 5-6 4-5 5-6", "measureFirst"],
  ]) {
    const board = new BoardState();
    board.load(record);
    if (board.view.value.wave) board.experiment(10_000, kind === "measureFirst");
    else board.measure(10_000);
    const trial = { ...board.measured.value, kind };
    const [pool, ...others] = pooled([trial, { ...trial, counts: [1] }, { ...trial, record: "?" }]);
    expect([pool.of, others]).toEqual([10_000, []]);
    // That is ten standard deviations.
    for (const { exact, count } of pool.bars) expect(count / pool.of).toBeCloseTo(exact, 1);
  }
  const due = "wave 3x3 k3 q3: 1-2 3-4 5-6 7-8 9";
  const { counts } = trialOfDraw(due, "@X-O-X-O-X");
  const found = barsOf({ record: due, kind: "measure" }).filter((_, at) => counts[at]);
  expect(found.map(({ square }) => square)).toEqual([1, 3, 5, 7]);
});

test("the longest position that is taken arrives, and a longer one is refused", async () => {
  const room = await Classroom.of(1);
  const record = "x".repeat(MAX_RECORD);
  expect(() => room.host.lead({ kind: "position", record: `${record}x` })).toThrow(
    "too many moves",
  );
  room.host.lead({ kind: "position", record });
  await room.until(() => room.pupils[0].view.activity.record === record, 2);
});

test("the host is told at once when a relay limits the class", async () => {
  const room = await Classroom.of(4);
  room.server.limit = 6;
  room.host.lead(STEP);
  expect(await room.until(() => room.host.wasThrottled.value)).toBeLessThan(1);
  await room.until(() => room.pupils.every(({ view }) => view.activity.kind === "step"));
});

test("the host also hears of a limit that only a pupil has met", async () => {
  const room = await Classroom.of(1);
  const [ada] = room.pupils;
  const key = room.teacher.keyOf(ada);
  room.server.refuse = ({ pubkey }) => (pubkey === key ? "rate-limited: slow down" : undefined);
  ada.room.rename("Ada");
  await room.pass(5);
  room.server.refuse = () => undefined;
  await room.until(() => ada.name === "Ada");
  expect(room.host.wasThrottled.value).toBe(true);
});

test("the latest tab to open a room runs it, and the other writes no more", async () => {
  const room = await Classroom.of(1);
  const [first] = room.pupils;
  const second = await room.arrive(first.page.device);
  await room.pass(2);
  first.room.rename("Old tab");
  await room.pass(1);
  expect([first.room.store.isElsewhere.value, second.room.store.isElsewhere.value]).toEqual([
    true,
    false,
  ]);
  expect(room.teacher.names).toEqual([second.name]);
  expect(`${second.stored}${second.name}`).not.toContain("Old tab");
});

test("once a room is closed, all that is left is each pupil's own games, with no name", async () => {
  const room = await Classroom.of(2);
  const names = room.teacher.names;
  const pair = await room.startArena();
  await room.play(pair, "1 4");
  await room.pass(1);
  room.host.close();
  await room.pass(2);
  expect([room.teacher.stored, await room.teacher.page.games()]).toEqual([[], []]);
  for (const pupil of pair) {
    const games = await pupil.page.games();
    expect(games.map(({ record, result }) => [record, result.by])).toEqual([
      ["classic 3x3 k3: 1 4", "stopped"],
    ]);
    const kept = JSON.stringify([await pupil.page.device.rows(), [...pupil.page.device.stored]]);
    expect([pupil.stored, names.filter((name) => kept.includes(name))]).toEqual([[], []]);
  }
});

test("a room that nobody closes is deleted after a week without use", async () => {
  const room = await Classroom.of(1);
  for (const person of [room.teacher, ...room.pupils]) {
    const { device } = person.page;
    person.close();
    device.clock = () => room.time + ROOM_LIFE_MILLIS - 60_000;
    await device.open();
    expect(person.stored).not.toEqual([]);
    device.clock = () => room.time + ROOM_LIFE_MILLIS + 1;
    await device.open();
    expect(person.stored).toEqual([]);
  }
});

test("a room's link opens amid chat, and is refused if it is cut anywhere", async () => {
  const { link } = (await Classroom.of(0)).teacher;
  const page = await new Device().open();
  await openAnything(page.tab, `Join us: https://example.org/qttt/${link}.`);
  expect(page.tab.screen.value).toEqual({ kind: "room", role: "member", link });
  for (let length = 1; length < link.length; length++)
    expect(() => readRoomLink(link.slice(0, length))).toThrow("incomplete");
});

test("a room and its games, as version 3 stores them, open whole", async () => {
  const { teacher, host } = await Classroom.of(0, JSON.parse(fixture("saved-v3-room.json")));
  expect(teacher.standings).toEqual(["Ada 1", "Bob 0"]);
  const records = teacher.played.map((entry) => host.games.gameOf(entry).summary.value.record);
  expect(records.slice(0, 1)).toEqual(["classic 3x3 k3: 1 4 2 5 3"]);
  expect([records.length, host.games.isAnyRunning]).toEqual([3, true]);
});
