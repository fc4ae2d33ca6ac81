import { signal } from "@preact/signals";
import type { GameModel, LiveView, Summary } from "../../generated/engine";
import type { Game } from "../../model/game";
import type { Profile } from "../../model/profile";
import type { Channel, RelayReport, TopicListener, Transport } from "../../platform/transport";
import { checked, topicSecret } from "./invitation";
import { cleanName, type Message, readMessage, writeMessage } from "./message";
import { Presence } from "./presence";
import { rematchOf } from "./rematch";

/** An older message is posted anew, so that the relays' copy doesn't expire. */
const RENEW_SECONDS = 24 * 3600;
/** A time further ahead came from a wrong clock, and relays would refuse it. */
const MAX_LEAD_SECONDS = 3600;
/** Until the seats are known, anyone with the link may write. */
const MAX_AUTHORS = 16;

/** Carries one game to and from its relays. It decides nothing: the engine merges what arrives. */
export class GameChannel implements TopicListener {
  readonly relays;
  readonly presence: Presence;
  /** The private key that it signs with. */
  readonly key: string | undefined;
  private readonly channel: Channel;
  /** Each author's latest message. One that doesn't fit yet may, once another has come. */
  private readonly heard = new Map<string, Message>();
  /** The latest message of this seat's, from this tab or from elsewhere. */
  private latest: Message;
  private greeted: string | undefined;

  /** Throws if the game's invitation is damaged. */
  constructor(
    private readonly profile: Profile,
    transport: Transport,
    readonly game: Game,
    private readonly onNews: (before: Summary, after: Summary) => void,
  ) {
    const { invitation, privateKey, posted } = this.live;
    const { relays } = checked(invitation);
    this.key = privateKey;
    this.latest = { time: posted.time, body: "" };
    this.relays = signal<RelayReport[]>(relays.map((url) => ({ url, state: "connecting" })));
    this.presence = new Presence(profile.now, (presence) => {
      const { friend } = this.keys();
      if (!friend || !game.model.message()) return;
      const seen = this.heard.get(friend)?.time ?? 0;
      this.channel.signal(JSON.stringify({ ...presence, seen }));
    });
    this.channel = transport({ secret: topicSecret(invitation), relays, key: privateKey }, this);
  }

  /** Posts the game as it stands, if that is news or it is to be `renewed`. */
  send(renewed = false): void {
    this.update((model) => model.announce());
    this.startRematchIfAgreed();
    const body = this.game.model.message();
    if (!body) return;
    if (renewed || body !== this.latest.body) this.latest = { time: this.nextTime(), body };
    this.channel.post(writeMessage(this.latest), this.latest.time);
    const { friend } = this.keys();
    if (friend !== this.greeted) this.presence.greet();
    this.greeted = friend;
  }

  close(): void {
    this.presence.setHere(false);
    this.channel.close();
  }

  authors(): string[] | undefined {
    const { invitation, guest } = this.live;
    return guest?.status === "confirmed" ? [invitation.host, guest.key] : undefined;
  }

  onMessage(author: string, text: string): void {
    const [message, earlier] = [readMessage(text), this.heard.get(author)];
    const hasRoom = earlier || this.heard.size < MAX_AUTHORS || this.authors();
    if (!message || !hasRoom) return;
    // An older message is merged too, since another browser of that seat's may have written it.
    const signed = [...this.heard, [author, message] as const].map(
      ([author, { body }]) => `{"author":${JSON.stringify(author)},"message":${body}}`,
    );
    if (message.time >= (earlier?.time ?? 0)) this.heard.set(author, message);

    const before = this.game.summary.value;
    this.update((model) => model.receive(signed));
    this.onNews(before, this.game.summary.value);
    if (author === this.keys().own && message.time >= this.latest.time) {
      // The relay now holds this in place of ours. If it lacks anything, ours goes out again.
      this.latest = message;
      this.send();
    }
  }

  onSignal(author: string, text: string): void {
    const { own, friend } = this.keys();
    if (author === own) this.presence.hearOwn(text);
    const presence = author === friend ? this.presence.hear(text) : undefined;
    // A relay took the message and lost it, and won't pass the same one on again.
    if (presence?.says === "here" && presence.seen < this.live.posted.time) this.send(true);
  }

  onCaughtUp(): void {
    this.update((model) => model.claimSeat());
    this.greeted = undefined;
    const age = this.seconds() - this.latest.time;
    const isRefusedAsEarly = -age > MAX_LEAD_SECONDS && this.latest.time > this.live.posted.time;
    this.send(age > RENEW_SECONDS || isRefusedAsEarly);
  }

  onPosted(time: number): void {
    const counter = time === this.latest.time ? JSON.parse(this.latest.body).counter : 0;
    this.update((model) => model.notePosted(counter, time));
  }

  onRelays(reports: RelayReport[]): void {
    this.relays.value = reports;
  }

  private get live(): LiveView {
    return this.game.model.live() as LiveView;
  }

  private update(edit: (model: GameModel) => void): void {
    this.profile.games.update(this.game, edit);
  }

  /** The public keys of this seat and of the friend's. A spectator has neither. */
  private keys(): { own?: string | undefined; friend?: string | undefined } {
    const { invitation, side, guest } = this.live;
    if (!side) return {};
    const [host, guests] = [invitation.host, guest?.key];
    return side === invitation.side ? { own: guests, friend: host } : { own: host, friend: guests };
  }

  private nextTime(): number {
    const now = this.seconds();
    const isSound = this.latest.time < now + MAX_LEAD_SECONDS;
    return Math.max(now, this.live.posted.time + 1, isSound ? this.latest.time + 1 : 0);
  }

  private seconds(): number {
    return Math.floor(this.profile.now() / 1000);
  }

  private startRematchIfAgreed(): void {
    const { games, settings, now } = this.profile;
    const next = rematchOf(this.game, cleanName(settings.value.name), now());
    if (!next) return;
    games.save(next, false);
    this.update((model) => model.noteRematch(next.id));
  }
}

/** Whether any relay carries the game, or may yet. */
export function reachOf(relays: readonly RelayReport[]): "up" | "connecting" | "down" {
  const states = relays.map(({ state }) => state);
  if (states.includes("accepted") || states.includes("listening")) return "up";
  return states.includes("connecting") ? "connecting" : "down";
}
