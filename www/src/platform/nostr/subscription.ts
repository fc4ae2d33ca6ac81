import type { Filter } from "nostr-tools/filter";
import type { Event } from "nostr-tools/pure";
import type { RelayReport } from "../transport";
import type { Frame } from "./connection";
import { Timer, waitAfter } from "./environment";
import type { Outgoing, Priority } from "./outbox";
import type { Publisher } from "./publisher";
import { BACKOFFS, type Refusal, refusalOf } from "./refusals";
import type { Relay, RelayUser } from "./relay";

/** A relay that is slower is reported as out of reach, though it is still waited for. */
const PATIENCE_MILLIS = 12_000;
/** A relay may pass over a request, and say so only in a notice. */
const ASK_AGAIN = { first: 30_000, longest: 600_000 };
/** A relay that has been out of reach for longer is taken to be gone for the friend too. */
const GONE_MILLIS = 600_000;

export interface Subscriber {
  batched: boolean;
  filter(): Filter;
  /** `kept` tells that it was there before it was asked for. Returns whether another seat made it. */
  onEvent(event: Event, kept: boolean): boolean;
  onCaughtUp(): void;
  onReport(): void;
}

/** One topic on one relay. Nothing is sent until the relay has handed over what it kept. */
export class Subscription implements RelayUser {
  private id: string | undefined;
  private isCaughtUp = false;
  /** While the relay hands over what it kept: who waits for the end of that. */
  private reading: ((hasAnswered: boolean) => void)[] | undefined;
  private hasCarriedFriend = false;
  private lostAt = 0;
  private isOverdue = false;
  private refusal: Refusal | undefined;
  private attempts = 0;
  private readonly patience;
  private readonly retry;

  constructor(
    private readonly relay: Relay,
    private readonly publisher: Publisher | undefined,
    private readonly subscriber: Subscriber,
  ) {
    this.patience = new Timer(relay.environment);
    this.retry = new Timer(relay.environment);
    this.wait();
    relay.join(this);
  }

  get report(): RelayReport {
    const { url, outbox, clock, connection, environment } = this.relay;
    const tell = (state: RelayReport["state"], reason = "") => ({
      url,
      state,
      ...(reason && { reason }),
      ...(clock.isCorrected && { clockCorrected: true }),
    });
    if (!this.isCaughtUp) {
      if (this.refusal) return tell("refused", this.refusal.reason);
      if (connection.isOpen) return tell(this.isOverdue ? "unreachable" : "connecting");
      const hasFailed = this.isOverdue || connection.failures > 1;
      return tell(hasFailed ? environment.obstacle(url) : "connecting");
    }
    const { refusal } = outbox;
    if (this.publisher?.isBehind && (refusal || outbox.isHoldingMoves)) {
      return tell(STATES[refusal?.kind ?? "rate"], refusal?.reason);
    }
    return tell(this.publisher?.hasPosted ? "accepted" : "listening");
  }

  /** Whether the friend's next move might be on this relay alone. */
  get mayHoldMove(): boolean {
    const isGone = !this.isCaughtUp && this.relay.environment.elapsed() - this.lostAt > GONE_MILLIS;
    return this.hasCarriedFriend && !isGone;
  }

  /** Sends what the publisher has. */
  flush(): void {
    if (this.publisher?.isBehind) this.relay.connection.wake();
    this.relay.outbox.flush();
  }

  /** Reads the relay afresh. Tells whether it has answered. */
  refresh(): Promise<boolean> {
    if (!this.relay.connection.isOpen || this.refusal) return Promise.resolve(false);
    this.request();
    return new Promise((done) => {
      this.reading?.push(done);
      this.relay.environment.after(PATIENCE_MILLIS, () => done(false));
    });
  }

  close(): void {
    this.unsubscribe();
    this.patience.cancel();
    this.relay.leave(this);
  }

  has(priority: Priority): boolean {
    return this.isCaughtUp && !!this.publisher?.has(priority);
  }

  take(priority: Priority): Outgoing {
    return (this.publisher as Publisher).take(priority);
  }

  onOpen(): void {
    this.restart();
    this.request();
  }

  onLost(): void {
    this.restart();
  }

  onChange(): void {
    this.subscriber.onReport();
  }

  onFrame([type, id, detail]: Frame): void {
    if (id !== this.id || id === undefined) return;
    if (type === "EVENT") {
      if (this.subscriber.onEvent(detail as Event, !!this.reading)) this.hasCarriedFriend = true;
    } else if (type === "EOSE" && this.reading) {
      const waiting = this.reading;
      this.reading = this.refusal = undefined;
      [this.isCaughtUp, this.attempts, this.relay.connection.failures] = [true, 0, 0];
      this.retry.cancel();
      this.subscriber.onCaughtUp();
      for (const done of waiting) done(true);
    } else if (type === "CLOSED") {
      const refusal = refusalOf(detail);
      if (this.isCaughtUp) this.wait();
      [this.id, this.isCaughtUp, this.refusal] = [undefined, false, refusal];
      const wait = waitAfter(this.attempts - 1, BACKOFFS[refusal.kind], this.relay.environment);
      this.retry.set(wait, () => this.request());
    }
    this.relay.outbox.flush();
    this.subscriber.onReport();
  }

  private request(): void {
    const { environment } = this.relay;
    this.unsubscribe();
    this.id = this.relay.newSubscriptionId();
    this.reading ??= [];
    this.send(["REQ", this.id, this.subscriber.filter()]);
    this.retry.set(waitAfter(this.attempts++, ASK_AGAIN, environment), () => this.request());
  }

  private unsubscribe(): void {
    this.retry.cancel();
    if (this.id) this.send(["CLOSE", this.id]);
    this.id = undefined;
  }

  private send(frame: Frame): void {
    (this.subscriber.batched ? this.relay.batches : this.relay.connection).send(frame);
  }

  private restart(): void {
    this.retry.cancel();
    if (this.isCaughtUp) this.wait();
    [this.id, this.isCaughtUp, this.refusal] = [undefined, false, undefined];
    this.publisher?.restart();
    this.subscriber.onReport();
  }

  private wait(): void {
    this.isOverdue = false;
    this.lostAt = this.relay.environment.elapsed();
    this.patience.set(PATIENCE_MILLIS, () => {
      this.isOverdue = true;
      this.subscriber.onReport();
    });
  }
}

const STATES = {
  rate: "waiting",
  clock: "wrongClock",
  barred: "refused",
  other: "refused",
  silence: "unreachable",
} as const;
