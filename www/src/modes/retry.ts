import { computed, signal } from "@preact/signals";
import type { Activity, Caption } from "../game/activity";
import { Table } from "../game/table";
import { valueText } from "../words/values";
import type { Thinker } from "../worker/thinker";
import { Judge } from "./judge";

/** A second try at one moment of a reviewed game. Any action as good as the best is right. */
export class Retry implements Activity {
  readonly table = new Table();
  readonly introduction = "Find the best action here. Any that is as good will do.";
  readonly judge: Judge;
  readonly botSide = signal(undefined);
  readonly problem = signal<string | undefined>(undefined);

  readonly thinking = computed(() => this.judge.busy.value);
  readonly personToAct = computed(() => !this.judge.busy.value && !this.judge.verdict.value);

  readonly caption = computed<Caption | undefined>(() => {
    const verdict = this.judge.verdict.value;
    if (!verdict?.value) return this.thinking.value ? { headline: "Checking", detail: "" } : {};
    return {
      headline: verdict.keepsValue ? "That is as good as any" : "There is better",
      detail: `${valueText(verdict.value)}.`,
    };
  });

  constructor(thinker: Thinker, record: string) {
    this.table.load(record);
    this.judge = new Judge(thinker, this.table, (message) => {
      this.problem.value = message;
    });
  }

  act(action: string): void {
    if (this.personToAct.value) this.judge.play(action);
  }

  close(): void {
    this.judge.stop();
  }
}
