// What a letter does to a game. One that is old, out of turn or a stranger's changes nothing.

import type { Player } from "../../generated/engine";
import { headOf } from "../../model/game";
import { lengthOf, startsWith } from "../../model/line";
import { otherSide } from "../../model/seats";
import type { Letter, LiveGame } from "./format";
import {
  createLive,
  friendsLetter,
  hostSide,
  isFull,
  ownLetter,
  publicKeyAt,
  settled,
  sideOf,
  withLetter,
  withLive,
  written,
} from "./game";
import { firstLetter, placeAfter } from "./letters";

/** The letter's line must be legal, and its signature good. */
export function received(game: LiveGame, author: string, letter: Letter, now: number): LiveGame {
  const from = (["X", "O"] as const).find((side) => publicKeyAt(game, side) === author);
  const own = sideOf(game);
  if (!from) return afterClaim(game, author, letter, now);
  if (from === own) return afterOwn(game, from, letter, now);

  const before = game.live.letters[from];
  if (before && !follows(letter, before)) return game;
  if (!own) return afterWatching(game, from, letter, now);
  if (from === hostSide(game) && letter.guest && letter.guest !== game.live.guest) {
    return afterWatching(unseated(game, now), from, letter, now);
  }
  return afterReply(game, from, letter, now) ?? game;
}

/** A later letter may take back no word that its author has given. */
function follows(letter: Letter, before: Letter): boolean {
  const kept = (key: "guest" | "resigned" | "rematch") =>
    !before[key] || letter[key] === before[key];
  return letter.time > before.time && kept("guest") && kept("resigned") && kept("rematch");
}

function afterReply(game: LiveGame, from: Player, reply: Letter, now: number) {
  const [mine, before] = [ownLetter(game), friendsLetter(game)];
  if (!mine) return undefined;
  const fork = game.live.fork?.round === mine.round ? game.live.fork : undefined;
  const place = placeAfter(mine, reply, from) ?? (fork && placeAfter(fork, reply, from));
  if (!place) return undefined;
  const acts = lengthOf(place.line) > lengthOf(mine.line);
  if (acts && (before?.over || before?.resigned)) return undefined;
  const { round, line } = place;
  const chosen = withLive(game, startsWith(reply.line, line) ? { fork: undefined } : {});
  return settled(written(withLetter(chosen, from, reply), { round, line }, now), line, now);
}

/** The inviter seats the first whom it hears. A visitor who finds the seat claimed only watches. */
function afterClaim(game: LiveGame, author: string, claim: Letter, now: number): LiveGame {
  const { invitation, claimed } = game.live;
  if (isFull(game) || claim.guest) return game;
  if (sideOf(game) === hostSide(game)) {
    const seated = written(withLive(game, { guest: author }), { guest: author }, now);
    return afterReply(seated, invitation.side, claim, now) ?? game;
  }
  const sound = placeAfter(
    game.live.letters[hostSide(game)] ?? firstLetter(invitation.setup),
    claim,
    invitation.side,
  );
  return sideOf(game) && !claimed && sound ? unseated(game, now) : game;
}

/** What was played here in the hope of a seat was never part of the game. */
function unseated(game: LiveGame, now: number): LiveGame {
  const watched = createLive(game.live.invitation, undefined, undefined, now);
  const host = game.live.letters[hostSide(game)];
  return host ? afterWatching(watched, hostSide(game), host, now) : watched;
}

/** A spectator believes of each player only what fits the other's letter. */
function afterWatching(game: LiveGame, from: Player, letter: Letter, now: number): LiveGame {
  const seated = from === hostSide(game) ? withLive(game, { guest: letter.guest }) : game;
  const next = withLetter(seated, from, letter);
  const other = game.live.letters[otherSide(from)] ?? firstLetter(game.live.invitation.setup);
  const place = isFurther(letter, other)
    ? placeAfter(other, letter, from)
    : placeAfter(letter, other, otherSide(from));
  // Both letters may be behind what is known here, but only a takeback shortens a game.
  const rounds = Object.values(game.live.letters).map((each) => each?.round ?? 0);
  const behind =
    place && startsWith(headOf(game), place.line) && rounds.every((round) => round >= place.round);
  return settled(next, place && !behind ? place.line : headOf(game), now);
}

/** This seat's key is also in another tab, or in a browser that imported the game. */
function afterOwn(game: LiveGame, side: Player, letter: Letter, now: number): LiveGame {
  const mine = ownLetter(game);
  if (!mine || JSON.stringify(letter) === JSON.stringify(mine)) return game;
  if (!prevails(letter, mine, friendsLetter(game))) {
    // A relay keeps whichever is later.
    return letter.time < mine.time ? game : written(game, { time: letter.time + 1 }, now);
  }
  const guest = letter.guest ?? game.live.guest;
  const letters = guest === game.live.guest ? game.live.letters : {};
  const fork = startsWith(letter.line, mine.line) ? game.live.fork : mine;
  const adopted = withLetter(withLive(game, { guest, letters, fork, claimed: true }), side, letter);
  const promised = { resigned: letter.resigned || mine.resigned };
  return settled(written(adopted, promised, now), letter.line, now);
}

function prevails(letter: Letter, mine: Letter, friends: Letter | undefined): boolean {
  if (letter.round !== mine.round) return letter.round > mine.round;
  if (letter.line === mine.line) {
    return letter.time === mine.time
      ? JSON.stringify(letter) > JSON.stringify(mine)
      : letter.time > mine.time;
  }
  if (startsWith(mine.line, letter.line)) return false;
  // Of two different moves, the one that is out already is the likelier to reach the friend.
  const answered = friends?.round === mine.round && startsWith(friends.line, mine.line);
  return startsWith(letter.line, mine.line) || !answered;
}

function isFurther(letter: Letter, other: Letter): boolean {
  return letter.round === other.round
    ? letter.line.length > other.line.length
    : letter.round > other.round;
}
