// What the coach points out on the board.

import type { GameView, Player, Setup } from "../generated/engine";
import type { Idea, Mistake, Plan } from "../generated/library";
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

export function onlyLines(highlight: Highlight): Highlight {
  return { ...highlight, loop: [], squares: [] };
}

/** A threat is shown whole. Of a plan that is the player's to find, only the lines are. */
function highlightOfPlan({ player, lines, loopSquares, firstMove }: Plan, isToFind: boolean) {
  const whole = {
    player,
    lines,
    loop: loopSquares,
    squares: firstMove ? squaresOf(firstMove) : [],
  };
  return isToFind ? onlyLines(whole) : whole;
}

export function highlightOfMistake({ reason }: Mistake): Highlight | undefined {
  if (!("plan" in reason)) return undefined;
  return highlightOfPlan(reason.plan, reason.kind === "missed" || reason.kind === "lostHalfPoint");
}

export function highlightOfIdea(idea: Idea, action: string, setup: Setup): Highlight | undefined {
  if (idea.kind !== "quiet") return highlightOfPlan(idea.plan, idea.kind !== "defend");
  if (action.startsWith("@")) return undefined;
  const [square = 1] = squaresOf(action);
  const rowStart = square - ((square - 1) % setup.width);
  const row = Array.from({ length: setup.width }, (_, column) => rowStart + column);
  return { lines: [], loop: [], squares: setup.variant === "classic" ? row : [square] };
}

/** The lines that can still be made. A plan that was missed may be about a position that is gone. */
export function openLines({ player, lines }: Highlight, { landed, wave }: GameView): number[][] {
  // In a wave game even a certain mark may move.
  if (wave) return [...lines];
  return lines.filter((line) => line.every((at) => (landed[at - 1]?.player ?? player) === player));
}
