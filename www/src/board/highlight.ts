// What the coach points out on the board.

import type { Idea, Mistake, Plan, Player, Setup } from "../generated/engine";
import { squaresOf } from "../text/squares";

export interface Highlight {
  /** Whose lines they are. */
  player?: Player;
  /** The squares of each line that is at stake. */
  lines: readonly number[][];
  /** The squares of the loop that would make it. */
  loop: readonly number[];
  /** Squares to look at: those of a threatening move, or where a good one lies. */
  squares: readonly number[];
}

/** The opponent's plan is shown whole. Of the player's own, the move is left for them to find. */
function highlightOfPlan({ player, lines, loopSquares, firstMove }: Plan, isOwn: boolean) {
  const loop = isOwn ? [] : loopSquares;
  return { player, lines, loop, squares: firstMove && !isOwn ? squaresOf(firstMove) : [] };
}

export function highlightOfMistake({ reason }: Mistake): Highlight | undefined {
  if (!("plan" in reason)) return undefined;
  return highlightOfPlan(reason.plan, reason.kind === "missed" || reason.kind === "lostHalfPoint");
}

export function highlightOfIdea(idea: Idea, action: string, setup: Setup): Highlight | undefined {
  if (idea.kind !== "quiet") return highlightOfPlan(idea.plan, idea.kind === "win");
  if (action.startsWith("@")) return undefined;
  const [square = 1] = squaresOf(action);
  const rowStart = square - ((square - 1) % setup.width);
  const row = Array.from({ length: setup.width }, (_, column) => rowStart + column);
  return { lines: [], loop: [], squares: setup.variant === "classic" ? row : [square] };
}
