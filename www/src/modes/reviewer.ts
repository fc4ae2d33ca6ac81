import { batch, computed, effect, signal } from "@preact/signals";
import type { Answer, Moment } from "../generated/engine";
import { isLiveNow, recordOf } from "../model/game";
import { lengthOf } from "../model/line";
import type { Tab } from "../model/tab";
import type { Thinker } from "../platform/worker/thinker";
import { notices } from "../text/notices";
import type { Table } from "./table";

/** The review of the game's main line. It closes when that changes. */
export class Reviewer {
  /** The position after each number of actions, as far as it is known. None while closed. */
  readonly moments = signal<readonly (Moment | undefined)[] | undefined>(undefined);
  readonly done = signal(false);
  private cancel: (() => void) | undefined;

  /** The index of each action that gave up value. */
  readonly mistakes = computed(
    () => this.moments.value?.flatMap((moment, index) => (moment?.better ? [index] : [])) ?? [],
  );

  /** The line under review. */
  readonly line = computed(() => recordOf(this.tab.cursor.game.value));

  /** How many of its actions are on show. None in a variation. */
  readonly shown = computed(() => {
    const { inVariation, shown } = this.tab.cursor;
    return inVariation.value ? undefined : lengthOf(shown.value);
  });

  constructor(
    private readonly thinker: Thinker,
    private readonly tab: Tab,
    table: Table,
  ) {
    computed(() => tab.cursor.game.value.id + this.line.value).subscribe(() => this.close());
    effect(() => {
      // A new position clears the table's suggestion, so this must run after each.
      table.view.value;
      const action = this.moments.value?.[this.shown.value ?? -1]?.better;
      if (action) table.suggestion.value = { action, label: "better" };
      else if (table.suggestion.peek()?.label === "better") table.suggestion.value = undefined;
    });
  }

  open(): void {
    if (isLiveNow(this.tab.cursor.game.value)) return;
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
        this.tab.notice.value = { text: notices().reviewFailed(message), problem: true };
      },
    };
    // A review keeps to a budget of its own, and must reach the first move.
    this.cancel = this.thinker.ask(this.line.value, { kind: "review" }, listener, Infinity);
  }

  close(): void {
    this.cancel?.();
    batch(() => {
      this.moments.value = undefined;
      this.done.value = false;
    });
  }
}
