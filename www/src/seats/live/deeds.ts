// What a player may do away from the board. Each deed returns a changed copy, or the same game.

import { lengthOf } from "../../model/line";
import { otherSide } from "../../model/seats";
import { derive, publicKeyOf } from "../../platform/nostr/keys";
import { cleanName, type LiveGame, type Offer } from "./format";
import {
  createLive,
  hostSide,
  isFull,
  ownLetter,
  pendingOffer,
  sideOf,
  withLive,
  written,
} from "./game";
import { takenBack } from "./letters";

export function canOffer(game: LiveGame, kind: Offer["kind"]): boolean {
  const [side, letter] = [sideOf(game), ownLetter(game)];
  if (!side || !letter || game.result || !isFull(game) || pendingOffer(game)) return false;
  return kind === "draw" || takenBack(letter.line, side) !== undefined;
}

export function offered(game: LiveGame, kind: Offer["kind"], now: number): LiveGame {
  const letter = ownLetter(game);
  if (!letter || !canOffer(game, kind)) return game;
  const offer = { id: letter.time, kind, round: letter.round, at: lengthOf(letter.line) };
  return written(game, { offer }, now);
}

/** Answers the offer that the person saw, unless it has lapsed since. */
export function answered(game: LiveGame, id: number, yes: boolean, now: number): LiveGame {
  const [offer, letter] = [pendingOffer(game), ownLetter(game)];
  if (!letter || offer?.id !== id || offer.by === sideOf(game)) return game;
  const line = yes && offer.kind === "takeback" ? takenBack(letter.line, offer.by) : undefined;
  return written(
    game,
    { answer: { id, yes }, ...(line && { line, round: letter.round + 1 }) },
    now,
  );
}

export function renamed(game: LiveGame, name: string, now: number): LiveGame {
  return written(game, { name: cleanName(name) }, now);
}

/** Offers a rematch, or accepts one. */
export function wantingRematch(game: LiveGame, now: number): LiveGame {
  const { key } = game.live;
  if (!key || !game.result || !isFull(game) || ownLetter(game)?.rematch) return game;
  return { ...written(game, { rematch: publicKeyOf(nextKey(key)) }, now), changed: now };
}

/** The next game, if both want one. Its seats are settled, so that no spectator can take one. */
export function rematchOf(game: LiveGame, now: number): LiveGame | undefined {
  const { invitation, letters, key } = game.live;
  const [host, guest] = [letters[hostSide(game)]?.rematch, letters[invitation.side]?.rematch];
  if (!host || !guest) return undefined;
  const secret = derive("rematch", invitation.secret).slice(0, invitation.secret.length);
  const [side, name = ""] = [sideOf(game), ownLetter(game)?.name];
  const seat = side && key ? { side: otherSide(side), key: nextKey(key), name } : undefined;
  const next = createLive({ ...invitation, secret, host, side: hostSide(game) }, seat, guest, now);
  return withLive(next, { claimed: true });
}

function nextKey(key: string): string {
  return derive("next key", key);
}
