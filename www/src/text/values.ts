import type { Player, Value } from "../generated/engine";

/** An estimate nearer to zero than this favours nobody. */
const EVEN = 0.15;
const CLEARLY = 0.5;

/** X's points less O's, proven or guessed. */
export function marginOf(value: Value): number {
  return value.kind === "proven" ? value.score : value.guess;
}

export function favoured(value: Value): Player | undefined {
  const margin = marginOf(value);
  if (Math.abs(margin) < EVEN) return undefined;
  return margin > 0 ? "X" : "O";
}

/** "X can force a tie-break win". An estimate always says that it is one. */
export function valueText(value: Value): string {
  const [player, size] = [favoured(value), Math.abs(marginOf(value))];
  if (value.kind === "proven") {
    if (!player) return "It is a draw with best play";
    return `${player} can force a ${size < 1 ? "tie-break win" : "win"}`;
  }
  if (!player) return "It looks even (an estimate)";
  return `${player} looks ${size < CLEARLY ? "a little" : "well"} ahead (an estimate)`;
}

/** Short enough for a square. */
export function valueTag(value: Value): string {
  const player = favoured(value);
  if (value.kind === "estimate") {
    return player ? `≈ ${player} ${Math.abs(value.guess) < CLEARLY ? "edge" : "ahead"}` : "≈ even";
  }
  if (!player) return "draw";
  return `${player} ${Math.abs(value.score) < 1 ? "tie-break" : "wins"}`;
}
