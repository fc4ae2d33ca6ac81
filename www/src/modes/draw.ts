import { signal } from "@preact/signals";
import type { Toss } from "../board/state";
import type { Loop } from "../generated/engine";

/** Long enough to see the loop, the flight and the face that it ends on. `coin.css` keeps to it. */
const TOSS_MILLIS = 2200;

/** The coin over a board. How it falls is settled before it is tossed. */
export class Coin {
  readonly inFlight = signal<Toss | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  toss({ closing, outcomes }: Loop, action: string, onLanding: () => void): void {
    const faceOf = (up: boolean) => outcomes.find((each) => (each.action === action) === up);
    this.stop();
    this.inFlight.value = { mark: closing, up: faceOf(true)?.square, down: faceOf(false)?.square };
    this.timer = setTimeout(() => {
      this.stop();
      onLanding();
    }, TOSS_MILLIS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.inFlight.value = undefined;
  }
}
