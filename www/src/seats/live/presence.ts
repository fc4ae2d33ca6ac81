import { signal } from "@preact/signals";
import * as v from "valibot";
import { Count, parsed } from "../../model/stored/format";

const BEAT_MILLIS = 15_000;
const SILENCE_MILLIS = 35_000;
/** A beat from further off than clocks differ is a replay. */
const CLOCKS_MILLIS = 3600_000;

const Beat = v.object({
  /** In milliseconds by its author's clock. */
  at: Count,
  /** A greeting asks for an answer. */
  says: v.picklist(["hello", "here", "gone"]),
  /** The time of the latest letter that its author has from the other seat. */
  seen: Count,
});

export type Beat = v.InferOutput<typeof Beat>;

/** Whether each player has the game before them. Nobody beats to an empty room. */
export class Presence {
  readonly friendHere = signal(false);
  private here = false;
  private sent = 0;
  private heard = { at: 0, when: 0 };

  constructor(
    private readonly now: () => number,
    private readonly send: (beat: Omit<Beat, "seen">) => void,
  ) {}

  setHere(here: boolean): void {
    if (here === this.here) return;
    this.here = here;
    this.say(here ? "hello" : "gone");
  }

  greet(): void {
    if (this.here) this.say("hello");
  }

  /** Gives the beat, if it is news. */
  hear(text: string): Beat | undefined {
    const [beat, when] = [parsed(Beat, text), this.now()];
    if (!beat || beat.at <= this.heard.at || Math.abs(beat.at - when) > CLOCKS_MILLIS) {
      return undefined;
    }
    this.heard = { at: beat.at, when };
    this.friendHere.value = beat.says !== "gone";
    if (beat.says === "hello" && this.here) this.say("here");
    return beat;
  }

  /** Another tab of this seat's has said that it is gone, which is not so of the person. */
  hearOwn(text: string): void {
    const beat = parsed(Beat, text);
    if (beat?.says !== "gone" || !this.here) return;
    this.sent = Math.max(this.sent, beat.at);
    this.say("here");
  }

  /** Lets time pass. It should be called every few seconds. */
  tick(): void {
    const now = this.now();
    if (!this.friendHere.value) return;
    if (now - this.heard.when > SILENCE_MILLIS) {
      this.friendHere.value = false;
      // They may have fallen silent only because a beat of ours was lost.
      this.greet();
    } else if (this.here && now - this.sent >= BEAT_MILLIS) {
      this.say("here");
    }
  }

  private say(says: Beat["says"]): void {
    this.sent = Math.max(this.sent + 1, this.now());
    this.send({ at: this.sent, says });
  }
}
