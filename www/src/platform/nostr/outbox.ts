import type { Event } from "nostr-tools/pure";
import { type Environment, Timer, waitAfter } from "./environment";
import { BACKOFFS, isHarmless, type Refusal, refusalOf } from "./refusals";

/** The most pressing first. A `move` is any message that the friend needs. */
const PRIORITIES = ["move", "receipt", "signal"] as const;
export type Priority = (typeof PRIORITIES)[number];

/** A little over a minute, which is what relays count events by. */
const WINDOW_MILLIS = 62_000;
/**
 * The strictest relay known takes six from one address, which both players may share. A relay that
 * has taken more, as from a room's host, is sent half of that. Each further refusal takes off a third,
 * since a friend who has not been refused still sends receipts.
 */
const MOVES_IN_WINDOW = 3;
/** For so long after a relay has asked for fewer events, it is sent few. */
const SPARING_MILLIS = 1800_000;
const ANSWER_MILLIS = 30_000;

export interface Outgoing {
  event: Event;
  onAnswer(refusal: Refusal | undefined): void;
}

/** Something that has events for a relay. Each is made only when it goes, and so is never stale. */
export interface Sender {
  has(priority: Priority): boolean;
  take(priority: Priority): Outgoing;
}

/** A time of sending nothing, after one or more refusals in a row. */
interface Pause {
  refusal: Refusal;
  count: number;
  until: number;
}

/** Decides when each event goes to one relay, for all the games that use it. */
export class Outbox {
  /** A relay that only refuses signals is still sent messages, so those have a pause of their own. */
  private pauses: Partial<Record<"all" | "signals", Pause | undefined>> = {};
  private sparing = { until: -Infinity, moves: MOVES_IN_WINDOW };
  /** When each of the latest events went, oldest first. */
  private sent: number[] = [];
  /** When the relay took each event of the last minute. */
  private taken: number[] = [];
  private unanswered: (Outgoing & { priority: Priority; stopWaiting(): void })[] = [];
  private readonly timer;

  constructor(
    private readonly environment: Environment,
    private readonly senders: Set<Sender>,
    private readonly send: (event: Event) => void,
    /** Is told of each refusal, and with none whenever else it may have changed. */
    private readonly onChange: (refusal?: Refusal) => void,
  ) {
    this.timer = new Timer(environment);
  }

  /** Why messages are not getting through, until one does. */
  get refusal(): Refusal | undefined {
    return this.pauses.all?.refusal;
  }

  /** Whether a move would have to wait, because the relay wants fewer events. */
  get isHoldingMoves(): boolean {
    const isRateLimit = (this.refusal?.kind ?? "rate") === "rate";
    return isRateLimit && this.dueTime("move") > this.environment.elapsed();
  }

  /** Sends all that may go now, and plans the rest. */
  flush(): void {
    this.timer.cancel();
    for (const priority of PRIORITIES) {
      for (const sender of [...this.senders]) {
        if (!sender.has(priority)) continue;
        const wait = this.dueTime(priority) - this.environment.elapsed();
        if (wait > 0) {
          this.timer.set(wait, () => {
            this.flush();
            this.onChange();
          });
          return;
        }
        // It goes to the back of the line, so that no game keeps another waiting.
        this.senders.delete(sender);
        this.senders.add(sender);
        this.dispatch(priority, sender.take(priority));
      }
    }
  }

  /** Takes the relay's `OK`. Some relays refuse with an empty ID, and they answer in order. */
  answer(id: unknown, accepted: boolean, words: unknown): void {
    const entry = this.unanswered.find(({ event }) => event.id === id || (!id && !accepted));
    if (entry) this.settle(entry, accepted || isHarmless(words) ? undefined : refusalOf(words));
  }

  /** Takes a `NOTICE`, by which some relays ask for fewer events. */
  notice(words: unknown): void {
    if (refusalOf(words).kind === "rate") this.answer("", false, words);
  }

  /** The socket is gone, and with it any answer that was to come. A pause still holds. */
  forgetUnanswered(): void {
    for (const entry of this.unanswered.splice(0)) entry.stopWaiting();
  }

  private dueTime(priority: Priority): number {
    const { all, signals } = this.pauses;
    const isSparing = this.environment.elapsed() < this.sparing.until;
    const inTheWay = this.sent.at(priority === "move" ? -this.sparing.moves : -1) ?? -Infinity;
    return Math.max(
      all?.until ?? -Infinity,
      (priority === "signal" && signals?.until) || -Infinity,
      isSparing ? inTheWay + WINDOW_MILLIS : -Infinity,
    );
  }

  private dispatch(priority: Priority, outgoing: Outgoing): void {
    const stopWaiting = this.environment.after(ANSWER_MILLIS, () =>
      // Not every relay answers a signal.
      this.settle(entry, priority === "signal" ? undefined : { kind: "silence", reason: "" }),
    );
    const entry = { ...outgoing, priority, stopWaiting };
    this.unanswered.push(entry);
    this.sent = [...this.sent, this.environment.elapsed()].slice(
      -Math.max(MOVES_IN_WINDOW, this.taken.length, this.sparing.moves),
    );
    this.send(outgoing.event);
  }

  private settle(entry: Outbox["unanswered"][number], refusal: Refusal | undefined): void {
    const now = this.environment.elapsed();
    entry.stopWaiting();
    this.unanswered = this.unanswered.filter((other) => other !== entry);
    this.taken = [
      ...this.taken.filter((at) => at > now - WINDOW_MILLIS),
      ...(refusal ? [] : [now]),
    ];
    const isAboutSignals = entry.priority === "signal" && refusal?.kind !== "rate";
    const scope = isAboutSignals ? "signals" : "all";
    const pause = this.pauses[scope];
    // Events that went out together are answered together, and count as one.
    const isNews = !pause || pause.until <= now;
    if (isNews) this.pauses[scope] = refusal && this.pauseFor(refusal, pause);
    if (isNews && refusal?.kind === "rate") {
      const moves =
        now < this.sparing.until
          ? Math.max(1, Math.floor((this.sparing.moves * 2) / 3))
          : Math.max(MOVES_IN_WINDOW, Math.floor(this.taken.length / 2));
      this.sparing = { until: now + SPARING_MILLIS, moves };
    }
    entry.onAnswer(refusal);
    this.onChange(isNews ? refusal : undefined);
    this.flush();
  }

  private pauseFor(refusal: Refusal, before: Pause | undefined): Pause {
    const count = before?.refusal.kind === refusal.kind ? before.count + 1 : 0;
    const wait = waitAfter(count, BACKOFFS[refusal.kind], this.environment);
    return { refusal, count, until: this.environment.elapsed() + wait };
  }
}
