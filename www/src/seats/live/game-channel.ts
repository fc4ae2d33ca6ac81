import { computed, signal } from "@preact/signals";
import type { CoinFault, GameModel, LiveView, Summary } from "../../generated/engine";
import type { Game } from "../../model/game";
import type { Profile } from "../../model/profile";
import { otherSide } from "../../model/seats";
import type {
  Channel,
  ReceivedMessage,
  RelayReport,
  TopicListener,
  Transport,
} from "../../platform/transport";
import { checked, topicSecret } from "./invitation";
import { LiveClock } from "./live-clock";
import { cleanName, counterIn } from "./message";
import { Presence } from "./presence";
import { reachOf } from "./reach";
import { rematchOf } from "./rematch";

/** Until the seats are known, anyone with the link may write. */
const MAX_AUTHORS = 16;
/** A signal from sooner than this after a message may have crossed it. */
const CROSSING_MILLIS = 15_000;
/** How long a tab that isn't in use leaves a message to the one that is. */
const YIELD_MILLIS = 1000;

/** Carries one game to and from its relays. It decides nothing: the engine merges what arrives. */
export class GameChannel implements TopicListener {
  readonly relays;
  readonly reach = computed(() => reachOf(this.relays.value));
  readonly presence: Presence;
  readonly clock;
  /** What is wrong with the coin in the friend's latest message, if that has been refused for it. */
  readonly coinFault = signal<CoinFault | undefined>(undefined);
  /** The private key that it signs with. */
  readonly key: string | undefined;
  private readonly channel: Channel;
  /** Each author's latest message. One that doesn't fit yet may, once another has come. */
  private readonly heard = new Map<string, ReceivedMessage>();
  /** The body of the latest message that this tab has given the relays, and when one first held it. */
  private sent: { body: string; postedAt?: number } | undefined;
  /** Whether another tab or device has posted for this seat since the person last acted here. */
  private isBackup = false;
  /** When a message that was left to the other one goes from here after all. */
  private sendAt: number | undefined;
  /** The authors that the relays have been asked for. */
  private askedFor;

  /** Throws if the game's invitation is damaged. */
  constructor(
    private readonly profile: Profile,
    transport: Transport,
    readonly game: Game,
    private readonly onNews: (before: Summary, after: Summary) => void,
  ) {
    const { invitation, privateKey } = this.live;
    const { relays } = checked(invitation);
    this.key = privateKey;
    this.clock = new LiveClock(profile, game);
    this.askedFor = this.authors()?.join();
    this.relays = signal<RelayReport[]>(relays.map((url) => ({ url, state: "connecting" })));
    this.presence = new Presence(
      () => profile.now(),
      (presence) => {
        const { friend } = this.keys();
        if (!friend || !this.sent) return false;
        const seen = () => counterIn(this.heard.get(friend)?.body ?? "") ?? 0;
        this.channel.signal(() =>
          JSON.stringify({ ...presence, seen: seen(), turn: this.clock.turn() }),
        );
        return true;
      },
    );
    this.channel = transport({ secret: topicSecret(invitation), relays, key: privateKey }, this);
  }

  /** Posts the game as it stands, if that is news. Unless that is `atOnce`, another tab may do it first. */
  send(atOnce = false): void {
    const { model } = this.game;
    const hasChanged = model.message() !== this.sent?.body;
    const isUrgent = this.update((it) => it.announce()) || hasChanged;
    this.startRematchIfAgreed();
    this.followAuthors();
    const body = model.message();
    if (!body || body === this.sent?.body) {
      this.sendAt = undefined;
      return;
    }
    const waits = this.isBackup && !atOnce;
    this.sendAt = waits ? (this.sendAt ?? this.profile.elapsed() + YIELD_MILLIS) : undefined;
    if (waits) return;
    const { posted } = this.live;
    // After a reload the relays probably have it already, and it then tells the friend nothing.
    if (this.sent || posted < (counterIn(body) ?? 0))
      this.presence.noteSent(!this.authors() && posted === 0);
    this.sent = { body };
    this.channel.post({ body, away: !this.presence.here }, isUrgent);
  }

  /** The person has acted in this tab. */
  noteUse(): void {
    this.isBackup = false;
  }

  /** Whether a relay holds all that this seat has said. */
  get isPosted(): boolean {
    return this.sent?.postedAt !== undefined;
  }

  /** Lets time pass. It should be called every second or so. */
  tick(): void {
    this.presence.tick();
    if (this.sendAt !== undefined && this.profile.elapsed() >= this.sendAt) this.send(true);
    this.withNews(() => this.clock.tick());
  }

  /** Claims the game if the relays still hold no move of the friend's. Tells whether one could be asked. */
  async claim(): Promise<boolean> {
    // This device's own socket may have died unnoticed.
    if (!(await this.channel.refresh())) return false;
    this.clock.claimIfDue();
    return true;
  }

  /** Merges the friend's latest message, though its flips can't be checked. */
  acceptUnchecked(): void {
    this.merge([...this.heard.values()], true);
  }

  close(): void {
    this.presence.setHere(false);
    this.channel.close();
  }

  authors(): string[] | undefined {
    const { X, O } = this.live.holders;
    return X?.status === "confirmed" && O?.status === "confirmed" ? [X.key, O.key] : undefined;
  }

  onMessage(message: ReceivedMessage): void {
    const { author, body, time, fresh, away } = message;
    const earlier = this.heard.get(author);
    const hasRoom = earlier || this.heard.size < MAX_AUTHORS || this.authors();
    if (counterIn(body) === undefined || !hasRoom) return;
    // An older message is merged too, since another browser of that seat's may have written it.
    const messages = [...this.heard.values(), message];
    if (time >= (earlier?.time ?? 0)) this.heard.set(author, message);
    this.merge(messages);

    const { own, friend } = this.keys();
    if (author === friend && fresh) this.presence.hearMessage(away);
    // The relay now holds this in place of ours, so ours must include it before it goes out again.
    if (author !== own) return;
    this.isBackup ||= fresh;
    this.send(true);
  }

  onSignal(author: string, text: string): void {
    const { own, friend } = this.keys();
    if (author === own) this.clock.catchUpWith(this.presence.hearOwn(text)?.turn);
    const presence = author === friend ? this.presence.hear(text) : undefined;
    this.clock.catchUpWith(presence?.turn);
    const { sent } = this;
    if (presence?.says !== "here" || !sent?.postedAt) return;
    if (presence.seen < this.live.posted && this.profile.now() - sent.postedAt > CROSSING_MILLIS) {
      this.sent = { body: sent.body };
      this.channel.postAgain();
    }
  }

  onCaughtUp(): void {
    this.withNews(() => this.update((model) => model.claimSeat()));
    this.send();
    this.presence.greet();
  }

  onPosted(body: string): void {
    if (body === this.sent?.body) this.sent.postedAt ??= this.profile.now();
    this.update((model) => model.notePosted(counterIn(body) ?? 0));
    // A game that has gone over to links may now be live again.
    if (!this.game.summary.value.live) this.merge([...this.heard.values()]);
  }

  onRelays(reports: RelayReport[]): void {
    if (JSON.stringify(reports) !== JSON.stringify(this.relays.peek())) this.relays.value = reports;
    this.clock.setConnected(["up", "waiting"].includes(reachOf(reports)));
  }

  private get live(): LiveView {
    return this.game.model.live() as LiveView;
  }

  private update<T>(edit: (model: GameModel) => T): T {
    return this.profile.games.update(this.game, edit);
  }

  private withNews(change: () => void): void {
    const before = this.game.summary.value;
    change();
    if (this.game.summary.value !== before) this.onNews(before, this.game.summary.value);
  }

  private merge(messages: readonly ReceivedMessage[], consented = false): void {
    const signed = messages.map(
      ({ author, body }) => `{"author":${JSON.stringify(author)},"message":${body}}`,
    );
    this.withNews(
      () => (this.coinFault.value = this.update((it) => it.receive(signed, consented))),
    );
  }

  /** The relays send only the holders' messages, so they must be asked anew if a seat changes hands. */
  private followAuthors(): void {
    const authors = this.authors()?.join();
    const isOutdated = this.askedFor !== undefined && this.askedFor !== authors;
    this.askedFor = authors;
    if (isOutdated) void this.channel.refresh();
  }

  /** The public keys of this seat and of the friend's. A spectator has neither. */
  private keys(): { own?: string | undefined; friend?: string | undefined } {
    const { side, holders } = this.live;
    const friend = side && holders[otherSide(side)];
    return {
      own: side && holders[side]?.key,
      friend: friend?.status === "open" ? undefined : friend?.key,
    };
  }

  private startRematchIfAgreed(): void {
    const { games, settings, now } = this.profile;
    const next = rematchOf(this.game, cleanName(settings.value.name), now());
    if (!next) return;
    games.save(next, false);
    this.update((model) => model.noteRematch(next.id));
  }
}
