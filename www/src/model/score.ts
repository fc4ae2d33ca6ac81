// Scores are functions of the archive, so no game can count twice.

import { setupOf } from "./line";
import { type Opponent, otherSide, ownSide, rivalOf } from "./seats";
import { BOT_LEVELS, type Game, type Result, type Scoreboard, type Tally } from "./stored/format";

type Counted = Game & { result: Result };

function counts(game: Game): game is Counted {
  return game.scored && game.result !== undefined;
}

/** The points against one kind of opponent since the scoreboard was reset. */
export function tallyOf(games: readonly Game[], board: Scoreboard, opponent: Opponent): Tally {
  const balances = Object.values(board.balances).flatMap((balance) =>
    (opponent === "here" || opponent === "bot") && balance.at > board.since
      ? balance[opponent]
      : [],
  );
  const earned = games
    .filter(counts)
    .filter(({ seats, result }) => rivalOf(seats).kind === opponent && result.at > board.since)
    .map(({ seats, result: { points, winner } }) => {
      const side = ownSide(seats);
      return { first: points[side], second: points[otherSide(side)], draws: winner ? 0 : 1 };
    });
  const total = (key: keyof Tally) =>
    [...balances, ...earned].reduce((sum, tally) => sum + tally[key], 0);
  return { first: total("first"), second: total("second"), draws: total("draws") };
}

export type Outcome = "won" | "drawn" | "lost";

/** How a finished game went for the person here. Of two, for X. */
export function outcomeOf({ seats, result }: Game): Outcome | undefined {
  if (!result) return undefined;
  if (!result.winner) return "drawn";
  return result.winner === ownSide(seats) ? "won" : "lost";
}

export type Results<Key> = Map<Key, Record<Outcome, number>>;

function resultsBy<Key>(
  games: readonly Game[],
  keyOf: (game: Game) => Key | undefined,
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
export function resultsByBoard(games: readonly Game[], twoPlayers: boolean): Results<string> {
  const results = resultsBy(games, ({ seats, tree }) =>
    (rivalOf(seats).kind === "here") === twoPlayers ? setupOf(tree) : undefined,
  );
  return new Map([...results].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true })));
}

export function resultsByLevel(games: readonly Game[]): Results<(typeof BOT_LEVELS)[number]> {
  const results = resultsBy(games, ({ seats }) => {
    const rival = rivalOf(seats);
    return rival.kind === "bot" ? rival.level : undefined;
  });
  return new Map([...results].sort(([a], [b]) => BOT_LEVELS.indexOf(a) - BOT_LEVELS.indexOf(b)));
}
