import { batch, signal } from "@preact/signals";
import type { Answer } from "../generated/engine";
import type { Thinker } from "../platform/worker/thinker";
import type { BoardState } from "./board-state";

export type Verdict = Omit<Extract<Answer, { kind: "judge" }>, "kind">;

/** The search stops as soon as the verdict is proven, which in a puzzle is well within this. */
const JUDGING_MILLIS = 3000;

/** Plays a person's action on a board, and finds out how good it was. */
export class Judge {
  readonly busy = signal(false);
  /** On the latest action, once it is known. */
  readonly verdict = signal<Verdict | undefined>(undefined);
  private before = "";
  private cancel: (() => void) | undefined;

  constructor(
    private readonly thinker: Thinker,
    private readonly board: BoardState,
    private readonly onError: (message: string) => void,
  ) {}

  /** With a `known` verdict, nothing is searched. */
  play(action: string, known?: Verdict): void {
    const { record } = this.board.view.value;
    this.before = record;
    batch(() => {
      this.board.play(action);
      this.settle(known, !known);
    });
    if (known) return;
    this.cancel = this.thinker.ask(
      record,
      { kind: "judge", action },
      {
        onAnswer: (answer) => answer.kind === "judge" && this.settle(answer),
        onError: this.onError,
      },
      JUDGING_MILLIS,
    );
  }

  /** Returns to the position before the latest action that was judged, or to another. */
  takeBack(record = this.before): void {
    this.stop();
    batch(() => {
      this.board.load(record);
      this.settle(undefined);
    });
  }

  stop(): void {
    this.cancel?.();
  }

  private settle(verdict: Verdict | undefined, busy = false): void {
    batch(() => {
      this.verdict.value = verdict;
      this.busy.value = busy;
    });
  }
}
