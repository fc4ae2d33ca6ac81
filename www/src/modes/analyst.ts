import { computed, effect } from "@preact/signals";
import type { Tab } from "../model/tab";
import type { Thinker } from "../platform/worker/thinker";
import { NOTICES } from "../text/notices";
import type { Play } from "./play";
import type { Table } from "./table";

/** Keeps the values of the game's position on its table while they are wanted, and gives hints. */
export class Analyst {
  readonly showValues = computed(() => this.tab.profile.settings.value.showValues);
  private cancelHint: (() => void) | undefined;

  constructor(
    private readonly thinker: Thinker,
    private readonly tab: Tab,
    play: Play,
  ) {
    const { table } = play;
    effect(() => {
      table.analysis.value = undefined;
      // The bot gets the worker to itself.
      if (!this.showValues.value || play.thinking.value) return undefined;
      return thinker.ask(
        table.view.value.record,
        { kind: "analyse" },
        {
          onAnswer(answer) {
            if (answer.kind === "analyse") table.analysis.value = answer;
          },
          onError: this.complain,
        },
      );
    });
  }

  toggleValues(): void {
    this.tab.profile.set({ showValues: !this.showValues.value });
  }

  /** Points out what the best bot would do. */
  hint(table: Table): void {
    const view = table.view.value;
    this.cancelHint?.();
    this.cancelHint = this.thinker.ask(
      view.record,
      { kind: "move", detail: "best" },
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
    this.tab.notice.value = { text: NOTICES.analysisFailed(message), problem: true };
  };
}
