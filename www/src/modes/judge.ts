import { batch, computed, signal } from "@preact/signals";
import { highlightOfMistake } from "../board/highlight";
import type { Answer, Verdict } from "../generated/library";
import { extended } from "../model/path";
import type { Thinker } from "../platform/worker/thinker";
import type { BoardState } from "./board-state";
import { Playback } from "./playback";

/** Plays a person's action on a board, and has it searched to find out how good it was. */
export class Judge {
  readonly busy = signal(false);
  /** On the latest action, once it is known. */
  readonly verdict = signal<Verdict | undefined>(undefined);
  /** Why the search failed, if it did. The action is then taken back. */
  readonly problem = signal<string | undefined>(undefined);
  readonly playback: Playback;
  /** Whether the board has gone on past the action, to show what follows from it. */
  readonly showing = computed(() => {
    const action = this.verdict.value?.mistake?.action;
    return !!action && this.board.view.value.record !== extended(this.before, [action]);
  });
  private before = "";
  private cancel: (() => void) | undefined;

  constructor(
    private readonly thinker: Thinker,
    private readonly board: BoardState,
  ) {
    this.playback = new Playback(board);
  }

  /** `best` is the action to compare it with, if a review has named one. */
  play(action: string, best?: string): void {
    this.begin(action);
    const listener = {
      onAnswer: (answer: Answer) => answer.kind === "judge" && this.settle(answer.verdict),
      onError: (message: string) =>
        batch(() => {
          this.takeBack();
          this.problem.value = message;
        }),
    };
    // It keeps to a budget of its own.
    this.cancel = this.thinker.ask(
      this.before,
      { kind: "judge", action, best },
      listener,
      Infinity,
    );
  }

  /** Plays an action that has been judged already. */
  playKnown(action: string, verdict: Verdict): void {
    batch(() => {
      this.begin(action);
      this.settle(verdict);
    });
  }

  /** Marks on the board why the action was a mistake. */
  pointOut(): void {
    const mistake = this.verdict.peek()?.mistake;
    this.board.highlight.value = mistake && highlightOfMistake(mistake);
  }

  /** Plays out what follows from a mistake. */
  showMe(): void {
    const mistake = this.verdict.value?.mistake;
    if (!mistake) return;
    this.board.load(extended(this.before, [mistake.action]));
    this.pointOut();
    this.playback.start(mistake.line);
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
    this.playback.stop();
  }

  private begin(action: string): void {
    this.before = this.board.view.value.record;
    batch(() => {
      this.board.play(action);
      this.settle(undefined);
      this.busy.value = true;
    });
  }

  private settle(verdict: Verdict | undefined): void {
    batch(() => {
      this.verdict.value = verdict;
      this.busy.value = false;
      this.problem.value = undefined;
    });
  }
}
