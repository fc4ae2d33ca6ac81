import type { Player } from "../generated/engine";
import type { Mistake, Value } from "../generated/library";
import { spoken, t } from "./language";

/** An estimate nearer to zero than this favours nobody. */
const EVEN = 0.15;
const CLEARLY = 0.5;
/** A win that may be outright or on the tie-break is drawn midway between the two. */
const SOME_WIN = 0.75;

/** X's points less O's, proven, expected or guessed. */
export function marginOf(value: Value): number {
  if (value.kind === "expected") return value.mean;
  if (value.kind === "wins") return value.player === "X" ? SOME_WIN : -SOME_WIN;
  return value.kind === "proven" ? value.score : value.guess;
}

export function marginFor(player: Player, value: Value): number {
  return player === "X" ? marginOf(value) : -marginOf(value);
}

export function isCertain({ kind }: Value): boolean {
  return kind !== "estimate";
}

/** Whether the values on both sides of a mistake rest on no estimate. */
export function isProvenMistake({ before, after }: Mistake): boolean {
  return [before, after].every((value) => value && isCertain(value));
}

/** Who is proven to win. */
export function winnerOf(value: Value): Player | undefined {
  return value.kind === "proven" || value.kind === "wins" ? favoured(value) : undefined;
}

export function favoured(value: Value): Player | undefined {
  const margin = marginOf(value);
  if (value.kind === "estimate" ? Math.abs(margin) < EVEN : margin === 0) return undefined;
  return margin > 0 ? "X" : "O";
}

/** "X can force a win (proven)." It always says whether it is proven. */
export function valueText(value: Value): string {
  const [player, size] = [favoured(value), Math.abs(marginOf(value))];
  if (value.kind === "proven" || value.kind === "wins") {
    if (!player) return t("It is a draw with best play (proven).");
    return size < SOME_WIN
      ? t("{player} can force a win, by 1 point to ½ (proven).", { player })
      : t("{player} can force a win (proven).", { player });
  }
  if (value.kind === "expected") {
    if (!player) return t("It is even on average, with best play (proven).");
    return t("{player} is ahead by {amount} on average, with best play (proven).", {
      player,
      amount: decimalText(size, 3),
    });
  }
  if (!player) return t("It looks even (an estimate).");
  return size < CLEARLY
    ? t("{player} looks a little ahead (an estimate).", { player })
    : t("{player} looks well ahead (an estimate).", { player });
}

/** Short enough for a square. */
export function valueTag(value: Value): string {
  const [player, size] = [favoured(value), Math.abs(marginOf(value))];
  if (value.kind === "estimate") {
    if (!player) return t("≈ even|on a square; very short");
    return size < CLEARLY
      ? t("≈ {player} edge|on a square; very short", { player })
      : t("≈ {player} ahead|on a square; very short", { player });
  }
  if (value.kind === "expected")
    return player ? `${player} +${decimalText(size, 2)}` : t("even|on a square; very short");
  if (!player) return t("draw|on a square; very short");
  return size < SOME_WIN
    ? t("{player} wins by ½|on a square; very short", { player })
    : t("{player} wins|on a square; very short", { player });
}

export function decimalText(size: number, digits: number): string {
  return size.toLocaleString(spoken.value.language, { maximumSignificantDigits: digits });
}
