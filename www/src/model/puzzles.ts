import { type Puzzle, puzzles } from "../generated/engine";

const DAY_MILLIS = 86_400_000;
/** A prime, so that the days visit every puzzle once before any comes again, and hop between themes. */
const DAILY_STRIDE = 97;

let list: Puzzle[] | undefined;

/** Read when first wanted, since that replays every puzzle. */
export function allPuzzles(): Puzzle[] {
  list ??= puzzles();
  return list;
}

/** Those on a board of one size, easiest first. */
export function puzzlesOn(size: number): Puzzle[] {
  return allPuzzles().filter((puzzle) => puzzle.size === size);
}

/** The same for everyone whose calendar shows that date. */
export function puzzleOfTheDay(date: Date): Puzzle {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MILLIS;
  return allPuzzles().at((day * DAILY_STRIDE) % allPuzzles().length) as Puzzle;
}

/** The first unsolved puzzle of a board, going round from `after`. With all solved, the next. */
export function nextUnsolved(size: number, solved: readonly string[], after?: Puzzle): Puzzle {
  const board = puzzlesOn(size);
  const start = after ? board.indexOf(after) + 1 : 0;
  const queue = [...board.slice(start), ...board.slice(0, start)];
  return (queue.find(({ id }) => !solved.includes(id)) ?? queue[0]) as Puzzle;
}
