import { batch, computed, effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { Count, Id, parse } from "../model/storage/schemas";
import type { Tab } from "../model/tab";
import { newKey } from "../platform/nostr/keys";
import { cleanName, Key } from "../seats/live/message";
import { lobbyTopic, privateTopic, RoomInvitation } from "./invitation";
import { type GameNews, MemberGame } from "./member-game";
import {
  Door,
  type DoorState,
  HostMessage,
  type MemberMessage,
  type RoomView,
  TRIALS_SENT,
  Trial,
} from "./messages";
import { RoomChannel, type Surroundings } from "./room-channel";
import type { RoomStore } from "./room-store";
import { withResults } from "./trials";

/** What a member's browser stores of the room. */
export const Membership = v.object({
  invitation: RoomInvitation,
  /** The private key that signs their messages. It is made for this room alone. */
  key: Key,
  isAdmitted: v.boolean(),
  wish: v.optional(v.string()),
  throttled: Count,
  /** The number of the latest activity, to which the next four belong. */
  activity: Count,
  answer: v.optional(Count),
  trials: v.array(Trial),
  /** Names the draws that the trials include, since Redo shows one again. */
  draws: v.array(v.string()),
  isResting: v.boolean(),
  /** The ID of the latest game that they have to its end. */
  finished: v.optional(Id),
});

export type Membership = v.InferOutput<typeof Membership>;

const NO_WORK = { answer: undefined, trials: [], draws: [], isResting: false };
const NOTHING: MemberMessage = { asks: 0, throttled: 0, activity: 0, trials: [], ready: false };

export function newMembership(invitation: RoomInvitation): Membership {
  return { invitation, key: newKey(), isAdmitted: false, throttled: 0, activity: 0, ...NO_WORK };
}

/** Why someone is no longer in the room. */
export type Exit = "removed" | "closed" | "left";

/** What a member's page does when the host's word changes. */
export interface MemberListener {
  /** `isNew` tells that its activity is another than before. */
  onView(view: RoomView, isNew: boolean): void;
  onGame(): void;
}

/** A room, as one of its members takes part in it. */
export class Member {
  readonly state;
  readonly channel: RoomChannel;
  readonly games;
  /** What the host has last said, and when that came. */
  readonly view = signal<(RoomView & { at: number }) | undefined>(undefined);
  /** Until they are in, what the host says in the lobby. */
  readonly door = signal<DoorState | undefined>(undefined);
  readonly exit = signal<Exit | undefined>(undefined);
  /** The name of the opponent in the latest game. */
  readonly opponent = signal<string | undefined>(undefined);
  private lobby: RoomChannel | undefined;
  /** It starts from the time, so that it differs after a reload. */
  private asks;
  private sent = NOTHING;
  /** The host's messages are taken one at a time, since a game may have to be read first. */
  private inbox = Promise.resolve();
  private readonly stops: (() => void)[];

  /** The channel that they are waiting on. */
  readonly inUse = computed(() => (this.view.value || !this.lobby ? this.channel : this.lobby));

  constructor(
    private readonly surroundings: Surroundings,
    readonly store: RoomStore,
    state: Membership,
    private readonly tab: Tab,
    private readonly listener: MemberListener,
  ) {
    const { invitation, key, isAdmitted } = state;
    const peer = invitation.host;
    this.state = signal(state);
    this.asks = Math.floor(surroundings.now() / 1000);
    this.games = new MemberGame(tab.profile);
    store.write("room", state);
    const heard = store.read("heard", Count) ?? 0;
    this.channel = new RoomChannel(surroundings, privateTopic(invitation, key, peer), {
      peer,
      onMessage: (says, _, counter) => {
        // After a reload, a relay that lags behind may be the first to answer.
        if (counter < heard) return;
        store.write("heard", counter);
        this.enqueue(() => this.hear(parse(HostMessage, says)));
      },
      onCaughtUp: () => {
        // Unless another relay was connected, what this one has kept may be old, and its clocks too.
        if (this.channel.reach.peek() !== "up")
          this.enqueue(() => this.view.peek()?.arena && this.askAfresh());
      },
    });
    if (!isAdmitted) {
      const onMessage = (says: unknown) => this.hearDoor(parse(Door, says)?.door);
      this.lobby = new RoomChannel(surroundings, lobbyTopic(invitation, key), { peer, onMessage });
    }
    this.stops = [
      // Signing takes a while, and the move should be drawn first.
      effect(() => {
        this.games.game.value?.json.value;
        tab.visible.value;
        tab.later(() => this.send());
      }),
      effect(() => {
        if (this.inUse.value.reach.value === "waiting")
          untracked(() => this.change({ throttled: this.state.value.throttled + 1 }));
      }),
    ];
  }

  rename(wish: string): void {
    this.change({ wish: cleanName(wish) });
  }

  answer(answer: number): void {
    const activity = this.view.peek()?.activity;
    if (activity?.kind === "step" && activity.stage !== "answer") this.change({ answer });
  }

  /** Adds measurements to the class's. A `draw` is added only once under its name. */
  addResults(results: Trial, draw?: string): void {
    const { trials, draws } = this.state.peek();
    const kind = this.view.peek()?.activity.kind;
    if ((kind !== "step" && kind !== "position") || (draw && draws.includes(draw))) return;
    const added = withResults(trials, results);
    if (!parse(Trial, added[0]) || results.counts.length === 0) return;
    this.change({ trials: added, draws: draw ? [...draws, draw] : draws });
  }

  rest(isResting: boolean): void {
    this.change({ isResting });
  }

  leave(): void {
    this.end("left");
  }

  tick(): void {
    this.lobby?.tick();
    if (this.view.peek()?.arena) this.channel.keepConnected();
    this.channel.tick();
  }

  disconnect(): void {
    for (const stop of this.stops) stop();
    this.lobby?.close();
    this.channel.close();
  }

  private enqueue(task: () => unknown): void {
    // A message that makes no sense changes nothing, and the next one is taken as usual.
    this.inbox = this.inbox.then(task).then(
      () => {},
      () => {},
    );
  }

  private hearDoor(door: DoorState | undefined): void {
    this.door.value = door;
    if (door === "closed") this.end("closed");
    // A knock that has met a locked door is not heard again, so each opening gets a new one.
    else if (door === "open") this.lobby?.send(() => ({ knock: true }));
  }

  private async hear(message: HostMessage | undefined): Promise<void> {
    if (!message || this.exit.peek() || !this.store.checkOwner()) return;
    if (message.status !== "in") return this.end(message.status);
    const isNewActivity = message.number !== this.state.peek().activity;
    this.lobby?.close();
    this.lobby = undefined;
    batch(() => {
      this.view.value = { ...message, at: this.surroundings.elapsed() };
      this.change({
        isAdmitted: true,
        ...(isNewActivity && { ...NO_WORK, activity: message.number }),
      });
      this.listener.onView(message, isNewActivity);
    });
    if (message.game) await this.hearGame(message.game);
    this.send();
  }

  private async hearGame(news: GameNews): Promise<void> {
    const isAnother = await this.games.load(news);
    const isWhole = this.games.take(news);
    this.opponent.value = news.opponent;
    if (isAnother && !news.isOver) this.listener.onGame();
    const result = this.games.game.peek()?.summary.peek().result;
    if (!isWhole) {
      if (this.games.resync()) this.askAfresh();
    } else if (news.isOver && this.state.peek().finished !== news.id) {
      // Whoever never moved is probably away, and would only keep the next opponent waiting.
      const wasAway = result?.by === "forfeit" && result.winner !== news.side;
      this.change({ finished: news.id, ...(wasAway && { isResting: true }) });
    }
  }

  private askAfresh(): void {
    this.asks++;
    this.games.resync();
    this.send();
  }

  private change(change: Partial<Membership>): void {
    const state = { ...this.state.peek(), ...change };
    if (this.exit.peek() || JSON.stringify(state) === JSON.stringify(this.state.peek())) return;
    this.store.write("room", state);
    this.state.value = state;
    this.tab.later(() => this.send());
  }

  private send(): void {
    const view = this.view.peek();
    if (!view || this.exit.peek() || !this.store.checkOwner()) return;
    const { wish, throttled, activity, answer, trials, isResting, finished } = this.state.peek();
    const isArena = view.activity.kind === "arena";
    this.games.noteActions();
    const message: MemberMessage = {
      wish,
      asks: this.asks,
      throttled,
      activity,
      answer,
      trials: trials.slice(0, TRIALS_SENT),
      ready: isArena && !isResting && this.tab.visible.peek(),
      finished,
      game: this.games.submission,
    };
    if (!isWorthSending(message, this.sent, isArena)) return;
    this.sent = message;
    this.channel.send(() => message);
  }

  private end(exit: Exit): void {
    if (this.exit.peek()) return;
    this.games.stop();
    this.store.forget();
    this.exit.value = exit;
    // It also takes the place of their last message on the relays.
    this.channel.send(() => ({ ...NOTHING, hasLeft: true }));
  }
}

/** The host ignores the work of an earlier activity, so merely clearing that is worth no message. */
function isWorthSending(message: MemberMessage, before: MemberMessage, isArena: boolean): boolean {
  const hasWork = isArena || message.answer !== undefined || message.trials.length > 0;
  const lasting = ({ wish, throttled, finished }: MemberMessage) => [wish, throttled, finished];
  const compared = (each: MemberMessage) => JSON.stringify(hasWork ? each : lasting(each));
  return compared(message) !== compared(before);
}
