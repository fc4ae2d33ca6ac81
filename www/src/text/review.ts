import type { Ending, Player, Setup } from "../generated/engine";
import type { Moment, Value } from "../generated/library";
import { plural, sentences, t } from "./language";
import { decimalText, isCertain, valueText, winnerOf } from "./values";

/** A flip or a measurement that changed the value, by `luck` in X's favour. */
export function luckText(luck: number, { variant }: Setup): string {
  if (variant === "wave") {
    return t("Luck, not a mistake: this measurement was worth {amount} to {player}.", giftOf(luck));
  }
  return t(
    "Luck, not a mistake: this flip moved the expected score {amount} towards {player}.",
    giftOf(luck),
  );
}

function giftOf(luck: number) {
  return { amount: decimalText(Math.abs(luck), 2), player: luck > 0 ? "X" : "O" };
}

/** What a review comes to. `erring` has the player of each mistake, and leaves out a tip. */
export function reviewSummary(
  moments: readonly (Moment | undefined)[],
  erring: readonly Player[],
  ending: Ending | undefined,
  setup: Setup,
): string {
  const isProven = moments.every((moment) => moment && isCertain(moment.value));
  const count = erring.length;
  const found = isProven
    ? plural("One mistake was found (proven).", "{count} mistakes were found (proven).", { count })
    : plural("One mistake was found (an estimate).", "{count} mistakes were found (an estimate).", {
        count,
      });
  const none = isProven
    ? t("Nobody made a mistake (proven).")
    : t("No mistake was found (an estimate).");
  return sentences(
    resignationText(moments.at(-1)?.value, ending),
    count > 0 ? found : none,
    isProven && !setup.level && praise(moments[0]?.value, erring, ending),
    totalLuckText(moments, setup),
  );
}

function resignationText(last: Value | undefined, ending: Ending | undefined): string | undefined {
  if (ending?.by !== "resignation" || !ending.winner) return undefined;
  const loser = ending.winner === "X" ? "O" : "X";
  return sentences(t("{loser} resigned here.", { loser }), last && valueText(last));
}

/** For whoever did not win, and yet made no mistake in a game that was played to its end. */
function praise(start: Value | undefined, erring: readonly Player[], ending: Ending | undefined) {
  if (ending?.by !== "play") return undefined;
  const blameless = (["X", "O"] as const).filter((side) => !erring.includes(side));
  const player = blameless.find((side) => side !== ending.winner);
  if (!player || (!ending.winner && erring.length === 0)) return undefined;
  return start && ending.winner && winnerOf(start) === ending.winner
    ? t("{player} defended perfectly. Nobody can do better against that opening.", { player })
    : t("{player} played perfectly.", { player });
}

function totalLuckText(moments: readonly (Moment | undefined)[], { variant }: Setup) {
  if (!moments.some((moment) => moment?.luck)) return undefined;
  const luck = moments.reduce((sum, moment) => sum + (moment?.luck ?? 0), 0);
  if (variant === "wave") {
    return luck === 0
      ? t("The luck of the measurements evened out.")
      : t("In all, luck favoured {player} by {amount}.", giftOf(luck));
  }
  return luck === 0
    ? t("The luck of the coin evened out.")
    : t("In all, the coin moved the expected score {amount} towards {player}.", giftOf(luck));
}
