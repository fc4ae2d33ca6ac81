import { computed, signal } from "@preact/signals";
import type { Moment } from "../generated/engine";
import { extended, type Path } from "../model/path";
import type { Thinker } from "../platform/worker/thinker";
import { t } from "../text/language";
import { BY_LETTER } from "../text/names";
import type { Caption } from "../text/status";
import { valueText } from "../text/values";
import type { Activity } from "./activity";
import { BoardState } from "./board-state";
import { Judge, type Verdict } from "./judge";

/** An action of a reviewed game, and the moments on either side of it, as far as they are known. */
interface Reviewed {
  before: Moment | undefined;
  played: string | undefined;
  after: Moment | undefined;
}

/** A second try at one moment of a reviewed game. Any action as good as the best is right. */
export class Retry implements Activity {
  readonly board = new BoardState();
  readonly introduction = computed(() =>
    t("Find the best action here. Any that is as good will do."),
  );
  readonly judge: Judge;
  readonly roles = signal(BY_LETTER);
  readonly problem = signal<string | undefined>(undefined);

  readonly thinking = computed(() => this.judge.busy.value);
  readonly personToAct = computed(() => !this.judge.busy.value && !this.judge.verdict.value);

  readonly caption = computed<Caption | undefined>(() => {
    const verdict = this.judge.verdict.value;
    if (!verdict) return this.thinking.value ? { headline: t("Checking"), detail: "" } : {};
    return {
      headline: verdict.keepsValue ? t("That is as good as any") : t("There is better"),
      detail: verdict.value ? valueText(verdict.value) : "",
    };
  });

  constructor(
    thinker: Thinker,
    private readonly path: Path,
    /** What the review found here. A second try abides by it. */
    private readonly review: Reviewed,
    /** Adds a try to the game, as a variation. */
    private readonly keep: (path: Path) => void,
  ) {
    this.board.load(path);
    this.judge = new Judge(thinker, this.board, (message) => {
      this.problem.value = message;
    });
  }

  act(action: string): void {
    if (!this.personToAct.value) return;
    this.judge.play(action, this.reviewed(action));
    this.keep(extended(this.path, [action]));
  }

  private reviewed(action: string): Verdict | undefined {
    const { before, played, after } = this.review;
    if (!before?.better) {
      const passed = before && action === played;
      return passed ? { value: after?.value, keepsValue: true, keepsOutcome: true } : undefined;
    }
    const found = before.alternatives.find((each) => each.action === action);
    const keepsValue = found?.keepsValue ?? false;
    return { value: found?.value, keepsValue, keepsOutcome: keepsValue };
  }

  tryAgain(): void {
    this.judge.takeBack();
    this.problem.value = undefined;
  }

  close(): void {
    this.judge.stop();
  }
}
