import { batch, computed, signal } from "@preact/signals";
import {
  type Answer,
  type ClassicalPage,
  Game,
  type GameView,
  type Landing,
  type Target,
  type TurnView,
} from "../generated/engine";

/** A collapse being shown: the position it started from, and its steps. */
interface Cascade {
  before: GameView;
  steps: Landing[];
  stepMillis: number;
}

/** A mark in one square. */
export type Placed = Pick<Landing, "mark" | "square">;

/** An action that is pointed out on the board, and the word on its squares. */
interface Suggestion {
  action: string;
  label: "hint" | "better" | "here";
}

const MAX_STEP_MILLIS = 160;
const ALL_STEPS_MILLIS = 600;
/** How long the last mark takes to land. With the steps it stays under a second. */
const LANDING_MILLIS = 350;

/** A game on the board, with what the engine needn't know: a half-made move, a preview, a cascade. */
export class Table {
  private game = new Game("");
  private cascadeTimer: number | undefined;

  readonly view = signal(this.game.view());
  /** The first square of a spooky move. */
  readonly picked = signal<number | undefined>(undefined);
  /** The action of the collapse being previewed. */
  readonly previewed = signal<string | undefined>(undefined);
  readonly cascade = signal<Cascade | undefined>(undefined);
  /** Why the last square chosen was of no use. */
  readonly refusal = signal<string | undefined>(undefined);
  /** The view after the latest action that was played, as against loaded or stepped to. */
  readonly justPlayed = signal<GameView | undefined>(undefined);

  // These describe the position on show, and go when it does.
  readonly suggestion = signal<Suggestion | undefined>(undefined);
  readonly analysis = signal<Extract<Answer, { kind: "analyse" }> | undefined>(undefined);
  /** Where the marks are in the classical game being pointed at. */
  readonly lit = signal<readonly Placed[] | undefined>(undefined);

  readonly preview = computed(() =>
    this.view.value.loop?.outcomes.find(({ action }) => action === this.previewed.value),
  );

  /** Replaces the game, standing after `played` actions. A bad record throws and changes nothing. */
  load(record: string, played?: number): void {
    const game = new Game(record);
    if (played !== undefined) game.seek(played);
    this.game.free();
    this.game = game;
    this.refresh();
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

  seek(played: number): void {
    this.game.seek(played);
    this.refresh();
  }

  turn(index: number): TurnView | undefined {
    return this.game.turn(index);
  }

  target(square: number): Target {
    return this.game.target(square, this.picked.value);
  }

  classicalGames(start: number, length: number): ClassicalPage {
    return this.game.classicalGames(start, length);
  }

  removedGames(start: number, length: number): ClassicalPage {
    return this.game.removedGames(start, length);
  }

  light(marks: readonly Placed[] | undefined): void {
    this.lit.value = marks;
  }

  /** Takes a square as part of a move. Returns the move's action once it is complete. */
  choose(square: number): string | undefined {
    if (square === this.picked.value) {
      this.cancel();
      return undefined;
    }
    const target = this.target(square);
    this.refusal.value = target.kind === "refused" ? target.reason : undefined;
    if (target.kind === "pick") this.picked.value = square;
    return target.kind === "play" ? target.action : undefined;
  }

  showPreview(action: string | undefined): void {
    batch(() => {
      this.previewed.value = action;
      if (action) this.refusal.value = undefined;
    });
  }

  /** Drops whatever was begun but not played. */
  cancel(): void {
    batch(() => {
      this.picked.value = undefined;
      this.previewed.value = undefined;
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
      this.analysis.value = undefined;
      this.lit.value = undefined;
      this.view.value = this.game.view();
    });
  }

  private startCascade(before: GameView): void {
    const steps = this.view.peek().lastTurn?.cascade ?? [];
    if (steps.length === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const stepMillis = Math.min(MAX_STEP_MILLIS, ALL_STEPS_MILLIS / steps.length);
    this.cascade.value = { before, steps, stepMillis };
    const duration = steps.length * stepMillis + LANDING_MILLIS;
    this.cascadeTimer = window.setTimeout(() => this.skipCascade(), duration);
  }
}

/** The record of every action in a game's history, the undone ones too. */
export function wholeRecord(view: GameView): string {
  return [view.record, ...view.undone].join(" ");
}
