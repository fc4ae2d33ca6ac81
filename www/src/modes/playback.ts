import { batch, signal } from "@preact/signals";
import { onlyLines } from "../board/highlight";
import type { BoardState } from "./board-state";

/** A loop, a mix or a measurement needs longer to be taken in than a move does. */
const PAUSE_MILLIS = { first: 500, move: 1100, other: 1600 };

/** Plays a line of actions out on a board, at a pace that can be followed. */
export class Playback {
  readonly running = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly board: BoardState) {}

  /** Starts from the position on the board. */
  start(actions: readonly string[]): void {
    this.stop();
    this.playAfter(PAUSE_MILLIS.first, actions);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.running.value = false;
  }

  private playAfter(millis: number, [action, ...rest]: readonly string[]): void {
    // What is left of a dead game only fills the board.
    this.running.value = action !== undefined && !this.board.view.peek().dead;
    if (!action || !this.running.peek()) return;
    this.timer = setTimeout(() => {
      const highlight = this.board.highlight.peek();
      batch(() => {
        this.board.play(action);
        // The lines at stake stay marked, so that the eye knows where it is all going.
        this.board.highlight.value = highlight && onlyLines(highlight);
      });
      const { phase, wave } = this.board.view.peek();
      const isPlain = phase === "placing" && !wave?.mixed.length;
      this.playAfter(PAUSE_MILLIS[isPlain ? "move" : "other"], rest);
    }, millis);
  }
}
