// A live game follows from its two letters. Each function here returns a changed copy.

import type { Player } from "../../generated/engine";
import { createGame, headOf, withEnding, withHead } from "../../model/game";
import type { Line } from "../../model/line";
import { isWatched, otherSide, ownSide, type Seats, seatsAgainst } from "../../model/seats";
import type { Game } from "../../model/stored/format";
import type { Invitation, Letter, Live, LiveGame, Offer } from "./format";
import { gameId } from "./invitation";
import { endingOf, firstLetter, openOffer, type Place } from "./letters";

const FOREVER = 8.64e15;
/** How long a friend's receipt of the end, or answer to a rematch, is listened for. */
const PATIENCE_MILLIS = 7 * 24 * 3600_000;
const CLOCK_LEAD_SECONDS = 3600;

export interface Seated {
  side: Player;
  key: string;
  name: string;
}

/** A game with no actions. Without a seat it is watched. */
export function createLive(
  invitation: Invitation,
  seat: Seated | undefined,
  guest: string | undefined,
  now: number,
): LiveGame {
  const away = { kind: "live" } as const;
  const seats = seat ? seatsAgainst(away, seat.side) : { X: away, O: away };
  const game = createGame(gameId(invitation), invitation.setup, seats, now);
  const hosting = seat?.side !== invitation.side;
  const letter = {
    ...firstLetter(invitation.setup, seat?.name),
    ...(hosting && guest && { guest }),
  };
  const live: Live = {
    invitation,
    key: seat?.key,
    guest,
    claimed: hosting,
    letters: seat ? { [seat.side]: { ...letter, time: secondsOf(now) } } : {},
    posted: 0,
    paused: false,
    inviting: false,
    listenUntil: 0,
  };
  return settled({ ...game, scored: seat !== undefined, live }, invitation.setup, now);
}

export function hostSide({ live }: LiveGame): Player {
  return otherSide(live.invitation.side);
}

/** The side of the person here, unless they are watching. */
export function sideOf({ seats }: LiveGame): Player | undefined {
  return isWatched(seats) ? undefined : ownSide(seats);
}

export function ownLetter(game: LiveGame): Letter | undefined {
  const side = sideOf(game);
  return side && game.live.letters[side];
}

export function friendsLetter(game: LiveGame): Letter | undefined {
  const side = sideOf(game);
  return side && game.live.letters[otherSide(side)];
}

export function publicKeyAt(game: LiveGame, side: Player): string | undefined {
  return side === hostSide(game) ? game.live.invitation.host : game.live.guest;
}

/** Whether the inviter is known to have given the other seat to someone. */
export function isFull(game: LiveGame): boolean {
  return game.live.letters[hostSide(game)]?.guest !== undefined;
}

/** Whether the person here has invited, and nobody has come. */
export function isInviting(game: LiveGame): boolean {
  return sideOf(game) === hostSide(game) && !isFull(game) && !game.result;
}

/** The offer that waits for an answer. Of two that crossed, the guest's is answered first. */
export function pendingOffer(game: LiveGame): (Offer & { by: Player }) | undefined {
  const place = ownLetter(game);
  if (!place || game.result) return undefined;
  for (const by of [game.live.invitation.side, hostSide(game)]) {
    const offer = openOffer(game.live.letters, place, by);
    if (offer) return { ...offer, by };
  }
  return undefined;
}

export function withLive(game: LiveGame, change: Partial<Live>): LiveGame {
  return { ...game, live: { ...game.live, ...change } };
}

export function withLetter(game: LiveGame, side: Player, letter: Letter): LiveGame {
  return withLive(game, { letters: { ...game.live.letters, [side]: letter } });
}

/** Rewrites this seat's letter, under a new time, unless it says all that already. */
export function written(game: LiveGame, change: Partial<Letter>, now: number): LiveGame {
  const [side, letter] = [sideOf(game), ownLetter(game)];
  const changed = { ...letter, ...change };
  if (!side || !letter || JSON.stringify(changed) === JSON.stringify(letter)) return game;
  const time = Math.max(letter.time + 1, change.time ?? 0, secondsOf(now));
  return withLetter(game, side, { ...letter, ...change, time });
}

/** Puts into this seat's letter what the person has done at the board. */
export function noted(game: LiveGame, now: number): LiveGame {
  const { result } = game;
  const lost = result?.by === "resignation" && result.winner !== sideOf(game);
  const line = headOf(game);
  return settled(
    written(setRight(game, now), { line, ...(lost && { resigned: true }) }, now),
    line,
    now,
  );
}

/** A letter written while the clock was far ahead would be refused until that time came. */
function setRight(game: LiveGame, now: number): LiveGame {
  const [side, letter, { posted }] = [sideOf(game), ownLetter(game), game.live];
  const horizon = secondsOf(now) + CLOCK_LEAD_SECONDS;
  if (!side || !letter || letter.time < horizon || posted + CLOCK_LEAD_SECONDS / 2 > horizon)
    return game;
  return withLetter(game, side, { ...letter, time: Math.max(posted + 1, secondsOf(now)) });
}

/** Moves the game to a line, and brings all else into step with its letters. */
export function settled(game: LiveGame, line: Line, now: number): LiveGame {
  const { X, O } = game.live.letters;
  const place = { round: ownLetter(game)?.round ?? Math.max(X?.round ?? 0, O?.round ?? 0), line };
  const played = { ...standingAt(game, place, now), seats: namedSeats(game), live: game.live };
  const next = written(played, { line, over: played.result !== undefined }, now);
  const side = sideOf(next);
  const asking = side && !next.result && openOffer(next.live.letters, place, side);
  const paused = !!asking && asking.kind === "takeback";
  return withLive(next, { paused, inviting: isInviting(next), listenUntil: listenUntil(next) });
}

/** Deeds that crossed can change an ending: one on the board stands before any other. */
function standingAt(game: LiveGame, place: Place, now: number): Game {
  const earlier = game.result;
  if (earlier?.by === "play") return game;
  const unended = { ...game, result: undefined };
  const moved = place.line === headOf(game) ? unended : withHead(unended, place.line, now);
  if (moved.result) return moved;
  const ending = endingOf(game.live.letters, place);
  const ended = ending && withEnding(moved, ending.loser, now);
  const fresh = ended && (!earlier || ended.result?.winner !== earlier.winner);
  return fresh ? ended : { ...moved, result: earlier };
}

function namedSeats({ seats, live: { letters } }: LiveGame): Seats {
  const named = (side: Player) => {
    const [seat, name] = [seats[side], letters[side]?.name];
    return seat.kind === "live" ? { kind: seat.kind, ...(name && { name }) } : seat;
  };
  return { X: named("X"), O: named("O") };
}

function listenUntil(game: LiveGame): number {
  const letter = ownLetter(game);
  if (!letter) return 0;
  if (!game.result || game.live.posted < letter.time) return FOREVER;
  // Until the friend has the same end, something of theirs may yet cross it.
  const theirs = friendsLetter(game);
  const shared = !isFull(game) || (theirs?.over && theirs.line === letter.line);
  return shared && (!letter.rematch || game.live.next) ? 0 : game.changed + PATIENCE_MILLIS;
}

export function secondsOf(millis: number): number {
  return Math.floor(millis / 1000);
}
