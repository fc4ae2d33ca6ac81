// A room's host and pupils, each with a browser of their own. All but the drawing is the real thing.

import { drawChance } from "../../../www/src/generated/engine";
import { Host } from "../../../www/src/room/host";
import { HostState, newRoom } from "../../../www/src/room/host-state";
import { readRoomLink, roomFragment } from "../../../www/src/room/invitation";
import { Member, Membership, newMembership } from "../../../www/src/room/member";
import { RoomStore } from "../../../www/src/room/room-store";
import { Device } from "./device";
import { World } from "./relays";

export const RULES = {
  setup: "classic 3x3 k3:",
  clock: { base: 60, increment: 0 },
  minutes: 10,
  level: "easy",
};

/** `network` gives each a transport, and calls `games.tick` as time passes. */
class Participant {
  page;
  room;
  online = true;
  readonly games = { tick: () => this.room?.tick() };

  constructor(readonly network) {}

  async reload() {
    this.close();
    await this.page.reload();
    return this.start();
  }

  /** Closes the tab without a word. */
  close() {
    this.network.disconnect(this);
    this.room.disconnect();
  }

  protected prepare(role) {
    const { now, elapsed, store } = this.page.tab.platform;
    const surroundings = { transport: this.network.transport(this), now, elapsed };
    return [surroundings, new RoomStore(store, role, now)];
  }

  get stored() {
    return [...this.page.device.stored].filter(([key]) => key.startsWith("qttt.v3.room."));
  }
}

export class Teacher extends Participant {
  relays = [];

  start() {
    const [surroundings, store] = this.prepare("host");
    const state = store.read("room", HostState) ?? newRoom(this.relays);
    const bot = (record, _, answer) => answer(drawChance(record, "bot"));
    this.room = new Host(surroundings, store, state, bot);
    return this;
  }

  get link() {
    return roomFragment(this.room.state.value.invitation);
  }
  get names() {
    return this.room.members.value.map(({ name }) => name);
  }
  get played() {
    return this.room.games.all.value;
  }
  /** "name points", best first. */
  get standings() {
    return this.room.standings.value.map(({ key, points }) => `${this.room.nameOf(key)} ${points}`);
  }
  keyOf({ name }) {
    return this.room.members.value.find((member) => member.name === name).key;
  }
}

export class Pupil extends Participant {
  link = "";

  start() {
    const [surroundings, store] = this.prepare("member");
    const state = store.read("room", Membership) ?? newMembership(readRoomLink(this.link));
    const onGame = () => this.page.tab.resume(this.room.games.game.value);
    this.room = new Member(surroundings, store, state, this.page.tab, { onView() {}, onGame });
    return this;
  }

  get view() {
    return this.room.view.value;
  }
  get name() {
    return this.view?.name;
  }
  /** Their latest game of an arena. */
  get game() {
    return this.room.games.game.value?.summary.value;
  }
  get isToAct() {
    const { game } = this;
    const isDue = game && !game.result && game.seats[game.turn].kind === "here";
    return !!isDue && !this.room.games.game.value.model.awaitsDraw();
  }

  playAtRandom(seed = "") {
    this.page.play(drawChance(this.game.record, this.game.id + seed));
  }
}

/** A room in simulated time, on one relay. */
export class Classroom extends World {
  readonly server = this.relay();
  teacher: Teacher;
  pupils: Pupil[] = [];

  static async of(size, stored = {}) {
    const room = new Classroom();
    room.teacher = await room.add(new Teacher(room), { relays: [room.server.url] }, stored);
    for (let count = 0; count < size; count++) await room.arrive();
    await room.until(() => room.pupils.every(({ name }) => name));
    return room;
  }

  get host() {
    return this.teacher.room;
  }

  async arrive(device = undefined) {
    const pupil = await this.add(new Pupil(this), { link: this.teacher.link }, {}, device);
    this.pupils.push(pupil);
    return pupil;
  }

  /** Starts an arena, and gives the first game's X and O once they have it. */
  async startArena(rules = {}) {
    this.host.startArena({ ...RULES, ...rules });
    await this.until(() => this.pupils.filter(({ game }) => game).length >= 2);
    const { X, O } = this.teacher.played[0].players;
    return [X, O].map((key) => this.pupils.find((pupil) => this.teacher.keyOf(pupil) === key));
  }

  /** Has whichever of two is to act play each action. */
  async play(pair, actions) {
    for (const action of actions.split(" ")) {
      await this.until(() => pair.some(({ isToAct }) => isToAct));
      pair.find(({ isToAct }) => isToAct).page.play(action);
    }
  }

  /** Has these pupils play at random, a move a second, until something is so. */
  async playUntil(isDone, players = this.pupils) {
    for (let second = 0; !isDone(); second++) {
      if (second > 600) throw new Error(`not so after 600 s: ${isDone}`);
      for (const pupil of players) if (pupil.isToAct) pupil.playAtRandom();
      await this.pass(1);
    }
  }

  private async add(person, fields, stored, device = new Device(stored)) {
    device.clock = () => this.time;
    device.elapsed = () => this.time;
    Object.assign(person, fields, { page: await device.open() });
    this.people.add(person);
    return person.start();
  }
}
