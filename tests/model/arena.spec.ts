// Whole arenas in simulated time, over the page's real transport.

import { expect, test } from "@playwright/test";
import { readRecords } from "../../www/src/generated/engine";
import { isLiveNow } from "../../www/src/model/game";
import { MAX_CONTENT } from "../../www/src/platform/nostr/events";
import { gameRecords, standingsCsv, textCell } from "../../www/src/room/results";
import { Classroom, RULES } from "./support/room";

/** Every pupil has each of their games as the host has it, and the host's standings. */
async function expectAgreement({ teacher, host, pupils }) {
  const rows = host.standings.value.map(({ key, rank, points }) => ({
    rank,
    name: host.nameOf(key),
    points,
  }));
  const facts = ({ id, record, result }) => [id, record, result.by, result.points];
  for (const pupil of pupils) {
    const key = teacher.keyOf(pupil);
    const theirs = teacher.played.filter(({ players }) => Object.values(players).includes(key));
    const expected = theirs.map((entry) => facts(host.games.gameOf(entry).summary.value));
    expect((await pupil.page.games()).map(facts).sort()).toEqual(expected.sort());
    const { leaders, own } = pupil.view.arena;
    expect([leaders, own]).toEqual([
      rows.slice(0, 5),
      rows.find(({ name }) => name === pupil.name),
    ]);
  }
}

const isOver = (room) => () => room.pupils.every(({ view }) => view?.arena?.state === "over");

for (const setup of ["quantum 3x3 k3:", "quantum 3x3 k3 chance:", "wave 3x3 k3 q3:"]) {
  test(`three pupils and the bot play an arena of ${setup}`, async () => {
    const room = await Classroom.of(3);
    room.host.startArena({ ...RULES, setup, minutes: 0.5 });
    await room.playUntil(isOver(room));
    await expectAgreement(room);
    const { played } = room.teacher;
    expect(played.filter(({ result }) => result.by !== "play")).toEqual([]);
    expect(played.some(({ players }) => !players.X || !players.O)).toBe(true);
  });
}

test("a move costs two events, and has no hints", async () => {
  const room = await Classroom.of(2);
  const pair = await room.startArena();
  await room.pass(1);
  const before = room.server.log.length;
  await room.play(pair, "1 4 2 5");
  await room.pass(1);
  expect([room.server.log.length - before, isLiveNow(pair[0].game)]).toEqual([8, true]);
});

test("a pupil who never moves forfeits, and is not paired again until they ask", async () => {
  const room = await Classroom.of(2);
  const [idle, keen] = await room.startArena();
  expect(await room.until(() => keen.game.result)).toBeLessThan(31);
  await room.playUntil(() => room.teacher.played.length === 3, [keen]);
  expect([idle.game.result.by, (await idle.page.games()).length]).toEqual(["forfeit", 1]);
  idle.room.rest(false);
  await room.playUntil(() => !idle.game.result, [keen]);
});

test("a phone that is asleep gets no game, and a late joiner does", async () => {
  const room = await Classroom.of(2);
  const [asleep, awake] = room.pupils;
  asleep.page.tab.visible.value = false;
  room.host.startArena(RULES);
  const late = await room.arrive();
  await room.until(() => late.game && awake.game);
  expect([late.game.id, asleep.game]).toEqual([awake.game.id, undefined]);
});

test("a pupil can't move in another's game, for their opponent, or report a result", async () => {
  const room = await Classroom.of(4);
  const [x, o] = await room.startArena();
  const outsider = room.pupils.find((pupil) => pupil !== x && pupil !== o);
  for (const pupil of [o, outsider]) {
    const game = { id: x.game.id, from: 0, actions: ["5"], resigns: pupil === outsider };
    const ruling = { by: "time", winner: "O" };
    const said = pupil.room.channel.latest.compose();
    pupil.room.channel.send(() => ({ ...said, game: { ...game, ruling }, finished: game.id }));
  }
  await room.pass(10);
  const { record, result } = room.host.games.gameOf(room.teacher.played[0]).summary.value;
  expect([record, result, room.teacher.played.length]).toEqual([RULES.setup, undefined, 2]);
});

test("the host's clock settles a game, and a move that was too late is only a variation", async () => {
  const room = await Classroom.of(2);
  const pair = await room.startArena({ clock: { base: 10, increment: 0 }, minutes: 0.1 });
  await room.play(pair, "1 4 2 5");
  await room.until(() => pair[0].isToAct);
  room.cutSockets(pair[0]);
  pair[0].online = false;
  pair[0].page.play("3");
  await room.until(() => pair[1].game.result);
  pair[0].online = true;
  await room.until(isOver(room));
  await expectAgreement(room);
  expect([pair[0].game.result.by, pair[0].page.tree]).toEqual(["time", "1 4 2 5 3"]);
});

const OUTAGES = {
  "the host reloads": (room) => room.teacher.reload(),
  "the mover reloads before the move is sent": (_, mover) => mover.reload(),
  "the host's lid is closed for five minutes": async (room) => {
    room.teacher.close();
    await room.pass(300);
    await room.teacher.reload();
  },
  "the host's socket dies unnoticed": (room) => room.cutSockets(room.teacher),
  "the host reloads, since its socket has died": async (room) => {
    room.cutSockets(room.teacher);
    await room.pass(15);
    await room.teacher.reload();
  },
  "the host is the first to find the relay again": async (room) => {
    room.server.stop();
    await room.pass(200);
    room.server.isDown = false;
    room.teacher.nostr.check();
  },
  "the relay is down for two minutes, and forgets all": async (room) => {
    room.server.stop();
    room.server.kept.clear();
    await room.pass(120);
    room.server.isDown = false;
  },
};

for (const [name, interrupt] of Object.entries(OUTAGES)) {
  test(`no move, point or time is lost if ${name}`, async () => {
    const room = await Classroom.of(2);
    const pair = await room.startArena({ clock: { base: 10, increment: 0 }, minutes: 0.1 });
    await room.play(pair, "1 4 2");
    await room.pass(1);
    await room.play(pair, "5");
    await interrupt(room, pair[1]);
    await room.play(pair, "3");
    await room.until(isOver(room));
    await expectAgreement(room);
    expect([pair[1].game.record, pair[1].game.result.by]).toEqual([
      `${RULES.setup} 1 4 2 5 3`,
      "play",
    ]);
    expect(room.teacher.standings).toEqual([`${pair[0].name} 1`, `${pair[1].name} 0`]);
  });
}

test("a phone that wakes shows the time that is really left", async () => {
  const room = await Classroom.of(2);
  const pair = await room.startArena();
  await room.play(pair, "1");
  await room.pass(1);
  pair[0].close();
  await room.play([pair[1]], "4");
  await room.pass(20);
  await pair[0].reload();
  await room.pass(1);
  expect(pair[0].page.cursor.model.clocks(room.time).left.X / 1000).toBeCloseTo(39, 0);
});

test("a long game with the longest names fits in messages, and comes back if it was lost", async () => {
  const room = await Classroom.of(5);
  for (const [at, pupil] of room.pupils.entries()) pupil.room.rename("😀".repeat(23) + at);
  await room.pass(1);
  const [x] = await room.startArena({
    setup: "classic 100x100 k100:",
    clock: { base: 600, increment: 0 },
  });
  const { id, players } = room.teacher.played[0];
  x.close();
  for (let from = 0; from < 250; from++)
    room.host.games.take(players[from % 2 ? "O" : "X"], {
      id,
      from,
      actions: [`${9000 + from}`],
      resigns: false,
    });
  x.page.tab.delete(x.page.cursor.game.value);
  await x.reload();
  await room.until(() => x.game?.played === 250, 20);
  expect(Math.max(...room.server.log.map(({ event }) => event.content.length))).toBeLessThan(
    MAX_CONTENT,
  );
});

test("removing a pupil gives their game to the opponent, and hides their name", async () => {
  const room = await Classroom.of(2);
  const [x, o] = await room.startArena();
  const { name } = o;
  room.host.remove(room.teacher.keyOf(o));
  await room.pass(1);
  expect([x.game.result.by, room.teacher.standings]).toEqual(["forfeit", [`${x.name} 1`]]);
  expect(`${room.teacher.stored}${gameRecords(room.host, 0)}`).not.toContain(name);
});

test("the results are CSV and the games are records, whatever the names", async () => {
  const room = await Classroom.of(2);
  const pair = await room.startArena();
  pair[0].room.rename('=1+1,"x";@A1');
  pair[1].room.rename("#game=1-2 (5)");
  await room.play(pair, "1 4 2 5 3");
  await room.pass(1);
  expect(standingsCsv(room.host, 0).split("\r\n")).toEqual([
    '\uFEFF"Rank","Name","Points","Games","Won","Drawn","Lost"',
    `1,"'=1+1,""x"";'@A1",1,1,1,0,0`,
    `2,"'#game=1-2 (5)",0,1,0,0,1`,
    "",
  ]);
  expect(["Zoë", "花子", "Jan (2)", "1-2", "May 5", "True"].map(textCell).join()).toBe(
    `"Zoë","花子","Jan (2)","'1-2","'May 5","'True"`,
  );
  const [entry, ...others] = readRecords(gameRecords(room.host, 0));
  expect([entry.tree, others]).toEqual([`${RULES.setup} 1 4 2 5 3`, []]);
  expect(entry.comment).toBe('=1+1,"x";@A1 – #game=1-2 (5), 1–0');
});
