import type { GameResult, Mark, Player } from "../generated/engine";

export function markName({ player, subscript }: Mark): string {
  return `${player}${subscript}`;
}

/** "1, 2 and 3" */
export function listOf(items: readonly (string | number)[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "2½" */
export function pointsText(points: number): string {
  return Number.isInteger(points) ? `${points}` : `${Math.floor(points) || ""}½`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "X", or against the bot "You" or "The bot". */
export function actorName(player: Player, botSide: Player | undefined): string {
  if (!botSide) return player;
  return player === botSide ? "The bot" : "You";
}

/** "X wins", "You win on the tie-break" or "Draw". */
export function verdict({ winner, tieBreak }: GameResult, botSide?: Player): string {
  if (!winner) return "Draw";
  const name = actorName(winner, botSide);
  return `${name} ${name === "You" ? "win" : "wins"}${tieBreak ? " on the tie-break" : ""}`;
}
