import { batch, computed, signal } from "@preact/signals";
import { sentences, t } from "../text/language";
import { BY_LETTER } from "../text/names";
import { actionText } from "../text/squares";
import type { Caption } from "../text/status";
import { ANY_COLLAPSE, type Step, tutorialSteps } from "../text/tutorial";
import type { Activity } from "./activity";
import { BoardState } from "./board-state";

/** The tutorial. Each step sets up a real position, and waits for the actions that it teaches. */
export class Tutorial implements Activity {
  readonly board = new BoardState();
  readonly roles = signal(BY_LETTER);
  readonly thinking = signal(false);
  readonly introduction = computed(() => {
    const { title, before, after } = this.step.value;
    return sentences(t("Tutorial. {title}.", { title }), before ?? after);
  });
  readonly index = signal(0);
  readonly step = computed(() => tutorialSteps()[this.index.value] as Step);
  private readonly actionsTaken = signal(0);

  private readonly expected = computed(() => this.step.value.actions[this.actionsTaken.value]);
  readonly personToAct = computed(() => this.expected.value !== undefined);

  readonly caption = computed<Caption | undefined>(() => {
    const expected = this.expected.value;
    if (expected === ANY_COLLAPSE || this.board.view.value.result) return undefined;
    if (expected) return { detail: t("Choose {action}.", { action: this.named(expected) }) };
    const last = this.index.value === tutorialSteps().length - 1;
    return { headline: this.step.value.title, detail: last ? "" : t("Read on, then press Next.") };
  });

  constructor(index: number) {
    this.goTo(index);
  }

  goTo(index: number): void {
    batch(() => {
      this.index.value = Math.min(index, tutorialSteps().length - 1);
      this.actionsTaken.value = 0;
      this.board.load(this.step.value.record);
      this.pointOut();
    });
  }

  act(action: string): void {
    const expected = this.expected.value;
    if (!expected) return;
    batch(() => {
      if (expected === ANY_COLLAPSE || expected === action) {
        this.board.play(action);
        this.actionsTaken.value++;
        this.pointOut();
      } else {
        this.board.cancel();
        this.board.refusal.value = () =>
          t("Not there: this step needs {action}.", { action: this.named(expected) });
      }
    });
  }

  private named(action: string): string {
    return actionText(action, this.board.view.value.setup);
  }

  private pointOut(): void {
    const action = this.expected.value;
    if (action && action !== ANY_COLLAPSE) this.board.suggestion.value = { action, label: "here" };
  }
}
