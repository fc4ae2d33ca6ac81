import type { Puzzle } from "../generated/engine";

export const DIFFICULTIES = ["Easy", "Medium", "Hard"] as const;

export function difficultyText({ difficulty }: Puzzle): string {
  return DIFFICULTIES[difficulty - 1] ?? "";
}

export function puzzleGoal({ forDraw, size }: Puzzle, side: string): string {
  const goal = forDraw ? "Find a move that does not lose" : "Force a win";
  return `You are ${side}. ${goal}.${size > 3 ? " A line is four in a row." : ""}`;
}
