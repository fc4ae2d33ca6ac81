import { computed, signal } from "@preact/signals";
import type { Mistake } from "../generated/library";
import { extended, type Path } from "../model/path";
import type { Thinker } from "../platform/worker/thinker";
import { t } from "../text/language";
import { BY_LETTER } from "../text/names";
import { type Caption, watchingCaption } from "../text/status";
import { isProvenMistake, valueText } from "../text/values";
import type { Activity } from "./activity";
import { BoardState } from "./board-state";
import { Judge } from "./judge";

/** A second try at one moment of a reviewed game. Any action as good as the best is right. */
export class Retry implements Activity {
  readonly board = new BoardState();
  readonly introduction = computed(() =>
    t("Find the best move here. Any that is as good will do."),
  );
  readonly judge: Judge;
  readonly roles = signal(BY_LETTER);

  readonly thinking = computed(() => this.judge.busy.value);
  readonly personToAct = computed(() => !this.judge.busy.value && !this.judge.verdict.value);

  readonly caption = computed<Caption | undefined>(() => {
    const verdict = this.judge.verdict.value;
    if (!verdict) return this.thinking.value ? { headline: t("Checking"), detail: "" } : {};
    if (this.judge.showing.value) return watchingCaption(this.board.view.value);
    const [right, wrong] = verdict.isProven
      ? [t("That is as good as any"), t("There is better")]
      : [t("That looks as good as any"), t("There seems to be better")];
    return {
      player: undefined,
      headline: verdict.mistake ? wrong : right,
      detail: verdict.value ? valueText(verdict.value) : "",
    };
  });

  constructor(
    thinker: Thinker,
    private readonly path: Path,
    /** What the review found here, if anything. */
    readonly mistake: Mistake | undefined,
    /** Adds a try to the game, as a variation. */
    private readonly keep: (path: Path) => void,
  ) {
    this.board.load(path);
    this.judge = new Judge(thinker, this.board);
    this.judge.verdict.subscribe(() => this.judge.pointOut());
  }

  act(action: string): void {
    if (!this.personToAct.value) return;
    const { mistake } = this;
    if (mistake?.action === action) {
      // The review saw how the game went on, so its verdict on this action stands.
      this.judge.playKnown(action, {
        value: mistake.after,
        isProven: isProvenMistake(mistake),
        keepsOutcome: false,
        mistake,
      });
    } else {
      this.judge.play(action, mistake?.better);
    }
    this.keep(extended(this.path, [action]));
  }

  tryAgain(): void {
    this.judge.takeBack();
  }

  close(): void {
    this.judge.stop();
  }
}
