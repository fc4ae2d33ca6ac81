import type { Player } from "../generated/engine";
import { BY_LETTER, type Roles } from "../text/names";
import type { BotLevel, Game, Seat } from "./stored/format";

export type Seats = Game["seats"];

/** Whom the person here plays: another person here, the bot, or a friend by link or live. */
export type Opponent = Seat["kind"];

/** Seats as they are chosen. The side is the person's, and the level is the bot's. */
export interface Seating {
  opponent: Opponent;
  side: Player;
  level: BotLevel;
}

export const HERE: Seat = { kind: "here" };
export const TWO_PLAYERS: Seats = { X: HERE, O: HERE };

export function otherSide(side: Player): Player {
  return side === "X" ? "O" : "X";
}

export function seatsAgainst(rival: Seat, side: Player): Seats {
  return side === "X" ? { X: HERE, O: rival } : { X: rival, O: HERE };
}

export function seatsFor({ opponent, side, level }: Seating): Seats {
  return seatsAgainst(opponent === "bot" ? { kind: "bot", level } : { kind: opponent }, side);
}

/** Whether both players are far away. */
export function isWatched({ X, O }: Seats): boolean {
  return X.kind === "live" && O.kind === "live";
}

/** What a friend calls themself. */
export function nameOf(seat: Seat): string | undefined {
  return seat.kind === "live" ? seat.name : undefined;
}

export function isFriends({ kind }: Seat): boolean {
  return kind === "link" || kind === "live";
}

/** The side of the person here. Of two, X's. */
export function ownSide(seats: Seats): Player {
  return seats.X.kind === "here" ? "X" : "O";
}

export function rivalOf(seats: Seats): Seat {
  return seats[otherSide(ownSide(seats))];
}

/** What seats say of the choice that made them. The rest is taken from `usual`. */
export function seatingOf(seats: Seats, usual: Seating): Seating {
  if (isWatched(seats)) return usual;
  const rival = rivalOf(seats);
  return {
    opponent: rival.kind,
    side: rival.kind === "here" ? usual.side : ownSide(seats),
    level: rival.kind === "bot" ? rival.level : usual.level,
  };
}

/** How each side is spoken of. */
export function rolesOf(seats: Seats): Roles {
  if (isWatched(seats)) return BY_LETTER;
  const own = rivalOf(seats).kind === "here" ? "side" : "you";
  const roles = { here: own, bot: "bot", link: "friend", live: "friend" } as const;
  return { X: roles[seats.X.kind], O: roles[seats.O.kind] };
}
