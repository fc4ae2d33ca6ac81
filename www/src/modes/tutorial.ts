import { batch, computed, signal } from "@preact/signals";
import type { Course } from "../model/screen";
import { sentences, t } from "../text/language";
import { BY_LETTER } from "../text/names";
import { actionText, squaresOf } from "../text/squares";
import type { Caption } from "../text/status";
import { ANY_COLLAPSE, type Step, tutorialSteps } from "../text/tutorial";
import { waveTutorialSteps } from "../text/wave-tutorial";
import type { Activity } from "./activity";
import { BoardState } from "./board-state";
import { drawWhenDue } from "./draw";

/** A tutorial. Each step sets up a real position, and waits for the actions that it teaches. */
export class Tutorial implements Activity {
  readonly board = new BoardState();
  readonly roles = signal(BY_LETTER);
  readonly thinking = signal(false);
  readonly introduction = computed(() => {
    const { title, before, after } = this.step.value;
    return sentences(t("Tutorial. {title}.", { title }), before ?? after);
  });
  readonly index = signal(0);
  readonly steps = computed(() => (this.course === "wave" ? waveTutorialSteps() : tutorialSteps()));
  readonly step = computed(() => this.steps.value[this.index.value] as Step);
  private readonly actionsTaken = signal(0);

  private readonly expected = computed(() => this.step.value.actions[this.actionsTaken.value]);
  readonly personToAct = computed(() => this.expected.value !== undefined);

  readonly caption = computed<Caption | undefined>(() => {
    const expected = this.expected.value;
    const { result, waitsForChance } = this.board.view.value;
    if (expected === ANY_COLLAPSE || result || waitsForChance) return undefined;
    if (expected) return { detail: t("Choose {action}.", { action: this.named(expected) }) };
    const last = this.index.value === this.steps.value.length - 1;
    return { headline: this.step.value.title, detail: last ? "" : t("Read on, then press Next.") };
  });

  readonly close = drawWhenDue(this.board);

  constructor(
    readonly course: Course,
    index: number,
  ) {
    this.goTo(index);
  }

  goTo(index: number): void {
    batch(() => {
      this.index.value = Math.min(index, this.steps.value.length - 1);
      this.actionsTaken.value = 0;
      this.board.load(this.step.value.record);
      this.pointOut();
    });
  }

  act(action: string): void {
    const expected = this.expected.value;
    if (!expected) return;
    batch(() => {
      // The order of a split's squares sets its phases, and the step's words need one of them.
      const isExpected = expected === action || expected === squaresOf(action).reverse().join("-");
      if (expected === ANY_COLLAPSE || isExpected) {
        this.board.play(isExpected ? expected : action);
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
