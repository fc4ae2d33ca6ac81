import { batch, effect, signal, untracked } from "@preact/signals";
import type { Toss } from "../board/state";
import { drawChance, type GameView, type Loop, type WaveView } from "../generated/engine";
import { prefersStillness } from "../platform/motion";
import type { BoardState } from "./board-state";

/** Long enough to see the loop, the flight and the face that it ends on. `coin.css` keeps to it. */
const TOSS_MILLIS = 2200;
/** The superposition is left in view, and then each candidate. They slow down, as a wheel does. */
const MEASURING_MILLIS = [800, 330, 340, 380, 450, 600];
/** Its multiples spread evenly between 0 and 1, and so pick boards about as their chances would. */
const GOLDEN_FRACTION = 0.618;

/** Shows chance at work on a board. What it picks is settled before the show begins. */
export class Draw {
  readonly toss = signal<Toss | undefined>(undefined);
  /** The board that a measurement is passing over. */
  readonly candidate = signal<string | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  show({ loop, wave }: GameView, action: string, onEnd: () => void): void {
    this.stop();
    if (loop) this.flip(loop, action, onEnd);
    else if (wave) this.measure(wave, 0, onEnd);
  }

  stop(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.toss.value = undefined;
      this.candidate.value = undefined;
    });
  }

  private flip({ closing, outcomes }: Loop, action: string, onEnd: () => void): void {
    const faceOf = (up: boolean) => outcomes.find((each) => (each.action === action) === up);
    this.toss.value = { mark: closing, up: faceOf(true)?.square, down: faceOf(false)?.square };
    this.timer = setTimeout(() => this.end(onEnd), TOSS_MILLIS);
  }

  private measure(wave: WaveView, step: number, onEnd: () => void): void {
    const millis = MEASURING_MILLIS[step];
    if (millis === undefined) {
      this.end(onEnd);
      return;
    }
    if (step > 0 && !prefersStillness()) {
      this.candidate.value = boardAt(wave, (step * GOLDEN_FRACTION) % 1);
    }
    this.timer = setTimeout(() => this.measure(wave, step + 1, onEnd), millis);
  }

  private end(onEnd: () => void): void {
    batch(() => {
      this.stop();
      onEnd();
    });
  }
}

function boardAt({ boards }: WaveView, share: number): string | undefined {
  let sum = 0;
  return boards.find(({ chance }) => {
    sum += chance;
    return sum > share;
  })?.board;
}

/**
 * Plays whatever chance picks on a board that belongs to no stored game, as long as `mayDraw`.
 * Returns a function that ends this.
 */
export function drawWhenDue(board: BoardState, mayDraw = () => true): () => void {
  return effect(() => {
    const view = board.view.value;
    if (!view.waitsForChance || !mayDraw()) return undefined;
    const action = drawChance(view.record, `${Math.random()}`);
    untracked(() => board.draw.show(view, action, () => board.play(action)));
    return () => board.draw.stop();
  });
}
