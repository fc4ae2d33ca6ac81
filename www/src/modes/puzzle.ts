import { batch, computed, effect, signal } from "@preact/signals";
import type { Player, Puzzle } from "../generated/engine";
import { rolesOf, seatsAgainst } from "../model/seats";
import type { Thinker } from "../platform/worker/thinker";
import { askBot } from "../seats/bot";
import { t } from "../text/language";
import { BY_LETTER, verdict } from "../text/names";
import { puzzleGoal, themeName } from "../text/puzzles";
import type { Caption } from "../text/status";
import type { Activity } from "./activity";
import { Judge } from "./judge";
import { Table } from "./table";

const BOT = { kind: "bot", level: "best" } as const;

/** A puzzle on the board. The bot answers a right action, and plays a wrong one out to the end. */
export class PuzzleAttempt implements Activity {
  readonly table = new Table();
  readonly introduction = computed(() => puzzleGoal(this.puzzle, this.side));
  private readonly side: Player;
  readonly problem = signal<string | undefined>(undefined);
  private readonly judge: Judge;
  private readonly stopEffects: (() => void)[];

  readonly slipped = computed(() => this.judge.verdict.value?.keepsOutcome === false);

  private readonly over = computed(() => {
    const { result, dead } = this.table.view.value;
    return result !== undefined || dead;
  });

  readonly solved = computed(() => this.over.value && this.judge.verdict.value?.keepsOutcome);

  readonly roles = computed(() =>
    this.slipped.value ? BY_LETTER : rolesOf(seatsAgainst(BOT, this.side)),
  );

  readonly thinking = computed(() => {
    if (this.over.value || this.judge.busy.value) return false;
    return this.slipped.value || this.table.view.value.nextMark.player !== this.side;
  });

  readonly personToAct = computed(
    () => !this.over.value && !this.judge.busy.value && !this.thinking.value,
  );

  readonly caption = computed<Caption | undefined>(() => {
    const { result, dead } = this.table.view.value;
    const ending =
      dead && !result ? { headline: verdict({}), detail: t("Every line is blocked.") } : {};
    if (this.solved.value) return { ...ending, headline: t("Solved") };
    if (this.over.value) return ending;
    if (!this.slipped.value) {
      // Later on it would read as an instruction.
      if (this.table.view.value.record !== this.puzzle.record) return undefined;
      return {
        lead: t("{theme}.|a title, as a sentence", { theme: themeName(this.puzzle.theme) }),
      };
    }
    const headline = this.puzzle.forDraw ? t("That loses") : t("That lets the win slip");
    return { headline, detail: t("Watch how it ends when both sides play their best.") };
  });

  constructor(
    thinker: Thinker,
    readonly puzzle: Puzzle,
    onSolved?: () => void,
  ) {
    this.table.load(puzzle.record);
    this.side = this.table.view.peek().nextMark.player;
    const onError = (message: string) => {
      this.problem.value = message;
    };
    this.judge = new Judge(thinker, this.table, onError);
    const onAction = (action: string) => this.table.play(action);
    this.stopEffects = [
      effect(() => {
        if (!this.thinking.value) return undefined;
        return askBot(thinker, BOT, { view: this.table.view.value, onAction, onError });
      }),
      effect(() => {
        if (this.solved.value) onSolved?.();
      }),
    ];
  }

  act(action: string): void {
    if (this.personToAct.value) this.judge.play(action);
  }

  /** Goes back to before the wrong action. */
  tryAgain(): void {
    batch(() => {
      this.judge.takeBack();
      this.problem.value = undefined;
    });
  }

  restart(): void {
    this.judge.takeBack(this.puzzle.record);
  }

  close(): void {
    this.judge.stop();
    for (const stop of this.stopEffects) stop();
  }
}
