import { batch, computed, effect, signal } from "@preact/signals";
import type { Activity, Caption } from "../game/activity";
import { requestBotAction } from "../game/bot";
import { opponent } from "../game/seats";
import type { Store } from "../game/store";
import { Table } from "../game/table";
import type { Player, Puzzle } from "../generated/engine";
import type { Thinker } from "../worker/thinker";
import { Judge } from "./judge";

/** A puzzle on the board. The bot answers a right action, and plays a wrong one out to the end. */
export class PuzzleAttempt implements Activity {
  readonly table = new Table();
  readonly introduction: string;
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

  readonly botSide = computed(() => (this.slipped.value ? undefined : opponent(this.side)));

  readonly thinking = computed(() => {
    if (this.over.value || this.judge.busy.value) return false;
    return this.slipped.value || this.table.view.value.nextMark.player !== this.side;
  });

  readonly personToAct = computed(
    () => !this.over.value && !this.judge.busy.value && !this.thinking.value,
  );

  readonly caption = computed<Caption | undefined>(() => {
    const { result, dead } = this.table.view.value;
    const ending = dead && !result ? { headline: "Draw", detail: "Every line is blocked." } : {};
    if (this.solved.value) return { ...ending, headline: "Solved" };
    if (this.over.value) return ending;
    if (!this.slipped.value) return { lead: `${this.puzzle.theme}.` };
    const headline = this.puzzle.forDraw ? "That loses" : "That lets the win slip";
    return { headline, detail: "Watch how it ends when both sides play their best." };
  });

  constructor(
    thinker: Thinker,
    readonly puzzle: Puzzle,
    store: Store,
  ) {
    this.table.load(puzzle.record);
    this.side = this.table.view.peek().nextMark.player;
    const goal = puzzle.forDraw ? "Find a move that does not lose" : "Force a win";
    this.introduction = `You are ${this.side}. ${goal}.`;
    const onError = (message: string) => {
      this.problem.value = message;
    };
    this.judge = new Judge(thinker, this.table, onError);
    const onAction = (action: string) => this.table.play(action);
    this.stopEffects = [
      effect(() => {
        if (!this.thinking.value) return undefined;
        return requestBotAction(thinker, this.table, "best", { onAction, onError });
      }),
      effect(() => {
        if (!this.solved.value) return;
        store.update((saved) => ({
          solvedPuzzles: [...new Set([...saved.solvedPuzzles, puzzle.id])],
        }));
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

  close(): void {
    this.judge.stop();
    for (const stop of this.stopEffects) stop();
  }
}
