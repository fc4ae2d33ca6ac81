// What a player is told of a live game, apart from its board.

import { lengthOf, startsWith } from "../../model/line";
import { Outline } from "../../model/outline";
import type { RelayReport } from "../../platform/transport";
import type { LiveGame, Offer } from "./format";
import { friendsLetter, isFull, ownLetter, pendingOffer, sideOf } from "./game";

/** How far this seat's latest move or resignation has got. None if the friend has answered it. */
export function deliveryOf(game: LiveGame): "unsent" | "posted" | "delivered" | undefined {
  const [mine, theirs] = [ownLetter(game), friendsLetter(game)];
  if (!mine) return undefined;
  const moved = Outline.of(mine.line).nodes.at(-1)?.player === sideOf(game);
  if (!moved && !mine.resigned) return undefined;
  const arrived = theirs && startsWith(theirs.line, mine.line) && (theirs.over || !mine.resigned);
  if (arrived) return "delivered";
  return game.live.posted < mine.time ? "unsent" : "posted";
}

/** This seat's offer, if it was turned down in the position that still stands. */
export function declinedOffer(game: LiveGame): Offer | undefined {
  const [mine, answer] = [ownLetter(game), friendsLetter(game)?.answer];
  const offer = mine?.offer;
  const fresh = offer && offer.round === mine.round && offer.at === lengthOf(mine.line);
  return fresh && !game.result && answer?.id === offer.id && !answer.yes ? offer : undefined;
}

/** Whether a friend is waiting for the person here: to act, or to answer. */
export function wantsMe(game: LiveGame): boolean {
  const side = sideOf(game);
  if (!side || (!isFull(game) && !friendsLetter(game))) return false;
  if (game.result) return !!friendsLetter(game)?.rematch && !ownLetter(game)?.rematch;
  const offer = pendingOffer(game);
  return (offer && offer.by !== side) || (game.turn === side && !game.live.paused);
}

/** Whether any relay carries the game, or may yet. */
export function reachOf(relays: readonly RelayReport[]): "up" | "connecting" | "down" {
  const states = relays.map(({ state }) => state);
  if (states.includes("accepted") || states.includes("listening")) return "up";
  return states.includes("connecting") ? "connecting" : "down";
}
