import type { BotLevel, NewGame, Player, Seat, Summary, TimeControl } from "../generated/engine";
import { BY_LETTER, type Roles } from "../text/names";

export type Seats = Summary["seats"];

/** Whom the person here plays: another person here, the bot, or a friend by link or live. */
export type OpponentKind = Exclude<Seat["kind"], "arena">;

/** Seats as they are chosen. The side is the person's, and the level is the bot's. */
export interface Seating {
  opponent: OpponentKind;
  side: Player;
  level: BotLevel;
  /** For two players here, or a live game. */
  clock?: TimeControl | undefined;
}

type Players = Pick<NewGame, "opponent" | "side">;

export const HERE: Seat = { kind: "here" };
export const TWO_PLAYERS: Players = { opponent: { kind: "here" }, side: "X" };

export function otherSide(side: Player): Player {
  return side === "X" ? "O" : "X";
}

/** A choice of seats, as a new game takes it. */
export function playersFor({ opponent, side, level }: Seating): Players {
  if (opponent === "here") return TWO_PLAYERS;
  return { opponent: opponent === "bot" ? { kind: "bot", level } : { kind: "friend" }, side };
}

/** Whether both players are far away. */
export function isWatched({ X, O }: Seats): boolean {
  return isFriends(X) && isFriends(O);
}

/** What a friend calls themself. */
export function nameOf(seat: Seat): string | undefined {
  return "name" in seat ? seat.name : undefined;
}

/** Whether its actions come from another device. */
export function isFriends({ kind }: Seat): boolean {
  return kind === "link" || kind === "live" || kind === "arena";
}

/** The side of the person here. Of two, X's. */
export function ownSide(seats: Seats): Player {
  return seats.X.kind === "here" ? "X" : "O";
}

/** Whether two people at this screen have swapped sides for the second game of a match. */
export function areSwapped({ seats, id, series }: Summary): boolean {
  return rivalOf(seats).kind === "here" && series !== id;
}

/** The side of the person here. Of two, that of the one who begins a match as X. */
export function firstPlayersSide(game: Summary): Player {
  return areSwapped(game) ? "O" : ownSide(game.seats);
}

export function rivalOf(seats: Seats): Seat {
  return seats[otherSide(ownSide(seats))];
}

/** The choice that made these seats. What they don't tell is taken from `usual`. */
export function seatingOf({ seats, clock }: Summary, usual: Seating): Seating {
  const rival = rivalOf(seats);
  if (isWatched(seats) || rival.kind === "arena") return usual;
  return {
    opponent: rival.kind,
    side: rival.kind === "here" ? usual.side : ownSide(seats),
    level: rival.kind === "bot" ? rival.level : usual.level,
    clock,
  };
}

/** How each side is spoken of. */
export function rolesOf(seats: Seats): Roles {
  if (isWatched(seats)) return BY_LETTER;
  const own = rivalOf(seats).kind === "here" ? "side" : "you";
  const roles = { here: own, bot: "bot", link: "friend", live: "friend" } as const;
  const roleOf = (seat: Seat) =>
    seat.kind === "arena" ? (seat.bot ? "bot" : "friend") : roles[seat.kind];
  return { X: roleOf(seats.X), O: roleOf(seats.O) };
}
