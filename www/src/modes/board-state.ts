import { batch, computed, signal } from "@preact/signals";
import type { Highlight } from "../board/highlight";
import type { BoardView, Cascade, Odds, Suggestion } from "../board/state";
import {
  type ClassicalPage,
  type ExperimentView,
  Game,
  type GameView,
  type Outcome,
  type SpookyMove,
  type Tally,
  type Target,
} from "../generated/engine";
import type { Answer, Idea, Value } from "../generated/library";
import { actionsOf, extended, type Path } from "../model/path";
import { prefersStillness } from "../platform/motion";
import { causeText } from "../text/faults";
import { t, type Words } from "../text/language";
import { offLoopText } from "../text/status";
import type { Placed } from "../text/turns";
import { Draw } from "./draw";
import { WavePointer } from "./wave-pointer";

const MAX_STEP_MILLIS = 160;
const ALL_STEPS_MILLIS = 600;
/** How long the last mark takes to land. With the steps it stays under a second. */
const LANDING_MILLIS = 350;

/** The first step of a hint. The second is to show its action. */
export interface Hint {
  action: string;
  idea: Idea;
  value: Value | undefined;
}

export interface Measured {
  record: string;
  measureFirst: boolean;
  of: number;
  /** How often each mark was found, in the engine's order. */
  counts: number[];
}

/** A game on the board, with what the engine needn't know: a half-made move, a preview, a cascade. */
export class BoardState {
  private game = new Game("");
  private cascadeTimer: ReturnType<typeof setTimeout> | undefined;

  readonly view = signal(this.game.view());
  /** The first of two squares. */
  readonly picked = signal<number | undefined>(undefined);
  /** The action of the collapse being previewed. */
  readonly previewed = signal<string | undefined>(undefined);
  /** The half of a mark that was pressed or pointed at for that preview. */
  readonly looked = signal<Placed | undefined>(undefined);
  readonly cascade = signal<Cascade | undefined>(undefined);
  /** Why the last square chosen was of no use. */
  readonly refusal = signal<Words | undefined>(undefined);
  /** The view after the latest action that was played, as against loaded. */
  readonly justPlayed = signal<GameView | undefined>(undefined);
  /** The latest measurements that were made of a position, which a room pools. */
  readonly measured = signal<Measured | undefined>(undefined);
  readonly draw = new Draw();
  readonly wavePointer = new WavePointer(this.view, this.picked, () => this.game);
  readonly valued = signal(false);

  // These describe the position on show, and go when it does.
  readonly suggestion = signal<Suggestion | undefined>(undefined);
  readonly hint = signal<Hint | undefined>(undefined);
  readonly highlight = signal<Highlight | undefined>(undefined);
  readonly analysis = signal<Extract<Answer, { kind: "analyse" }> | undefined>(undefined);
  /** Where the marks are in the classical game being pointed at. */
  readonly lit = signal<readonly Placed[] | undefined>(undefined);
  /** The half of a spooky mark being pointed at, to see what would follow from it. */
  readonly pointed = signal<Placed | undefined>(undefined);

  private readonly tally = computed(() => this.view.value && this.game.odds());

  readonly odds = computed<Odds>(() => {
    const half = this.pointed.value;
    const given = half && { ...half, tally: this.game.odds(half.mark.subscript, half.square) };
    return { all: this.tally.value, given };
  });

  readonly preview = computed(() =>
    this.view.value.loop?.outcomes.find(({ action }) => action === this.previewed.value),
  );

  /** The second squares that would close a loop. */
  readonly closing = computed(() => {
    if (this.picked.value === undefined || this.view.value.wave) return [];
    return this.view.value.landed.flatMap((_, index) => {
      const target = this.target(index + 1);
      return target.kind === "play" && target.closesLoop ? [index + 1] : [];
    });
  });

  toDraw(live: boolean, withOdds = false): BoardView {
    return {
      view: this.view.value,
      live,
      picked: this.picked.value,
      closing: this.closing.value,
      preview: this.preview.value,
      cascade: this.cascade.value,
      lit: this.lit.value,
      valued: this.valued.value,
      values: this.analysis.value?.actions,
      suggestion: this.suggestion.value,
      highlight: this.highlight.value,
      toss: this.draw.toss.value,
      candidate: this.draw.candidate.value,
      hints: this.wavePointer.hints.value,
      odds: withOdds && this.view.value.spooky.length > 0 ? this.odds.value : undefined,
    };
  }

  /** Replaces the game. A bad record throws and changes nothing. */
  load(record: string): void {
    const game = new Game(record);
    this.game.free();
    this.game = game;
    this.refresh();
  }

  /**
   * Shows the position at the end of a path. If it is one action further than the position on show, that is seen to happen,
   * and `withDraw` so is the coin or the measurement that picked it.
   */
  follow(path: Path, withDraw = false): void {
    const view = this.view.peek();
    const [last = ""] = actionsOf(path).slice(-1);
    this.draw.stop();
    if (path === view.record) return;
    if (path !== extended(view.record, [last])) this.load(path);
    else if (withDraw && view.waitsForChance) this.draw.show(view, last, () => this.play(last));
    else this.play(last);
  }

  play(action: string): void {
    const before = this.view.peek();
    this.game.play(action);
    batch(() => {
      this.refresh();
      this.startCascade(before);
      this.justPlayed.value = this.view.peek();
    });
  }

  private target(square: number): Target {
    return this.game.target(square, this.picked.value);
  }

  classicalGames(start: number, length: number): ClassicalPage {
    return this.game.classicalGames(start, length);
  }

  removedGames(start: number, length: number): ClassicalPage {
    return this.game.removedGames(start, length);
  }

  measure(times: number): Tally {
    const tally = this.game.measure(times);
    this.noteMeasured(tally.of, tally.halves, false);
    return tally;
  }

  experiment(times: number, measureFirst: boolean): ExperimentView {
    const results = this.game.experiment(times, measureFirst);
    if (times > 0) this.noteMeasured(results.of, results.marks, measureFirst);
    return results;
  }

  private noteMeasured(of: number, marks: { count: number }[], measureFirst: boolean): void {
    const counts = marks.map(({ count }) => count);
    this.measured.value = { record: this.view.peek().record, measureFirst, of, counts };
  }

  point(half: Placed | undefined): void {
    // What is still drawn may be of the position before.
    const isThere = ({ mark, squares }: SpookyMove) =>
      mark.subscript === half?.mark.subscript && squares.includes(half.square);
    const next = this.view.peek().spooky.some(isThere) ? half : undefined;
    if (JSON.stringify(next) !== JSON.stringify(this.pointed.peek())) this.pointed.value = next;
  }

  light(marks: readonly Placed[] | undefined): void {
    this.lit.value = marks;
  }

  /**
   * Takes a press on a square, and perhaps on half of a mark there. Returns an action once it is
   * complete.
   */
  choose(square: number, half?: Placed): string | undefined {
    if (this.view.value.loop) return this.chooseCollapse(half);
    const target = this.target(square);
    if (square === this.picked.value && target.kind !== "play") {
      this.cancel();
      return undefined;
    }
    this.refusal.value =
      target.kind === "refused"
        ? () => t("Not there: {cause}.", { cause: causeText(target.cause) })
        : undefined;
    if (target.kind === "pick") this.picked.value = square;
    return target.kind === "play" ? target.action : undefined;
  }

  /** The first press on a mark only looks. A second press on that same mark chooses. */
  private chooseCollapse(half: Placed | undefined): string | undefined {
    if (half && isSameHalf(half, this.looked.value)) return this.previewed.value;
    const view = this.view.value;
    batch(() => {
      this.lookAt(half);
      if (!this.looked.value) this.refusal.value = () => offLoopText(view, half?.mark);
    });
    return undefined;
  }

  /** Previews the collapse in which a half of a mark lands, if the mark is on the loop. */
  lookAt(half: Placed | undefined): void {
    const { loop, spooky } = this.view.peek();
    const move = spooky.find(({ mark }) => mark.subscript === half?.mark.subscript);
    const lands = ({ cascade }: Outcome) => cascade.some((step) => isSameHalf(step, half));
    const outcome = move?.role === "loop" ? loop?.outcomes.find(lands) : undefined;
    if (!outcome || !half || !isSameHalf(half, this.looked.peek())) {
      this.showPreview(outcome?.action, outcome && half);
    }
  }

  showPreview(action: string | undefined, looked?: Placed): void {
    batch(() => {
      this.previewed.value = action;
      this.looked.value = looked;
      if (action) this.refusal.value = undefined;
    });
  }

  /** Drops whatever was begun but not played. */
  cancel(): void {
    batch(() => {
      this.picked.value = undefined;
      this.showPreview(undefined);
      this.refusal.value = undefined;
    });
  }

  skipCascade(): void {
    clearTimeout(this.cascadeTimer);
    this.cascade.value = undefined;
  }

  private refresh(): void {
    batch(() => {
      this.cancel();
      this.skipCascade();
      this.suggestion.value = undefined;
      this.hint.value = undefined;
      this.highlight.value = undefined;
      this.analysis.value = undefined;
      this.lit.value = undefined;
      this.pointed.value = undefined;
      this.wavePointer.moveTo(undefined);
      this.draw.stop();
      this.view.value = this.game.view();
    });
  }

  private startCascade(before: GameView): void {
    const steps = this.view.peek().lastTurn?.cascade ?? [];
    if (steps.length === 0 || prefersStillness()) return;
    const stepMillis = Math.min(MAX_STEP_MILLIS, ALL_STEPS_MILLIS / steps.length);
    this.cascade.value = { before, steps, stepMillis };
    const duration = steps.length * stepMillis + LANDING_MILLIS;
    this.cascadeTimer = setTimeout(() => this.skipCascade(), duration);
  }
}

function isSameHalf(a: Placed, b: Placed | undefined): boolean {
  return a.square === b?.square && a.mark.subscript === b.mark.subscript;
}
