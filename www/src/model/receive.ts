// What a link does to the games that this browser holds.

import { mergeTrees } from "../generated/engine";
import type { LinkNews } from "../text/notices";
import type { Archive } from "./archive";
import {
  asLinkGame,
  createGame,
  headOf,
  isByLink,
  isCalledOff,
  isLiveNow,
  withEnding,
  withHead,
  withLines,
} from "./game";
import { type Line, setupOf, startsWith } from "./line";
import { checksum, type Link } from "./link";
import { Outline } from "./outline";
import { isWatched, otherSide, ownSide, seatsAgainst, TWO_PLAYERS } from "./seats";
import type { Game } from "./stored/format";

export interface Arrival {
  game: Game;
  /** The position to show, if it is not the head. */
  line?: Line;
  news?: LinkNews;
  /** Whether to store it. Someone else's game is stored only once it is changed. */
  keep: boolean;
}

export function receive(link: Link, archive: Archive, now: number): Arrival {
  const known = link.id === undefined ? undefined : archive.get(link.id);
  const mine = known && setupOf(known.tree) === setupOf(link.line) ? known : undefined;
  if (link.id && link.side && !known) {
    const seats = seatsAgainst({ kind: "link" }, link.side);
    const game = withEnd(createGame(link.id, link.line, seats, now), link, now);
    return { game: { ...game, scored: !game.result, unsent: false }, keep: true };
  }
  if (mine && link.side && isByLink(mine)) return { ...receiveTurn(mine, link, now), keep: true };
  if (mine?.live && !isWatched(mine.seats) && link.side === ownSide(mine.seats)) {
    const arrival = receiveTurn(asLinkGame(mine), link, now);
    // The friend may have gone back to the relays since they sent it.
    if (arrival.news === "old") return { game: mine, news: "old", keep: false };
    return { ...arrival, news: "leftLive", keep: true };
  }
  if (mine && (link.tree === mine.tree || mergeTrees(mine.tree, link.tree) === mine.tree)) {
    // A live game moves on by itself, so its address is soon out of date.
    return { game: mine, line: isLiveNow(mine) ? undefined : link.line, keep: false };
  }
  if (mine && isByLink(mine) && !mine.result) {
    // A friend has sent their address, or has tried something out. Only the person can tell.
    return { game: withLines(mine, link.line), line: link.line, news: "plain", keep: true };
  }
  // The same link always leads to the same game, which therefore can't be scored twice.
  const id = checksum(link.tree);
  const game = archive.get(id) ?? createGame(id, link.line, TWO_PLAYERS, now);
  return { game: withLines(game, link.tree), line: link.line, keep: false };
}

function receiveTurn(game: Game, link: Link, now: number): Omit<Arrival, "keep"> {
  const [head, side] = [headOf(game), ownSide(game.seats)];
  const forFriend = link.side !== side;

  if (startsWith(head, link.line)) {
    // A friend may resign while I think, or while my move is on its way.
    const ended = withEnd(game, link, now);
    if (ended !== game) return { game: { ...ended, unsent: false } };
    if (forFriend) return { game, news: "forFriend" };
    return { game, news: link.line === head ? undefined : "old" };
  }
  if (!startsWith(link.line, head)) {
    // A resignation holds whichever line is the true one.
    const varied = withEnd(withLines(game, link.line), link, now);
    const news = varied.result ? "contradictsFinished" : "contradicts";
    return { game: varied, line: link.line, news };
  }
  if (isCalledOff(game)) return { game, news: "tooLate" };

  const advanced = withEnd(withHead(game, link.line, now), link, now);
  const added = Outline.of(advanced.tree).path(link.line).slice(game.head);
  const forMe = added.some(({ player }) => player === side) ? "playedElsewhere" : undefined;
  return { game: { ...advanced, unsent: false }, news: forFriend ? "otherSide" : forMe };
}

/** Only its sender can resign by a link. */
function withEnd(game: Game, { end, side }: Link, now: number): Game {
  if (end === "draw") return withEnding(game, undefined, now);
  return side && end === otherSide(side) ? withEnding(game, end, now) : game;
}
