// A player's puzzle rating, by Glicko-2. It is worked out from their first try at each puzzle.

import rate from "glicko2-lite";
import type { Collection, Puzzle } from "../generated/engine";
import { allPuzzles, puzzlesIn } from "./puzzles";
import type { PuzzleLog } from "./storage/schemas";

/** A newcomer starts among the easiest puzzles, with Glicko-2's usual doubt and volatility. */
const START = { rating: 1000, rd: 350, vol: 0.06 };
/** A puzzle's rating is assigned and not measured, so it is given some doubt too. */
const PUZZLE_DOUBT = 100;
const EASIEST = 800;
const POINTS_A_MOVE = 400;
const LARGER_BOARD = 200;

/** It rises with the moves to be foreseen, and with the puzzle's place among its equals. */
export function ratingOf(puzzle: Puzzle): number {
  const equals = puzzlesIn(puzzle.collection).filter(
    ({ difficulty }) => difficulty === puzzle.difficulty,
  );
  const moves = puzzle.difficulty - 1 + equals.indexOf(puzzle) / equals.length;
  return Math.round(
    EASIEST + POINTS_A_MOVE * moves + (puzzle.collection === "5x5" ? LARGER_BOARD : 0),
  );
}

/** The rating after each first try, oldest first. */
export function ratingHistory({ tries }: PuzzleLog): number[] {
  const tried = allPuzzles()
    .flatMap((puzzle) => {
      const first = tries[puzzle.id];
      return first ? { puzzle, ...first } : [];
    })
    .sort((a, b) => a.at - b.at);
  let player = START;
  return tried.map(({ puzzle, score }) => {
    player = rate(player.rating, player.rd, player.vol, [[ratingOf(puzzle), PUZZLE_DOUBT, score]]);
    return Math.round(player.rating);
  });
}

export interface Choice {
  collection: Collection;
  theme?: Puzzle["theme"] | undefined;
  /** The puzzle on the board, which is never picked. */
  after?: Puzzle | undefined;
}

/** The nearest to the player's rating. New puzzles come first, then failed ones, and then the rest. */
export function nextPuzzle(log: PuzzleLog, solved: readonly string[], choice: Choice): Puzzle {
  const rating = ratingHistory(log).at(-1) ?? START.rating;
  const { collection, theme, after } = choice;
  const pool = puzzlesIn(collection).filter((puzzle) => !theme || puzzle.theme === theme);
  const round = ({ id }: Puzzle) => (solved.includes(id) ? 2 : log.tries[id] ? 1 : 0);
  const ranked = pool
    .map((puzzle) => ({ puzzle, round: round(puzzle), gap: Math.abs(ratingOf(puzzle) - rating) }))
    .sort((a, b) => a.round - b.round || a.gap - b.gap)
    .map(({ puzzle }) => puzzle);
  // A puzzle that is passed over keeps its place, so the choice goes on from there.
  const passed = after && round(after) === round(ranked[0] as Puzzle) ? ranked.indexOf(after) : -1;
  return ranked[(passed + 1) % ranked.length] as Puzzle;
}
