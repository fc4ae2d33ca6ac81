import type { Seat, Summary } from "../generated/engine";
import { isDistant, waitsForMe } from "./game";
import { type OpponentKind, rivalOf } from "./seats";

/** What is left out matches every game. */
export interface Filter {
  state?: "open" | "finished";
  opponent?: OpponentKind;
  setup?: string;
}

/** The games that match: those that wait for me, then for a friend, then the rest, latest first. */
export function listGames(
  games: readonly Summary[],
  { state, opponent, setup }: Filter,
): Summary[] {
  return games
    .filter((game) => !state || (state === "finished") === (game.result !== undefined))
    .filter((game) => !opponent || kindOf(rivalOf(game.seats).kind) === kindOf(opponent))
    .filter((game) => !setup || game.setup === setup)
    .sort((a, b) => urgency(b) - urgency(a) || b.changed - a.changed);
}

/** A friend is a friend, whether the game is live, goes by links or is in an arena. */
function kindOf(opponent: Seat["kind"]): OpponentKind {
  return opponent === "link" || opponent === "arena" ? "live" : opponent;
}

function urgency(game: Summary): number {
  if (waitsForMe(game)) return isDistant(game) ? 3 : 2;
  return game.result ? 0 : 1;
}
