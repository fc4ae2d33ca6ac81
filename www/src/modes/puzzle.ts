import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Player, Puzzle } from "../generated/engine";
import type { Thinker } from "../platform/worker/thinker";
import { askBot } from "../seats/bot";
import { t } from "../text/language";
import { BY_LETTER, type Roles } from "../text/names";
import { puzzleGoal, themeName } from "../text/puzzles";
import { type Caption, deadCaption, watchingCaption } from "../text/status";
import { valueText } from "../text/values";
import type { Activity } from "./activity";
import { BoardState } from "./board-state";
import { drawWhenDue } from "./draw";
import { Judge } from "./judge";

const BOT = { level: "best" } as const;

interface Listener {
  /** Hears ½ for an idea that is given, 0 for a shown move or a wrong try, and 1 for a solution. */
  onScore(score: number): void;
  onSolved(): void;
}

/** A puzzle on the board. The bot answers a right action, and the coach explains a wrong one. */
export class PuzzleAttempt implements Activity {
  readonly board = new BoardState();
  readonly introduction = computed(() => puzzleGoal(this.puzzle, this.side));
  readonly judge: Judge;
  private readonly side: Player;
  private readonly botProblem = signal<string | undefined>(undefined);
  private readonly stopEffects: (() => void)[];

  readonly problem = computed(() => this.judge.problem.value ?? this.botProblem.value);
  readonly slipped = computed(() => this.judge.verdict.value?.keepsOutcome === false);

  private readonly over = computed(() => {
    const { result, dead } = this.board.view.value;
    return result !== undefined || dead;
  });

  readonly solved = computed(() => this.over.value && this.judge.verdict.value?.keepsOutcome);

  readonly roles = computed<Roles>(() =>
    this.slipped.value ? BY_LETTER : { X: "bot", O: "bot", [this.side]: "you" },
  );

  private readonly waits = computed(
    () => this.over.value || this.judge.busy.value || this.slipped.value || !!this.botProblem.value,
  );
  private readonly decider = computed(() => {
    const { waitsForChance, toAct } = this.board.view.value;
    return this.waits.value || waitsForChance ? undefined : toAct;
  });
  readonly personToAct = computed(() => this.decider.value === this.side);
  readonly thinking = computed(() => !!this.decider.value && !this.personToAct.value);

  readonly caption = computed<Caption | undefined>(() => {
    const { result, dead, record } = this.board.view.value;
    if (this.slipped.value) {
      if (this.judge.showing.value) return watchingCaption(this.board.view.value);
      const value = this.judge.verdict.value?.value;
      const headline = this.puzzle.forDraw ? t("That loses") : t("That lets the win slip");
      return { player: undefined, headline, detail: value ? valueText(value) : "" };
    }
    const ending = dead && !result ? deadCaption() : {};
    if (this.solved.value) return { ...ending, headline: t("Solved") };
    if (this.over.value) return ending;
    // Later on it would read as an instruction.
    if (record !== this.puzzle.record) return undefined;
    return { lead: t("{theme}.|a title, as a sentence", { theme: themeName(this.puzzle.theme) }) };
  });

  constructor(
    thinker: Thinker,
    readonly puzzle: Puzzle,
    listener?: Listener,
  ) {
    const { board } = this;
    board.load(puzzle.record);
    this.side = board.view.peek().nextMark.player;
    this.judge = new Judge(thinker, board);
    const onAction = (action: string) => board.play(action);
    const onError = (message: string) => {
      this.botProblem.value = message;
    };
    this.stopEffects = [
      drawWhenDue(board, () => !this.waits.value),
      effect(() => {
        if (!this.thinking.value) return undefined;
        return askBot(thinker, BOT, { view: board.view.value, onAction, onError });
      }),
      effect(() => {
        const score = board.hint.value && (board.suggestion.value ? 0 : 0.5);
        if (score !== undefined) untracked(() => listener?.onScore(score));
      }),
      effect(() => {
        if (!this.slipped.value) return;
        untracked(() => {
          this.judge.pointOut();
          listener?.onScore(0);
        });
      }),
      effect(() => {
        if (!this.solved.value) return;
        untracked(() => {
          listener?.onScore(1);
          listener?.onSolved();
        });
      }),
    ];
  }

  act(action: string): void {
    if (this.personToAct.value) this.judge.play(action);
  }

  /** Goes back to before the latest action. */
  tryAgain(): void {
    batch(() => {
      this.judge.takeBack();
      this.botProblem.value = undefined;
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
