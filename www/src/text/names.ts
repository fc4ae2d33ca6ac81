import type { GameResult, Mark, Player } from "../generated/engine";

export function markName({ player, subscript }: Mark): string {
  return `${player}${subscript}`;
}

/** "1, 2 and 3" */
export function listOf(items: readonly (string | number)[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1,024". The first use of `Intl` takes a phone a tenth of a second, so small counts avoid it. */
export function countText(count: number): string {
  return count < 1000 ? `${count}` : count.toLocaleString("en");
}

/** "75%" */
export function percentText(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** "2½" */
export function pointsText(points: number): string {
  return Number.isInteger(points) ? `${points}` : `${Math.floor(points) || ""}½`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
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
  if (!winner) return "Draw";
  const verdicts = {
    side: [`${winner} wins`, `${winner} wins on the tie-break`],
    you: ["You win", "You win on the tie-break"],
    bot: ["The bot wins", "The bot wins on the tie-break"],
    friend: ["Your friend wins", "Your friend wins on the tie-break"],
  } as const;
  return verdicts[roles[winner]][tieBreak ? 1 : 0];
}
