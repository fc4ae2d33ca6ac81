import { batch, computed, effect, signal } from "@preact/signals";
import type { Match } from "../game/match";
import type { Answer, Moment } from "../generated/engine";
import type { Thinker } from "../worker/thinker";

/** The review of the match's game. It closes when the game takes another course. */
export class Reviewer {
  /** The position after each number of actions, as far as it is known. None while closed. */
  readonly moments = signal<readonly (Moment | undefined)[] | undefined>(undefined);
  readonly done = signal(false);
  private cancel: (() => void) | undefined;

  /** The index of each action that gave up value. */
  readonly mistakes = computed(
    () => this.moments.value?.flatMap((moment, index) => (moment?.better ? [index] : [])) ?? [],
  );

  constructor(
    private readonly thinker: Thinker,
    private readonly match: Match,
  ) {
    computed(() => match.snapshot.value.record).subscribe(() => this.close());
    const { table } = match;
    effect(() => {
      const action = this.moments.value?.[table.view.value.played]?.better;
      if (action) table.suggestion.value = { action, label: "better" };
      else if (table.suggestion.peek()?.label === "better") table.suggestion.value = undefined;
    });
  }

  open(): void {
    this.close();
    this.moments.value = [];
    const show = (answer: Answer) => {
      if (answer.kind === "review") this.moments.value = answer.moments;
    };
    const listener = {
      onProgress: show,
      onAnswer: (answer: Answer) =>
        batch(() => {
          show(answer);
          this.done.value = true;
        }),
      onError: (message: string) => {
        this.close();
        this.match.notice.value = `The review failed: ${message}`;
      },
    };
    // A review keeps to a budget of its own, and must reach the first move.
    this.cancel = this.thinker.ask(this.match.snapshot.value.record, "review", listener, Infinity);
  }

  close(): void {
    this.cancel?.();
    batch(() => {
      this.moments.value = undefined;
      this.done.value = false;
    });
  }
}
