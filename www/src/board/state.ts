// All that the board is told, and all that it tells.

import type {
  Chances,
  GameView,
  Landing,
  Mark,
  Outcome,
  Player,
  Tally,
  WavePreview,
} from "../generated/engine";
import type { ActionValue } from "../generated/library";
import type { Placed } from "../text/turns";
import type { Highlight } from "./highlight";

/** A collapse being shown: the position it started from, and its steps. */
export interface Cascade {
  before: GameView;
  steps: Landing[];
  stepMillis: number;
}

/** An action that is pointed out on the board, and the word on its squares. */
export interface Suggestion {
  action: string;
  label: "hint" | "here";
}

/** A coin in the air, and the squares on its faces. */
export interface Toss {
  mark: Mark;
  /** The one that it will show. */
  up: number | undefined;
  down: number | undefined;
}

/** How the classical games share out each spooky mark. */
export interface Odds {
  all: Tally;
  /** The half being pointed at, and the same counts over the games that hold it. */
  given: (Placed & { tally: Tally }) | undefined;
}

/** Where the pointer or the keyboard is on a wave board. */
export interface Spot {
  square: number;
  half: "top" | "bottom";
}

/** What a wave board shows of things that have not happened. */
export interface WaveHints {
  /** Once a square is picked, what each square would do as the second, in reading order. */
  options: readonly (WavePreview | undefined)[];
  /** That of the square under the pointer. */
  preview: WavePreview | undefined;
  /** The mark being pointed at, and the odds of each square if it is there. */
  supposed: { player: Player; square: number; squares: Chances[] } | undefined;
}

export interface BoardView {
  view: GameView;
  /** Whether it takes input. */
  live: boolean;
  /** The first of two squares. */
  picked: number | undefined;
  /** The second squares that would close a loop. */
  closing: readonly number[];
  preview: Outcome | undefined;
  cascade: Cascade | undefined;
  /** Where the marks are in the classical game being pointed at. */
  lit: readonly Placed[] | undefined;
  /** Whether values are on, even while they are being worked out. */
  valued: boolean;
  /** The best first. */
  values: readonly ActionValue[] | undefined;
  suggestion: Suggestion | undefined;
  highlight: Highlight | undefined;
  toss: Toss | undefined;
  odds: Odds | undefined;
  hints: WaveHints;
  /** The board that a measurement is passing over. */
  candidate: string | undefined;
}

export interface BoardEvents {
  /** While a loop waits, it also tells which half of a spooky mark the press was nearest to. */
  onSquare(square: number, half?: Placed): void;
  /** While a loop waits: the mouse is nearest to this half of a spooky mark, or to none. */
  onPreview(half: Placed | undefined): void;
  /** While odds are on show: the pointer is on this half of a spooky mark, or on none. */
  onPoint(half: Placed | undefined): void;
  /** In a wave game: the pointer or the keyboard is here, or has left the board. */
  onSpot(spot: Spot | undefined): void;
}
