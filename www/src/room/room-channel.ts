import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { Count, parseJson } from "../model/storage/schemas";
import { publicKeyOf } from "../platform/nostr/keys";
import type {
  Channel,
  ReceivedMessage,
  RelayReport,
  Topic,
  TopicListener,
  Transport,
} from "../platform/transport";
import { reachOf } from "../seats/live/reach";

/**
 * A channel sends so many messages at once, and then one in each interval. That keeps the host of a
 * full room within the limits of `qttt serve`, whatever its members do.
 */
const BURST = 8;
const INTERVAL_MILLIS = 1000;

/** A room can't wait for the transport's own tries, which grow rare in a long outage. */
const RECONNECT_MILLIS = 4000;
/** A relay that has not answered for so long no longer holds up a ruling, if another has. */
const PATIENCE_MILLIS = 30_000;

const Envelope = v.object({ counter: Count, says: v.unknown() });

/** What a room needs of its surroundings. */
export interface Surroundings {
  transport: Transport;
  now(): number;
  elapsed(): number;
}

export interface ChannelListener {
  /** The public key of the only one who is listened to. With none, everyone is. */
  peer?: string;
  /** Hears each author's messages in order, though some may be skipped. They are not yet checked. */
  onMessage(says: unknown, author: string, counter: number): void;
  /** A relay has handed over what it kept. */
  onCaughtUp?(): void;
}

/** One of a room's topics. It keeps this device's latest message on the relays, and hears the others'. */
export class RoomChannel implements TopicListener {
  readonly relays = signal<readonly RelayReport[]>([]);
  readonly reach = computed(() => reachOf(this.relays.value));
  private readonly channel: Channel;
  private readonly ownKey;
  /** The latest counter of each author. */
  private readonly counters = new Map<string, number>();
  private latest: { compose(): object; isUrgent: boolean; body?: string } | undefined;
  private postedBody: string | undefined;
  /** When the messages sent so far will have been paid for. */
  private paidAt = -Infinity;
  private reconnectedAt = -Infinity;
  private reading: { since: number; task(): void } | undefined;

  constructor(
    private readonly surroundings: Surroundings,
    topic: Topic,
    private readonly listener: ChannelListener,
  ) {
    this.ownKey = publicKeyOf(topic.key ?? "");
    this.channel = surroundings.transport(topic, this);
  }

  /** Whether a relay holds the latest message. */
  get isPosted(): boolean {
    return this.postedBody !== undefined && this.postedBody === this.latest?.body;
  }

  /** Replaces this device's message. It is composed when it goes, so that its times are right. */
  send(compose: () => object, isUrgent = true): void {
    const isWaiting = this.latest && !this.latest.body && this.latest.isUrgent;
    this.latest = { compose, isUrgent: isUrgent || !!isWaiting };
    this.tick();
  }

  /** Sends a message that has had to wait. It should be called several times a second. */
  tick(): void {
    const [{ latest }, elapsed] = [this, this.surroundings.elapsed()];
    if (!latest || latest.body || this.paidAt - elapsed > (BURST - 1) * INTERVAL_MILLIS) return;
    this.paidAt = Math.max(this.paidAt, elapsed) + INTERVAL_MILLIS;
    // Starting from the time makes it rise across reloads, with nothing stored.
    const before = this.counters.get(this.ownKey) ?? 0;
    const counter = Math.max(before + 1, Math.floor(this.surroundings.now()));
    this.counters.set(this.ownKey, counter);
    latest.body = JSON.stringify({ counter, says: latest.compose() });
    this.channel.post({ body: latest.body, away: false }, latest.isUrgent);
  }

  /** Reads the relays afresh, and runs a task once all that may hold a message have answered. */
  readThen(task: () => void): void {
    this.reading = { since: this.reading?.since ?? this.surroundings.elapsed(), task };
    void this.channel.refresh().then((hasAll) => hasAll && this.finishReading());
  }

  /** Keeps trying the relays while none is in reach. It should be called as often as `tick`. */
  keepConnected(): void {
    const elapsed = this.surroundings.elapsed();
    if (this.reach.peek() !== "down" || elapsed < this.reconnectedAt + RECONNECT_MILLIS) return;
    this.reconnectedAt = elapsed;
    this.channel.reconnect();
  }

  close(): void {
    this.channel.close();
  }

  authors(): string[] | undefined {
    return this.listener.peer ? [this.ownKey, this.listener.peer] : undefined;
  }

  onMessage({ author, body }: ReceivedMessage): void {
    const envelope = parseJson(Envelope, body);
    if (!envelope || envelope.counter <= (this.counters.get(author) ?? -1)) return;
    this.counters.set(author, envelope.counter);
    if (author !== this.ownKey) this.listener.onMessage(envelope.says, author, envelope.counter);
    // This is from before the device's clock was set back, and would outrank what has been sent since.
    else if (this.latest) this.send(this.latest.compose);
  }

  onCaughtUp(): void {
    this.listener.onCaughtUp?.();
    const waited = this.reading ? this.surroundings.elapsed() - this.reading.since : 0;
    if (waited > PATIENCE_MILLIS) this.finishReading();
  }

  onPosted(body: string): void {
    this.postedBody = body;
  }

  onRelays(reports: RelayReport[]): void {
    if (JSON.stringify(reports) !== JSON.stringify(this.relays.peek())) this.relays.value = reports;
  }

  onSignal(): void {}

  private finishReading(): void {
    const { reading } = this;
    this.reading = undefined;
    reading?.task();
  }
}
