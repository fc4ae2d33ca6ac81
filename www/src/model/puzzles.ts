import { type Collection, type Puzzle, puzzles } from "../generated/engine";

const DAY_MILLIS = 86_400_000;
/** A prime, so that the days visit every puzzle once before any comes again, and hop between themes. */
const DAILY_STRIDE = 97;

let list: Puzzle[] | undefined;

/** Read when first wanted, since that replays every puzzle. */
export function allPuzzles(): Puzzle[] {
  list ??= puzzles();
  return list;
}

/** Easiest first. */
export function puzzlesIn(collection: Collection): Puzzle[] {
  return allPuzzles().filter((puzzle) => puzzle.collection === collection);
}

/** The date on this device's calendar at some time, as days since 1970. */
export function dayAt(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MILLIS;
}

/** The same for everyone whose calendar shows that date. It is always one of Goff's game. */
export function puzzleOfTheDay(day: number): Puzzle {
  const pool = allPuzzles().filter(({ collection }) => collection !== "wave");
  return pool.at((day * DAILY_STRIDE) % pool.length) as Puzzle;
}

/** The days in a row on which the daily puzzle was solved. Until today is over, it breaks no streak. */
export function streakOf(days: readonly number[], today: number): number {
  const [solved, last] = [new Set(days), days.includes(today) ? today : today - 1];
  let length = 0;
  while (solved.has(last - length)) length++;
  return length;
}
