import type { Event } from "nostr-tools/pure";
import type { Channel, Message, Topic, TopicListener, Transport } from "../transport";
import type { Environment } from "./environment";
import { MESSAGE, TopicEvents } from "./events";
import { publicKeyOf } from "./keys";
import { Publisher, readMessage } from "./publisher";
import { Relay } from "./relay";
import { Subscription } from "./subscription";

/** Carries topics over Nostr relays. A topic works while any one of its relays does. */
export class NostrTransport {
  private readonly relays = new Map<string, Relay>();

  constructor(private readonly environment: Environment) {}

  readonly open: Transport = (topic, listener) =>
    new NostrChannel(
      topic,
      listener,
      topic.relays.map((url) => this.relayAt(url)),
    );

  /** Makes sure at once that every relay in use is connected, as after the device has slept. */
  check(): void {
    for (const relay of this.relays.values()) relay.check();
  }

  private relayAt(url: string): Relay {
    const relay = this.relays.get(url) ?? new Relay(url, this.environment);
    this.relays.set(url, relay);
    return relay;
  }
}

class NostrChannel implements Channel {
  private readonly events;
  private readonly ownKey;
  private readonly publishers: Publisher[] = [];
  private readonly subscriptions: Subscription[] = [];

  constructor(
    { secret, key, lifeSeconds, batched = false }: Topic,
    private readonly listener: TopicListener,
    private readonly relays: readonly Relay[],
  ) {
    this.events = new TopicEvents(secret, lifeSeconds);
    this.ownKey = key && publicKeyOf(key);
    for (const relay of relays) {
      const onPosted = (body: string) => listener.onPosted(body);
      const publisher = key ? new Publisher(key, this.events, relay.clock, onPosted) : undefined;
      if (publisher) this.publishers.push(publisher);
      this.subscriptions.push(
        new Subscription(relay, publisher, {
          batched,
          filter: () => this.events.filter(listener.authors()),
          onEvent: (event, kept) => this.receive(event, kept, relay, publisher),
          onCaughtUp: () => listener.onCaughtUp(),
          onReport: () => this.subscriptions.length === relays.length && this.report(),
        }),
      );
    }
    this.report();
  }

  post(message: Message, urgent: boolean): void {
    this.publish((publisher) => publisher.post(message, urgent));
  }

  postAgain(): void {
    this.publish((publisher) => publisher.postAgain());
  }

  signal(text: () => string): void {
    this.publish((publisher) => publisher.signal(text));
  }

  async refresh(): Promise<boolean> {
    const answers = this.subscriptions.map((each) => each.refresh());
    const needed = answers.filter((_, at) => this.subscriptions[at]?.mayHoldMove);
    return needed.length > 0 && !(await Promise.all(needed)).includes(false);
  }

  reconnect(): void {
    for (const { connection } of this.relays) connection.wake();
  }

  close(): void {
    for (const subscription of this.subscriptions) subscription.close();
  }

  private publish(change: (publisher: Publisher) => void): void {
    this.publishers.forEach(change);
    for (const subscription of this.subscriptions) subscription.flush();
    this.report();
  }

  private report(): void {
    this.listener.onRelays(this.subscriptions.map(({ report }) => report));
  }

  /** Tells whether it is a message from another seat. */
  private receive(event: Event, kept: boolean, relay: Relay, publisher?: Publisher): boolean {
    const isStranger = this.listener.authors()?.includes(event?.pubkey) === false;
    const opened = isStranger ? undefined : this.events.open(event);
    if (!opened) return false;
    const { kind, author, time, text, isKnown } = opened;
    relay.clock.witness(time * 1000);
    if (kind !== MESSAGE) {
      // Some relays keep a signal for minutes, and it is stale by then.
      if (!kept && !isKnown) this.listener.onSignal(author, text);
      return false;
    }
    const message = readMessage(text);
    if (author === this.ownKey) publisher?.noteHeld(time, message?.body);
    if (message && !isKnown) this.listener.onMessage({ ...message, author, time, fresh: !kept });
    return author !== this.ownKey;
  }
}
