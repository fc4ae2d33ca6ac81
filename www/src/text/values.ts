import type { Player, Value } from "../generated/engine";

/** An estimate nearer to zero than this favours nobody. */
const EVEN = 0.15;
const CLEARLY = 0.5;

/** X's points less O's, proven, expected or guessed. */
export function marginOf(value: Value): number {
  if (value.kind === "expected") return value.mean;
  return value.kind === "proven" ? value.score : value.guess;
}

export function favoured(value: Value): Player | undefined {
  const margin = marginOf(value);
  if (value.kind === "estimate" ? Math.abs(margin) < EVEN : margin === 0) return undefined;
  return margin > 0 ? "X" : "O";
}

/** "X can force a tie-break win". An estimate always says that it is one. */
export function valueText(value: Value): string {
  const [player, size] = [favoured(value), Math.abs(marginOf(value))];
  if (value.kind === "proven") {
    if (!player) return "It is a draw with best play";
    return `${player} can force a ${size < 1 ? "tie-break win" : "win"}`;
  }
  if (value.kind === "expected") {
    if (!player) return "It is even on average, with best play";
    return `${player} is ahead by ${decimalText(size, 3)} on average, with best play`;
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
  if (value.kind === "expected") {
    return player ? `${player} +${decimalText(Math.abs(value.mean), 2)}` : "even";
  }
  if (!player) return "draw";
  return `${player} ${Math.abs(value.score) < 1 ? "tie-break" : "wins"}`;
}

export function decimalText(size: number, digits: number): string {
  return `${Number(size.toPrecision(digits))}`;
}
