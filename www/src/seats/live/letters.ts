// What two letters mean together. Both players and every spectator reach the same answer from them.

import type { Player } from "../../generated/engine";
import { standing } from "../../generated/engine";
import { cut, type Line, lengthOf, startsWith } from "../../model/line";
import { Outline } from "../../model/outline";
import { otherSide } from "../../model/seats";
import type { Letter, Live, Offer } from "./format";

export type Letters = Live["letters"];
/** Where a game stands. */
export type Place = Pick<Letter, "round" | "line">;

export function firstLetter(setup: Line, name = ""): Letter {
  return { time: 0, name, round: 0, line: setup, resigned: false, over: false };
}

/**
 * Where the game stands, given what `side` has written in reply to a letter. Nowhere, unless all that
 * it adds is that side's to add: its own actions, or a takeback that the first letter asked for.
 */
export function placeAfter(first: Letter, reply: Letter, side: Player): Place | undefined {
  if (reply.round < first.round) return first;
  const start = reply.round === first.round ? first.line : granted(first, reply, side);
  if (start === undefined) return undefined;
  if (startsWith(start, reply.line)) return { round: reply.round, line: start };
  const added = playersOf(reply.line).slice(lengthOf(start));
  // The engine lets a dead game be played out, but here it has ended.
  const open = startsWith(reply.line, start) && !standing(start).dead;
  return open && added.every((player) => player === side) ? reply : undefined;
}

/** The line after the takeback that `reply` grants, if `asked` was waiting for one. */
function granted(asked: Letter, reply: Letter, side: Player): Line | undefined {
  const { offer } = asked;
  const valid =
    offer?.kind === "takeback" &&
    stillHolds(offer, asked, side) &&
    isAccepted(offer, reply) &&
    reply.round === asked.round + 1;
  return valid ? takenBack(asked.line, otherSide(side)) : undefined;
}

/** A line without the latest decision of a side, or anything after it. None if it has not acted. */
export function takenBack(line: Line, side: Player): Line | undefined {
  const index = decidersOf(line).lastIndexOf(side);
  return index < 0 ? undefined : cut(line, index);
}

/** The offer of a side that has had no answer. Acting is an answer: it says no. */
export function openOffer(letters: Letters, place: Place, side: Player): Offer | undefined {
  const [offer, other] = [letters[side]?.offer, otherSide(side)];
  const answered = letters[other]?.answer?.id === offer?.id;
  return offer && !answered && stillHolds(offer, place, other) ? offer : undefined;
}

/** How the letters end a game off the board: by a loser's resignation, or with none by agreement. */
export function endingOf(letters: Letters, place: Place): { loser?: Player } | undefined {
  const sides = ["X", "O"] as const;
  const resigned = sides.filter((side) => letters[side]?.resigned);
  // Two who resign at the same moment have agreed that neither is winning.
  if (resigned.length > 0) return resigned.length === 1 ? { loser: resigned[0] } : {};
  const agreed = sides.some((side) => {
    const [offer, other] = [letters[side]?.offer, otherSide(side)];
    return (
      offer?.kind === "draw" && isAccepted(offer, letters[other]) && stillHolds(offer, place, other)
    );
  });
  return agreed ? {} : undefined;
}

function isAccepted(offer: Offer, reply: Letter | undefined): boolean {
  return reply?.answer?.id === offer.id && reply.answer.yes;
}

function stillHolds({ kind, round, at }: Offer, place: Place, receiver: Player): boolean {
  const players = decidersOf(place.line);
  if (round !== place.round || at > players.length) return false;
  return kind === "draw"
    ? !players.includes(receiver, at)
    : at === players.length && players.includes(otherSide(receiver));
}

function playersOf(line: Line): Player[] {
  return Outline.of(line).nodes.map(({ player }) => player);
}

/** A device flips the coin by itself, so a flip neither answers an offer nor is taken back alone. */
function decidersOf(line: Line): (Player | undefined)[] {
  return Outline.of(line).nodes.map(({ player, flipped }) => (flipped ? undefined : player));
}
