import { computed, effect } from "@preact/signals";
import type { Match } from "../game/match";
import type { Store } from "../game/store";
import type { Table } from "../game/table";
import type { Thinker } from "../worker/thinker";

/** Keeps the values of the match's position on its table while they are wanted, and gives hints. */
export class Analyst {
  readonly showValues = computed(() => this.store.saved.value.showValues);
  private cancelHint: (() => void) | undefined;

  constructor(
    private readonly thinker: Thinker,
    private readonly match: Match,
    private readonly store: Store,
  ) {
    const { table } = match;
    effect(() => {
      table.analysis.value = undefined;
      // The bot gets the worker to itself.
      if (!this.showValues.value || match.thinking.value) return undefined;
      return thinker.ask(table.view.value.record, "analyse", {
        onAnswer(answer) {
          if (answer.kind === "analyse") table.analysis.value = answer;
        },
        onError: this.complain,
      });
    });
  }

  toggleValues(): void {
    const showValues = !this.showValues.value;
    this.store.update(() => ({ showValues }));
  }

  /** Points out what the best bot would do. */
  hint(table: Table): void {
    const view = table.view.value;
    this.cancelHint?.();
    this.cancelHint = this.thinker.ask(
      view.record,
      { move: { level: "best" } },
      {
        onAnswer(answer) {
          if (answer.kind !== "move" || table.view.value !== view) return;
          table.cancel();
          table.suggestion.value = { action: answer.action, label: "hint" };
        },
        onError: this.complain,
      },
    );
  }

  private readonly complain = (message: string) => {
    this.match.notice.value = `The analysis failed: ${message}`;
  };
}
