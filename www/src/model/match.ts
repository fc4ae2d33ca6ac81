// A match is two games with the sides swapped. Nothing of it is stored: a return game names the game
// before it as its `series`, and matches are read from that.

import type { BotLevel, Ending, Summary } from "../generated/engine";
import { areSwapped, firstPlayersSide, otherSide, rivalOf } from "./seats";
import { BOT_LEVELS } from "./storage/schemas";

type Finished = Summary & { result: Ending };

export interface Match {
  first: Finished;
  /** None until the return game has been finished. */
  second: Finished | undefined;
  /** The points of the person here. Of two, those of the player who began as X. */
  own: number;
  rival: number;
}

export function counts(game: Summary): game is Finished {
  return game.scored && game.result !== undefined;
}

export function isReturnOf(first: Summary, game: Summary): boolean {
  const isSwapped = firstPlayersSide(first) !== firstPlayersSide(game);
  return isSwapped && first.series === game.series && first.setup === game.setup;
}

/** Every match, finished or not. A run of rematches between friends is cut into pairs. */
export function matchesIn(games: readonly Summary[]): Match[] {
  const [matches, unfinished] = [[] as Match[], new Map<string, Match>()];
  // A device's clock may have been put back, so the first game of a series is first in any case.
  const order = (game: Finished) => (game.id === game.series ? 0 : game.result.at);
  for (const game of games.filter(counts).sort((a, b) => order(a) - order(b))) {
    const side = firstPlayersSide(game);
    const waiting = unfinished.get(game.series);
    const isReturn = waiting && isReturnOf(waiting.first, game);
    // Its first game has been deleted, and two people who have swapped can't swap again.
    if (!isReturn && areSwapped(game)) continue;
    const match = isReturn ? waiting : { first: game, second: undefined, own: 0, rival: 0 };
    match.own += game.result.points[side];
    match.rival += game.result.points[otherSide(side)];
    if (isReturn) {
      match.second = game;
      unfinished.delete(game.series);
    } else {
      matches.push(match);
      unfinished.set(game.series, match);
    }
  }
  return matches;
}

/** The match that a finished game is part of, unless the game counts for nothing. */
export function matchOf(games: readonly Summary[], game: Summary): Match | undefined {
  const others = games.filter(({ id, series }) => series === game.series && id !== game.id);
  return matchesIn([...others, game]).find(
    ({ first, second }) => first.id === game.id || second?.id === game.id,
  );
}

/** The one thing to do after a game. */
export type NextStep =
  { kind: "returnGame" | "newMatch" | "review" } | { kind: "nextLevel"; level: BotLevel };

export function nextStep(match: Match | undefined, game: Summary): NextStep {
  if (!match) return { kind: "review" };
  if (!match.second) return { kind: "returnGame" };
  const rival = rivalOf(game.seats);
  if (rival.kind !== "bot") return { kind: "newMatch" };
  const level = BOT_LEVELS[BOT_LEVELS.indexOf(rival.level) + 1];
  if (match.own > match.rival && level) return { kind: "nextLevel", level };
  const lostGame = game.result?.winner === otherSide(firstPlayersSide(game));
  return { kind: match.own < match.rival && lostGame ? "review" : "newMatch" };
}

/** How the person's best finished match against a bot went. */
export type Rung = "won" | "drawn" | "lost";

/** For each board on which the bot has been played, the best match against each level. */
export function ladders(games: readonly Summary[]): Map<string, Partial<Record<BotLevel, Rung>>> {
  const boards = new Map<string, Partial<Record<BotLevel, Rung>>>();
  for (const { first, second, own, rival } of matchesIn(games)) {
    const bot = rivalOf(first.seats);
    if (bot.kind !== "bot") continue;
    const rungs = boards.get(first.setup) ?? {};
    boards.set(first.setup, rungs);
    if (!second || rungs[bot.level] === "won") continue;
    rungs[bot.level] = own > rival ? "won" : own === rival ? "drawn" : (rungs[bot.level] ?? "lost");
  }
  return boards;
}
