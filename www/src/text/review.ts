import type { Moment, Value } from "../generated/engine";
import { plural, sentences, t } from "./language";
import { decimalText, favoured, marginOf, valueText } from "./values";

/** An estimate that is at least this far from even is all but a win. */
const DECISIVE = 0.7;

/** A flip that changed the value, by `luck` in X's favour. */
export function luckText(luck: number, after: Value): string {
  return sentences(
    t(
      "Luck, not a mistake: this flip moved the expected score {amount} towards {player}.",
      giftOf(luck),
    ),
    t("After it: {value}", { value: valueText(after) }),
  );
}

function giftOf(luck: number) {
  return { amount: decimalText(Math.abs(luck), 2), player: luck > 0 ? "X" : "O" };
}

/** What a finished review comes to. */
export function reviewSummary(moments: readonly Moment[]): string {
  const count = moments.filter(({ better }) => better).length;
  const found =
    count === 0
      ? t("No mistake was found.")
      : plural(
          "One mistake was found. Pick it to see a better action.",
          "{count} mistakes were found. Pick one to see a better action.",
          { count },
        );
  const luck = moments.reduce((sum, moment) => sum + (moment.luck ?? 0), 0);
  if (moments.some((moment) => moment.luck)) {
    const coin =
      luck === 0
        ? t("The luck of the coin evened out.")
        : t("In all, the coin moved the expected score {amount} towards {player}.", giftOf(luck));
    return sentences(found, coin);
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
      ? sentences(t("{loser} was lost from the start.", { loser }), valueText(start), found)
      : sentences(t("{loser} looks lost from the start (an estimate).", { loser }), found);
  }
  return count === 0
    ? t("No one mistake was found: {loser} lost ground little by little.", { loser })
    : found;
}
