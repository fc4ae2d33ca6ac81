import { signal } from "@preact/signals";
import * as v from "valibot";
import { Count, parseJson } from "../../model/storage/schemas";

const REPEAT_MILLIS = 15_000;
const SILENCE_MILLIS = 35_000;
/** Clocks differ by less than this, so a signal from further off is an old one sent again. */
const CLOCKS_MILLIS = 3600_000;

const PresenceSignal = v.object({
  /** In milliseconds by its author's clock. */
  at: Count,
  /** A greeting asks for an answer. */
  says: v.picklist(["hello", "here", "gone"]),
  /** The time of the latest message that its author has from the other seat. */
  seen: Count,
});

export type PresenceSignal = v.InferOutput<typeof PresenceSignal>;

/** Whether each player has the game before them. The signals repeat only while both do. */
export class Presence {
  readonly friendHere = signal(false);
  private here = false;
  private sent = 0;
  private heard = { at: 0, when: 0 };

  constructor(
    private readonly now: () => number,
    private readonly send: (presence: Omit<PresenceSignal, "seen">) => void,
  ) {}

  setHere(here: boolean): void {
    if (here === this.here) return;
    this.here = here;
    this.say(here ? "hello" : "gone");
  }

  greet(): void {
    if (this.here) this.say("hello");
  }

  /** Returns the signal, unless it is an old one. */
  hear(text: string): PresenceSignal | undefined {
    const [presence, when] = [parseJson(PresenceSignal, text), this.now()];
    if (!presence || presence.at <= this.heard.at || Math.abs(presence.at - when) > CLOCKS_MILLIS) {
      return undefined;
    }
    this.heard = { at: presence.at, when };
    this.friendHere.value = presence.says !== "gone";
    if (presence.says === "hello" && this.here) this.say("here");
    return presence;
  }

  /** Another tab of this seat's has said that it is gone, but the person is still here. */
  hearOwn(text: string): void {
    const presence = parseJson(PresenceSignal, text);
    if (presence?.says !== "gone" || !this.here) return;
    this.sent = Math.max(this.sent, presence.at);
    this.say("here");
  }

  /** Lets time pass. It should be called every few seconds. */
  tick(): void {
    const now = this.now();
    if (!this.friendHere.value) return;
    if (now - this.heard.when > SILENCE_MILLIS) {
      this.friendHere.value = false;
      // They may have fallen silent only because a signal of ours was lost.
      this.greet();
    } else if (this.here && now - this.sent >= REPEAT_MILLIS) {
      this.say("here");
    }
  }

  private say(says: PresenceSignal["says"]): void {
    this.sent = Math.max(this.sent + 1, this.now());
    this.send({ at: this.sent, says });
  }
}
