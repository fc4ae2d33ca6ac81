import { signal } from "@preact/signals";
import { prefersStillness } from "../platform/motion";
import { BoardState } from "./board-state";

/** A pair, a link, a loop and a collapse, a square at a time. Each step is followed by a pause. */
const STEPS: [squareOrCollapse: number | string, millis: number][] = [
  [1, 450],
  [6, 1000],
  [6, 450],
  [8, 1000],
  [8, 450],
  [1, 1400],
  ["@1", 2200],
];
/** Shown in their place where motion is unwelcome. */
const STILL = "1-6";
const FIRST_PAUSE_MILLIS = 500;
const ROUNDS = 3;

/** Shows a newcomer the game without a word, on a board of its own. */
export class Demonstration {
  /** None once it is over. */
  readonly board = signal<BoardState | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  start(): void {
    const board = new BoardState();
    this.board.value = board;
    if (prefersStillness()) board.load(STILL);
    else this.timer = setTimeout(() => this.step(board, 0), FIRST_PAUSE_MILLIS);
  }

  end(): void {
    clearTimeout(this.timer);
    this.board.value = undefined;
  }

  private step(board: BoardState, count: number): void {
    const step = STEPS[count % STEPS.length];
    if (!step || count === ROUNDS * STEPS.length) {
      this.end();
      return;
    }
    if (step === STEPS[0]) board.load("");
    const [input, millis] = step;
    const action = typeof input === "string" ? input : board.choose(input);
    if (action) board.play(action);
    this.timer = setTimeout(() => this.step(board, count + 1), millis);
  }
}
