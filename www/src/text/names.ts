import type { GameResult, Mark, Player, Setup } from "../generated/engine";
import { formatter, t } from "./language";

export function gameName(): string {
  return t("Quantum Tic-Tac-Toe");
}

export function markName({ player, subscript }: Mark): string {
  return `${player}${subscript}`;
}

/** The same, except in a wave game, whose marks have no subscripts. */
export function markIn(mark: Mark, { variant }: Setup): string {
  return variant === "wave" ? mark.player : markName(mark);
}

const lists = {
  and: formatter((locale) => new Intl.ListFormat(locale)),
  or: formatter((locale) => new Intl.ListFormat(locale, { type: "disjunction" })),
};
const percents = formatter((locale) => new Intl.NumberFormat(locale, { style: "percent" }));

/** "1, 2 and 3" */
export function listOf(items: readonly (string | number)[], joint: "and" | "or" = "and"): string {
  return lists[joint].value.format(items.map(String));
}

/** "75%" */
export function percentText(share: number): string {
  return percents.value.format(share);
}

/** "2½" */
export function pointsText(points: number): string {
  return Number.isInteger(points) ? `${points}` : `${Math.floor(points) || ""}½`;
}

/** How a side is spoken of: by its letter between two players here, or else by who has it. */
export type Role = "side" | "you" | "bot" | "friend";
export type Roles = Record<Player, Role>;

export const BY_LETTER: Roles = { X: "side", O: "side" };

/** "X wins", "You win on the tie-break" or "Draw". */
export function verdict(
  { winner, tieBreak }: Partial<Pick<GameResult, "winner" | "tieBreak">>,
  roles = BY_LETTER,
): string {
  if (!winner) return t("Draw|a drawn game");
  const verdicts = {
    side: [t("{winner} wins", { winner }), t("{winner} wins on the tie-break", { winner })],
    you: [t("You win"), t("You win on the tie-break")],
    bot: [t("The bot wins"), t("The bot wins on the tie-break")],
    friend: [t("Your friend wins"), t("Your friend wins on the tie-break")],
  } as const;
  return verdicts[roles[winner]][tieBreak ? 1 : 0];
}

/** "4:05", rounded up, so that "0:00" means that there is none left. */
export function durationText(millis: number): string {
  const seconds = Math.ceil(millis / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
