import type { AbstractRelay, Subscription } from "nostr-tools/abstract-relay";
import type { Filter } from "nostr-tools/filter";
import type { Event } from "nostr-tools/pure";
import { messageOf } from "../errors";
import type { RelayReport } from "../transport";
import { Connection, type ConnectionUser } from "./connection";

/** A relay that is slower is reported as out of reach, though it is still waited for. */
const PATIENCE_MILLIS = 5000;
/** The wait doubles with each refusal in a row. */
const AFTER_REFUSAL = { first: 5000, longest: 600_000 };
const MAX_REASON = 120;

export interface Subscriber {
  /** What every relay should hold. */
  message(): Event | undefined;
  filter(): Filter;
  /** `kept` tells that it was there before this device was. */
  onEvent(event: Event, kept: boolean): void;
  onCaughtUp(): void;
  onPosted(message: Event): void;
  onReport(): void;
}

/** One topic on one relay. */
export class RelaySubscription implements ConnectionUser {
  report: RelayReport;
  private readonly connection: Connection;
  private subscription: Subscription | undefined;
  /** The relay, once it has handed over what it kept. Nothing is sent before that. */
  private ready: AbstractRelay | undefined;
  private sent: Event | undefined;
  private refusals = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly subscriber: Subscriber,
  ) {
    this.report = { url, state: "connecting" };
    this.connection = Connection.to(url);
    this.wait();
    this.connection.join(this);
  }

  onOpen(relay: AbstractRelay): void {
    const current = () => this.subscription === subscription;
    const subscription = relay.subscribe([this.subscriber.filter()], {
      // Left to itself, the library would take a silent relay for an empty one.
      eoseTimeout: 2 ** 31 - 1,
      onevent: (event) => this.subscriber.onEvent(event, !this.ready),
      oneose: () => {
        if (!current()) return;
        this.ready = relay;
        this.subscriber.onCaughtUp();
        if (this.subscriber.message()) this.post();
        else this.succeed("listening");
      },
      onclose: (reason) => {
        if (!current()) return;
        this.forget();
        this.refuse(reason, () => this.onOpen(relay));
      },
    });
    this.subscription = subscription;
  }

  onLost(again: boolean): void {
    this.forget();
    if (again) this.tell(this.failure());
    else this.wait();
  }

  /** Sends the subscriber's message, unless this relay has been sent it. */
  post(): void {
    const [relay, message] = [this.ready, this.subscriber.message()];
    if (!relay) this.connection.wake();
    if (!relay || !message || message === this.sent) return;
    this.sent = message;
    this.publish(relay, message).then((refusal) => {
      if (this.ready !== relay) return;
      if (refusal === undefined) {
        this.subscriber.onPosted(message);
        if (this.sent === message) this.succeed("accepted");
      } else if (this.sent === message) {
        this.sent = undefined;
        this.refuse(refusal, () => this.post());
      }
    });
  }

  signal(event: Event): void {
    // Not every relay answers a signal. The library's pings find a socket that has died.
    this.ready?.publish(event).catch(() => {});
  }

  close(): void {
    this.forget();
    this.connection.leave(this);
  }

  /** Gives the cause, if the relay did not take it. */
  private async publish(relay: AbstractRelay, event: Event): Promise<string | undefined> {
    try {
      await relay.publish(event);
      return undefined;
    } catch (error) {
      const reason = messageOf(error);
      // A socket that has slept through a change of network says nothing at all.
      if (reason === "publish timed out" && this.ready === relay) {
        this.connection.hangUp();
        this.tell("unreachable");
      }
      return reason.startsWith("duplicate") ? undefined : reason;
    }
  }

  private forget(): void {
    const { subscription } = this;
    this.subscription = this.ready = this.sent = undefined;
    clearTimeout(this.timer);
    // This stops the library's timer.
    subscription?.receivedEose();
    if (subscription && !subscription.closed) subscription.close();
  }

  private wait(): void {
    if (this.report.state !== "connecting") this.tell("connecting");
    this.timer = setTimeout(() => this.tell(this.failure()), PATIENCE_MILLIS);
  }

  private refuse(reason: unknown, retry: () => void): void {
    this.tell("refused", String(reason).slice(0, MAX_REASON));
    const wait = Math.min(AFTER_REFUSAL.first * 2 ** this.refusals++, AFTER_REFUSAL.longest);
    this.timer = setTimeout(retry, wait);
  }

  private succeed(state: "listening" | "accepted"): void {
    this.refusals = 0;
    this.connection.noteAnswer();
    this.tell(state);
  }

  private failure(): RelayReport["state"] {
    return location.protocol === "https:" && this.url.startsWith("ws:")
      ? "insecure"
      : "unreachable";
  }

  private tell(state: RelayReport["state"], reason?: string): void {
    clearTimeout(this.timer);
    this.report = { url: this.url, state, ...(reason && { reason }) };
    this.subscriber.onReport();
  }
}
