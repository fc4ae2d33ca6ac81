import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { parse } from "../model/storage/schemas";
import { WordedError } from "../platform/errors";
import type { RelayReport } from "../platform/transport";
import type { Reach } from "../seats/live/reach";
import { roomFaults } from "../text/room";
import { ArenaGames, type Bot } from "./arena-games";
import { ArenaTime } from "./arena-time";
import { briefing, farewell } from "./briefing";
import { type Arena, type HostState, type Member, stepName, withActivity } from "./host-state";
import { lobbyTopic, privateTopic } from "./invitation";
import { Matchmaker, REST_MILLIS } from "./matchmaker";
import { MemberLink } from "./member-link";
import {
  type Activity,
  type ArenaRules,
  type DoorState,
  Knock,
  MAX_MEMBERS,
  MAX_RECORD,
  type MemberMessage,
} from "./messages";
import { generatedName, grantedName } from "./names";
import { RoomChannel, type Surroundings } from "./room-channel";
import type { RoomStore } from "./room-store";
import { type Standing, standings } from "./standings";
import { withTrials } from "./trials";

/** With those who have gone. It bounds what strangers with the link can make the host store. */
const MAX_ARRIVALS = 3 * MAX_MEMBERS;

/** A room, as its host runs it. Members only ask, and nothing counts until it has been taken here. */
export class Host {
  readonly state;
  readonly games;
  readonly time;
  readonly lobby;
  /** The worst of the channels, since one pupil who can't be reached is enough to be told of. */
  readonly reach = signal<Reach>("connecting");
  /** Whether a relay has made the host or a member wait, since the host last dismissed that. */
  readonly wasThrottled = signal(false);
  /** How each relay is doing on a channel that none of them carries. */
  readonly relaysInTrouble = signal<readonly RelayReport[]>([]);
  readonly isClosed = signal(false);
  private readonly links = new Map<string, MemberLink>();
  private matchmaker = new Matchmaker();
  private toldDoor: DoorState | undefined;

  readonly members = computed(() => this.state.value.members.filter(isIn));
  /** All that the members have measured or flipped in the current activity. */
  readonly trials = computed(() => {
    const step = stepName(this.state.value.activity);
    return this.members.value.flatMap(({ trials, steps }) => [
      ...trials,
      ...(steps[step]?.trials ?? []),
    ]);
  });
  /** The latest one. */
  readonly arena = computed(() => this.state.value.arenas.at(-1));
  readonly isArenaOn = computed(() => (this.arena.value?.state ?? "over") !== "over");
  readonly standings = computed(() => this.standingsOf(this.state.value.arenas.length - 1));
  private readonly byKey = computed(
    () => new Map(this.state.value.members.map((member) => [member.key, member])),
  );

  constructor(
    private readonly surroundings: Surroundings,
    readonly store: RoomStore,
    state: HostState,
    bot: Bot,
  ) {
    this.state = signal(state);
    this.time = new ArenaTime(surroundings.elapsed, store.read("time", v.number()) ?? 0);
    this.games = new ArenaGames(store, {
      bot,
      time: () => this.time.millis,
      afterReading: (key, task) => this.links.get(key)?.channel.readThen(task),
      onChange: ({ X, O }) => this.tell([X, O]),
    });
    store.write("room", state);
    this.lobby = new RoomChannel(surroundings, lobbyTopic(state.invitation, state.key), {
      onMessage: (says, author) => parse(Knock, says) && this.admit(author),
    });
    this.lobby.reach.subscribe((reach) => this.time.noteReach(reach));
    for (const { key, status } of state.members) if (status !== "left") this.connect(key);
    this.tell();
  }

  /** None for someone who was removed. */
  nameOf(key: string): string | undefined {
    const member = this.byKey.value.get(key);
    return member?.status === "removed" ? undefined : member?.name;
  }

  standingsOf(arena: number): Standing[] {
    const games = this.games.all.value.filter((game) => game.arena === arena);
    const { members, arenas } = this.state.value;
    const havePlayed = new Set(games.flatMap(({ players }) => [players.X, players.O]));
    const keys = members
      .slice(0, arenas[arena]?.arrivals)
      .filter(({ key, status }) => status === "in" || (status === "left" && havePlayed.has(key)))
      .map(({ key }) => key);
    return standings(keys, games);
  }

  millisLeft(): number {
    const arena = this.arena.peek();
    return arena?.state === "running" ? Math.max(0, Math.round(arena.ends - this.time.millis)) : 0;
  }

  rename(key: string, wish: string): void {
    const name = grantedName(wish, this.namesBesides(key));
    if (name) this.changeMember(key, { name, isNameFixed: true });
  }

  remove(key: string): void {
    this.dismiss(key, "removed");
  }

  lock(isLocked: boolean): void {
    this.change({ isLocked });
  }

  /** Puts something on every screen. During an arena, or with a record that is too long, it throws. */
  lead(activity: Activity): void {
    if (this.isArenaOn.peek()) throw new WordedError(() => roomFaults().arenaOn);
    if (activity.kind === "position" && activity.record.length > MAX_RECORD)
      throw new WordedError(() => roomFaults().longPosition);
    this.change(withActivity(this.state.peek(), activity));
  }

  /** Moves a step's question on: to its tally, or to its answer. */
  setStage(stage: "tally" | "answer"): void {
    const { activity } = this.state.peek();
    if (activity.kind === "step") this.change({ activity: { ...activity, stage } });
  }

  startArena(rules: ArenaRules): void {
    if (this.isArenaOn.peek()) return;
    const arena: Arena = {
      rules,
      state: "running",
      ends: this.time.millis + rules.minutes * 60_000,
    };
    this.matchmaker = new Matchmaker();
    this.time.start();
    this.store.write("time", this.time.millis);
    const state = withActivity(this.state.peek(), { kind: "arena" });
    this.change({ ...state, arenas: [...state.arenas, arena] });
  }

  /** Pairs nobody more. The games that have begun are played out, unless they are stopped `atOnce`. */
  endArena(atOnce: boolean): void {
    if (!this.isArenaOn.peek()) return;
    if (atOnce) this.games.stopAll();
    const [{ arenas, members }, arena] = [this.state.peek(), this.arena.peek() as Arena];
    const ended: Arena = this.games.isAnyRunning
      ? { ...arena, state: "finishing" }
      : { ...arena, state: "over", arrivals: members.length };
    if (ended.state !== arena.state) this.change({ arenas: arenas.with(-1, ended) });
  }

  /** Ends the room for everyone, and deletes all that this browser has of it. */
  close(): void {
    this.endArena(true);
    this.isClosed.value = true;
    this.store.forget();
    this.tell();
  }

  /** Whether the relays hold all that there is to tell. */
  get isAllPosted(): boolean {
    return this.channels().every((channel) => channel.isPosted);
  }

  disconnect(): void {
    for (const channel of this.channels()) channel.close();
  }

  /** Lets time pass. It should be called several times a second. */
  tick(): void {
    if (!this.store.checkOwner()) return;
    batch(() => {
      this.reach.value = this.worstReach();
      const down = this.channels().find(({ reach }) => reach.peek() === "down");
      if (down) this.relaysInTrouble.value = down.relays.peek();
      if (this.reach.peek() === "waiting") this.wasThrottled.value = true;
      if (this.isArenaOn.peek()) this.runArena();
    });
    this.tell();
    for (const channel of this.channels()) channel.tick();
    for (const [key, { channel }] of this.links) {
      if (isIn(this.byKey.peek().get(key)) || !channel.isPosted) continue;
      channel.close();
      this.links.delete(key);
    }
  }

  private runArena(): void {
    const before = this.time.millis;
    this.lobby.keepConnected();
    this.time.tick(this.reach.peek());
    this.store.write("time", this.time.confirmed);
    if (this.time.isPaused.peek()) return;
    const [{ rules }, index] = [this.arena.peek() as Arena, this.state.peek().arenas.length - 1];
    this.games.tick(rules.level);
    if (this.millisLeft() === 0) {
      this.endArena(false);
      return;
    }
    const ready = () => this.standings.peek().filter(({ key }) => this.isReady(key));
    const games = this.games.all.peek().filter(({ arena }) => arena === index);
    for (const players of this.matchmaker.advance(this.time.millis - before, ready, games))
      this.games.start(index, rules, players);
  }

  /** Nobody is paired until their own device has shown them how their last game ended. */
  private isReady(key: string): boolean {
    const [said, last] = [this.links.get(key)?.said, this.games.latestOf(key)];
    const wantsGame = said?.ready && said.activity === this.state.peek().number;
    if (!wantsGame || !isIn(this.byKey.peek().get(key))) return false;
    if (!last) return true;
    const hasRested = last.result && this.time.millis >= last.result.at + REST_MILLIS;
    return !!hasRested && said.finished === last.id;
  }

  private admit(key: string): void {
    if (this.door() !== "open" || this.byKey.peek().has(key) || !this.store.checkOwner()) return;
    const name = generatedName(key, this.namesBesides(key));
    this.connect(key);
    const member: Member = {
      key,
      status: "in",
      name,
      isNameFixed: false,
      throttled: 0,
      trials: [],
      steps: {},
    };
    this.change({ members: [...this.state.peek().members, member] });
  }

  private connect(key: string): void {
    const { invitation, key: ownKey } = this.state.peek();
    const link = new MemberLink(this.surroundings, privateTopic(invitation, ownKey, key), key, {
      onMessage: (said) => this.hear(key, said),
      onCaughtUp: () => this.time.confirm(),
    });
    this.links.set(key, link);
  }

  private hear(key: string, said: MemberMessage): void {
    const member = this.byKey.peek().get(key);
    if (!isIn(member) || this.isClosed.peek() || !this.store.checkOwner()) return;
    this.time.confirm();
    const { throttled } = said;
    if (throttled > member.throttled) this.wasThrottled.value = true;
    if (said.game) this.games.take(key, said.game);
    if (said.hasLeft) this.dismiss(key, "left");
    else
      this.changeMember(key, {
        throttled,
        ...this.nameFrom(member, said),
        ...this.workFrom(member, said),
      });
    this.tell([key]);
  }

  private nameFrom(member: Member, { wish }: MemberMessage): Partial<Member> {
    if (wish === undefined || wish === member.wish || member.isNameFixed) return {};
    return { wish, name: grantedName(wish, this.namesBesides(member.key)) ?? member.name };
  }

  private workFrom(member: Member, said: MemberMessage): Partial<Member> {
    const { number, activity } = this.state.peek();
    if (said.activity !== number) return {};
    const isAsking = activity.kind === "step" && activity.stage !== "answer";
    const answer = (isAsking ? said.answer : undefined) ?? member.answer;
    return { answer, trials: withTrials(member.trials, said.trials) };
  }

  private dismiss(key: string, status: "left" | "removed"): void {
    this.games.forfeit(key);
    const nameless = status === "removed" && { name: "", wish: undefined };
    this.changeMember(key, { status, answer: undefined, trials: [], steps: {}, ...nameless });
  }

  private changeMember(key: string, change: Partial<Member>): void {
    const { members } = this.state.peek();
    const index = members.findIndex((member) => member.key === key);
    const changed = { ...members[index], ...change } as Member;
    if (index < 0 || JSON.stringify(changed) === JSON.stringify(members[index])) return;
    this.change({ members: members.with(index, changed) }, [key]);
  }

  private change(change: Partial<HostState>, concerned?: string[]): void {
    const state = { ...this.state.peek(), ...change };
    this.store.write("room", state);
    this.state.value = state;
    this.tell(concerned);
  }

  /** Sends these members whatever is new for them. */
  private tell(keys: readonly (string | undefined)[] = [...this.links.keys()]): void {
    if (!this.store.checkOwner()) return;
    for (const key of keys) {
      const [link, member] = [this.links.get(key ?? ""), this.byKey.peek().get(key ?? "")];
      if (link && member)
        link.tell(this.isClosed.peek() ? farewell("closed") : briefing(this, member, link.said));
    }
    const door = this.door();
    if (door !== this.toldDoor) this.lobby.send(() => ({ door }));
    this.toldDoor = door;
  }

  private door(): DoorState {
    const { isLocked, members } = this.state.peek();
    const isFull = this.members.peek().length >= MAX_MEMBERS || members.length >= MAX_ARRIVALS;
    return this.isClosed.peek() ? "closed" : isLocked ? "locked" : isFull ? "full" : "open";
  }

  private namesBesides(key: string): string[] {
    return this.state.peek().members.flatMap((member) => (member.key === key ? [] : member.name));
  }

  private channels(): RoomChannel[] {
    return [this.lobby, ...[...this.links.values()].map(({ channel }) => channel)];
  }

  private worstReach(): Reach {
    const reaches = this.channels().map(({ reach }) => reach.peek());
    // A newcomer's channel is still connecting, which holds nobody else up.
    return (
      (["down", "waiting"] as const).find((it) => reaches.includes(it)) ?? this.lobby.reach.peek()
    );
  }
}

function isIn(member: Member | undefined): member is Member {
  return member?.status === "in";
}
