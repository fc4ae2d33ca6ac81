import type { Moment, Value } from "../generated/engine";
import { decimalText, favoured, marginOf, valueText } from "./values";

/** An estimate that is at least this far from even is all but a win. */
const DECISIVE = 0.7;

/** A flip that changed the value, by `luck` in X's favour. */
export function luckText(luck: number, after: Value): string {
  const gift = `${decimalText(Math.abs(luck), 2)} to ${luck > 0 ? "X" : "O"}`;
  return `Luck, not a mistake: this flip was worth ${gift}. ${valueText(after)}.`;
}

/** What a finished review comes to. */
export function reviewSummary(moments: readonly Moment[]): string {
  const mistakes = moments.filter(({ better }) => better).length;
  const found =
    mistakes === 0
      ? "No mistake was found."
      : mistakes === 1
        ? "One mistake was found. Pick it to see a better action."
        : `${mistakes} mistakes were found. Pick one to see a better action.`;
  const luck = moments.reduce((sum, moment) => sum + (moment.luck ?? 0), 0);
  if (moments.some((moment) => moment.luck)) {
    const coin =
      luck === 0
        ? "The luck of the coin evened out."
        : `In all, the coin was worth ${decimalText(Math.abs(luck), 2)} to ${luck > 0 ? "X" : "O"}.`;
    return `${coin} ${found}`;
  }
  const values = moments.map(({ value }) => value);
  const [start, end] = [values[0], values.at(-1)];
  const winner = end?.kind === "proven" ? favoured(end) : undefined;
  if (!start || !winner) return found;
  const loser = winner === "X" ? "O" : "X";
  if (start.kind === "expected") return found;
  const isWon = (value: Value) =>
    favoured(value) === winner &&
    (value.kind === "proven" || Math.abs(marginOf(value)) >= DECISIVE);
  if (isWon(start) && values.every((value) => favoured(value) === winner)) {
    return start.kind === "proven"
      ? `${loser} was lost from the start: ${valueText(start)}. ${found}`
      : `${loser} looks lost from the start (an estimate). ${found}`;
  }
  return mistakes === 0
    ? `No one mistake was found: ${loser} lost ground little by little.`
    : found;
}
