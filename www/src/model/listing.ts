import { isDistant, waitsForMe } from "./game";
import { setupOf } from "./line";
import { type Opponent, rivalOf } from "./seats";
import type { Game } from "./stored/format";

/** What is left out matches every game. */
export interface Filter {
  state?: "open" | "finished";
  opponent?: Opponent;
  setup?: string;
}

/** The games that match: those that wait for me, then for a friend, then the rest, latest first. */
export function listGames(games: readonly Game[], { state, opponent, setup }: Filter): Game[] {
  return games
    .filter((game) => !state || (state === "finished") === (game.result !== undefined))
    .filter((game) => !opponent || rivalOf(game.seats).kind === opponent)
    .filter((game) => !setup || setupOf(game.tree) === setup)
    .sort((a, b) => urgency(b) - urgency(a) || b.changed - a.changed);
}

function urgency(game: Game): number {
  if (waitsForMe(game)) return isDistant(game) ? 3 : 2;
  return game.result ? 0 : 1;
}
