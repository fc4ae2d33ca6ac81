import { batch, computed, effect, signal } from "@preact/signals";
import type { Player, Puzzle } from "../generated/engine";
import type { Thinker } from "../platform/worker/thinker";
import { askBot } from "../seats/bot";
import { t } from "../text/language";
import { BY_LETTER, type Roles, verdict } from "../text/names";
import { puzzleGoal, themeName } from "../text/puzzles";
import type { Caption } from "../text/status";
import type { Activity } from "./activity";
import { BoardState } from "./board-state";
import { Judge } from "./judge";

const BOT = { level: "best" } as const;

/** A puzzle on the board. The bot answers a right action, and plays a wrong one out to the end. */
export class PuzzleAttempt implements Activity {
  readonly board = new BoardState();
  readonly introduction = computed(() => puzzleGoal(this.puzzle, this.side));
  private readonly side: Player;
  readonly problem = signal<string | undefined>(undefined);
  private readonly judge: Judge;
  private readonly stopEffects: (() => void)[];

  readonly slipped = computed(() => this.judge.verdict.value?.keepsOutcome === false);

  private readonly over = computed(() => {
    const { result, dead } = this.board.view.value;
    return result !== undefined || dead;
  });

  readonly solved = computed(() => this.over.value && this.judge.verdict.value?.keepsOutcome);

  readonly roles = computed<Roles>(() =>
    this.slipped.value ? BY_LETTER : { X: "bot", O: "bot", [this.side]: "you" },
  );

  readonly thinking = computed(() => {
    if (this.over.value || this.judge.busy.value) return false;
    return this.slipped.value || this.board.view.value.nextMark.player !== this.side;
  });

  readonly personToAct = computed(
    () => !this.over.value && !this.judge.busy.value && !this.thinking.value,
  );

  readonly caption = computed<Caption | undefined>(() => {
    const { result, dead } = this.board.view.value;
    const ending =
      dead && !result ? { headline: verdict({}), detail: t("Every line is blocked.") } : {};
    if (this.solved.value) return { ...ending, headline: t("Solved") };
    if (this.over.value) return ending;
    if (!this.slipped.value) {
      // Later on it would read as an instruction.
      if (this.board.view.value.record !== this.puzzle.record) return undefined;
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
    this.board.load(puzzle.record);
    this.side = this.board.view.peek().nextMark.player;
    const onError = (message: string) => {
      this.problem.value = message;
    };
    this.judge = new Judge(thinker, this.board, onError);
    const onAction = (action: string) => this.board.play(action);
    this.stopEffects = [
      effect(() => {
        if (!this.thinking.value) return undefined;
        return askBot(thinker, BOT, { view: this.board.view.value, onAction, onError });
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
