import { signal } from "@preact/signals";
import * as v from "valibot";
import { Count, parseJson } from "../../model/storage/schemas";

/** On average, no more than one signal goes in this time. */
const BUDGET_MILLIS = 60_000;
/** So many may go close together, as when someone leaves and comes straight back. */
const BURST = 3;
/** A little over the budget, so that some of it is left for answers. */
const REPEAT_MILLIS = 66_000;
/** A message that comes so soon after ours shows that the friend was there to hear it. */
const ANSWER_MILLIS = 5000;
/** It allows for one lost signal. */
const SILENCE_MILLIS = 145_000;
/** A signal from further back than this comes from a clock that has been set back, and is not late. */
const LATE_MILLIS = 300_000;

const PresenceSignal = v.object({
  /** In milliseconds by its author's clock. It is only compared with the same author's signals. */
  at: Count,
  /** A greeting asks for an answer. */
  says: v.picklist(["hello", "here", "gone"]),
  /** The counter in the latest message that its author has from the other seat. */
  seen: Count,
  /** How long the turn after so many actions has lasted, for a device that missed its start. */
  turn: v.optional(v.object({ played: Count, spent: Count })),
});

export type PresenceSignal = v.InferOutput<typeof PresenceSignal>;

/**
 * Whether each player has the game before them. A message tells that as well as a signal does, so
 * signals go only while both players are here and neither is moving.
 */
export class Presence {
  readonly friendHere = signal(false);
  here = false;
  /** What the friend has yet to be told. */
  private owed: PresenceSignal["says"] | undefined;
  private told = { at: 0, when: -Infinity };
  private heard = { at: 0, when: 0 };
  /** When the signals sent so far will have been paid for. */
  private paidAt = -Infinity;

  constructor(
    private readonly now: () => number,
    /** Tells whether there was anyone to send it to. */
    private readonly send: (presence: Pick<PresenceSignal, "at" | "says">) => boolean,
  ) {}

  setHere(here: boolean): void {
    if (here === this.here) return;
    this.here = here;
    this.owed = here ? "hello" : "gone";
    this.tick();
  }

  /** Asks whether the friend is here, unless that is known or has just been asked. */
  greet(): void {
    const isDue = this.now() - this.told.when >= BUDGET_MILLIS;
    if (this.here && !this.friendHere.value && isDue) this.owed = "hello";
  }

  /** A message of this seat's has gone out. Its `first` gets an answer, as a greeting would. */
  noteSent(first: boolean): void {
    if (this.owed !== "hello" || first) this.owed = undefined;
    this.told.when = this.now();
  }

  /** A message of the friend's has just been posted. */
  hearMessage(away: boolean): void {
    const isAnswer = this.now() - this.told.when < ANSWER_MILLIS;
    if (!away && !isAnswer && !this.friendHere.value && this.here) this.owed ??= "here";
    this.heard.when = this.now();
    this.friendHere.value = !away;
  }

  /** Returns the signal, unless it is an old one. */
  hear(text: string): PresenceSignal | undefined {
    const presence = parseJson(PresenceSignal, text);
    const lateness = this.heard.at - (presence?.at ?? 0);
    if (!presence || (lateness >= 0 && lateness < LATE_MILLIS)) return undefined;
    this.heard = { at: presence.at, when: this.now() };
    this.friendHere.value = presence.says !== "gone";
    if (presence.says === "hello" && this.here) this.owed = "here";
    this.tick();
    return presence;
  }

  /** Answers another tab or device of this seat's that greets, or says that it is gone. */
  hearOwn(text: string): PresenceSignal | undefined {
    const presence = parseJson(PresenceSignal, text);
    if (presence && presence.says !== "here" && this.here) {
      this.told.at = Math.max(this.told.at, presence.at);
      this.owed = "here";
      this.tick();
    }
    return presence;
  }

  /** Lets time pass, and sends what is due. It should be called every second or so. */
  tick(): void {
    const now = this.now();
    // The device's clock may have been set back.
    this.told.when = Math.min(this.told.when, now);
    this.heard.when = Math.min(this.heard.when, now);
    this.paidAt = Math.min(this.paidAt, now + BURST * BUDGET_MILLIS);

    if (this.friendHere.value && now - this.heard.when > SILENCE_MILLIS) {
      this.friendHere.value = false;
      // They may have fallen silent only because signals of ours were lost.
      if (this.here) this.owed = "hello";
    }
    if (this.here && this.friendHere.value && now - this.told.when >= REPEAT_MILLIS) {
      this.owed ??= "here";
    }
    if (!this.owed || this.paidAt - now > (BURST - 1) * BUDGET_MILLIS) return;
    const at = Math.max(this.told.at + 1, now);
    if (!this.send({ at, says: this.owed })) return;
    this.owed = undefined;
    this.told = { at, when: now };
    this.paidAt = Math.max(this.paidAt, now) + BUDGET_MILLIS;
  }
}
