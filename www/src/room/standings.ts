import type { Ending, Player } from "../generated/engine";

/** Who had each side of a game: a member's key, or nobody for the bot. */
export type Players = Partial<Record<Player, string | undefined>>;

/** A game as standings and pairing see it. */
export interface Pairing {
  players: Players;
  result?: (Pick<Ending, "by" | "points"> & { winner?: Player | undefined }) | undefined;
}

export interface Standing {
  key: string;
  /** From 1. Those who are level share one. */
  rank: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
}

export const SIDES = ["X", "O"] as const;

export function sideOf(players: Players, key: string): Player | undefined {
  return SIDES.find((side) => players[side] === key);
}

/** The members by points, then wins, then draws. Those who are level stay in the order given. */
export function standings(keys: readonly string[], games: readonly Pairing[]): Standing[] {
  const rows = keys.map((key) => ({ key, rank: 1, points: 0, wins: 0, draws: 0, losses: 0 }));
  const byKey = new Map<string | undefined, Standing>(rows.map((row) => [row.key, row]));
  for (const { players, result } of games) {
    if (!result || result.by === "stopped") continue;
    for (const side of SIDES) {
      const row = byKey.get(players[side]);
      if (!row) continue;
      row.points += result.points[side];
      row[!result.winner ? "draws" : result.winner === side ? "wins" : "losses"]++;
    }
  }
  rows.sort(byMerit);
  for (const [at, row] of rows.entries()) {
    const above = rows[at - 1];
    row.rank = above && byMerit(above, row) === 0 ? above.rank : at + 1;
  }
  return rows;
}

function byMerit(a: Standing, b: Standing): number {
  return b.points - a.points || b.wins - a.wins || b.draws - a.draws;
}
