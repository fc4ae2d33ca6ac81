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
  onMessage(says: unknown, author: string): void;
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
  private afterReading: (() => void) | undefined;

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

  /** Reads the relays afresh, and runs a task once one has answered. */
  readThen(task: () => void): void {
    this.afterReading = task;
    void this.channel.refresh();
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
    if (author !== this.ownKey) this.listener.onMessage(envelope.says, author);
    // This is from before the device's clock was set back, and would outrank what has been sent since.
    else if (this.latest) this.send(this.latest.compose);
  }

  onCaughtUp(): void {
    const task = this.afterReading;
    this.afterReading = undefined;
    if (task) task();
    else this.listener.onCaughtUp?.();
  }

  onPosted(body: string): void {
    this.postedBody = body;
  }

  onRelays(reports: RelayReport[]): void {
    if (JSON.stringify(reports) !== JSON.stringify(this.relays.peek())) this.relays.value = reports;
  }

  onSignal(): void {}
}
