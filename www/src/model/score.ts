// Scores are sums over the stored games, so no game can count twice.

import type { BotLevel, Summary } from "../generated/engine";
import { counts } from "./match";
import { firstPlayersSide, isFriends, nameOf, otherSide, ownSide, rivalOf } from "./seats";
import { BOT_LEVELS, type Scoreboard, type Tally } from "./storage/schemas";

/** A bot is known by its level. A friend is known by name, or by a run of rematches. */
function isSameOpponent(a: Summary, b: Summary): boolean {
  const [first, second] = [rivalOf(a.seats), rivalOf(b.seats)];
  if (first.kind === "bot" && second.kind === "bot") return first.level === second.level;
  if (!isFriends(first) || !isFriends(second)) return first.kind === second.kind;
  return a.series === b.series || (!!nameOf(first) && nameOf(first) === nameOf(second));
}

/** The points against the opponent of the `open` game, since the scoreboard was reset. */
export function tallyOf(games: readonly Summary[], board: Scoreboard, open: Summary): Tally {
  const earned = games
    .filter(counts)
    .filter((game) => game.result.at > board.since && isSameOpponent(game, open))
    .map((game) => {
      const [side, { points, winner }] = [firstPlayersSide(game), game.result];
      return { first: points[side], second: points[otherSide(side)], draws: winner ? 0 : 1 };
    });
  const balances = Object.values(board.balances).filter(({ at }) => at > board.since);
  const carried = rivalOf(open.seats).kind === "here" ? balances.map(({ here }) => here) : [];
  return sum([...carried, ...earned]);
}

/** Version 1's points against the bot. It didn't note the level, so they belong on no bot's card. */
export function earlierBotTally(board: Scoreboard): Tally {
  return sum(Object.values(board.balances).map(({ bot }) => bot));
}

function sum(tallies: readonly Tally[]): Tally {
  const total = (key: keyof Tally) => tallies.reduce((sum, tally) => sum + tally[key], 0);
  return { first: total("first"), second: total("second"), draws: total("draws") };
}

export type Outcome = "won" | "drawn" | "lost";

/** How a finished game went for the person here. Of two, for X. */
export function outcomeOf({ seats, result }: Summary): Outcome | undefined {
  if (!result) return undefined;
  if (!result.winner) return "drawn";
  return result.winner === ownSide(seats) ? "won" : "lost";
}

export type Results<Key> = Map<Key, Record<Outcome, number>>;

function resultsBy<Key>(
  games: readonly Summary[],
  keyOf: (game: Summary) => Key | undefined,
): Results<Key> {
  const results: Results<Key> = new Map();
  for (const game of games.filter(counts)) {
    const [key, outcome] = [keyOf(game), outcomeOf(game)];
    if (key === undefined || !outcome) continue;
    const row = results.get(key) ?? { won: 0, drawn: 0, lost: 0 };
    results.set(key, { ...row, [outcome]: row[outcome] + 1 });
  }
  return results;
}

/** By setup: the games between two players here, or else all the others. */
export function resultsByBoard(games: readonly Summary[], twoPlayers: boolean): Results<string> {
  const results = resultsBy(games, ({ seats, setup }) =>
    (rivalOf(seats).kind === "here") === twoPlayers ? setup : undefined,
  );
  return new Map([...results].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true })));
}

export function resultsByLevel(games: readonly Summary[]): Results<BotLevel> {
  const results = resultsBy(games, ({ seats }) => {
    const rival = rivalOf(seats);
    return rival.kind === "bot" ? rival.level : undefined;
  });
  return new Map([...results].sort(([a], [b]) => BOT_LEVELS.indexOf(a) - BOT_LEVELS.indexOf(b)));
}
