// What a live game sends and stores. A release may add fields, and must change no meaning.

import * as v from "valibot";
import { readTree } from "../../generated/engine";
import { Count, type Game, Id, LiveFacts, Side, shaped } from "../../model/stored/format";

/** The longest game on so many squares still fits in one event. */
export const MOST_SQUARES = 400;
export const MOST_NAME = 24;
export const MOST_RELAYS = 8;

const Key = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

/** A name without what could hide or turn around the text beside it. */
export function cleanName(name: string): string {
  const visible = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...visible].slice(0, MOST_NAME).join("").trim();
}

export const Invitation = v.object({
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  /** The inviter's public key. */
  host: Key,
  /** The guest's. */
  side: Side,
  setup: v.string(),
  relays: v.array(v.string()),
});

/** One seat's whole view of the game. A later letter makes every earlier one needless. */
export const Letter = v.object({
  /** In seconds by its author's clock, and always later than their last. */
  time: Count,
  name: v.pipe(
    v.string(),
    v.check((name) => name === cleanName(name)),
  ),
  /** The number of takebacks so far. Within a round the line only grows. */
  round: Count,
  line: v.string(),
  /** The public key that the inviter has given the seat to. */
  guest: v.optional(Key),
  /** The latest offer, and the round and number of actions at which it was made. */
  offer: v.optional(
    v.object({ id: Count, kind: v.picklist(["draw", "takeback"]), round: Count, at: Count }),
  ),
  /** To the other seat's latest offer. */
  answer: v.optional(v.object({ id: Count, yes: v.boolean() })),
  resigned: v.boolean(),
  /** Whether its author knows that the game has ended. */
  over: v.boolean(),
  /** Its author's public key for a rematch, if they want one. */
  rematch: v.optional(Key),
});

const Live = v.looseObject({
  ...LiveFacts.entries,
  invitation: Invitation,
  /** This device's private key. One who watches has none. */
  key: v.optional(Key),
  /** The guest's public key. A guest takes it to be their own, until the inviter says otherwise. */
  guest: v.optional(Key),
  /** Whether this seat's letter may go out. A guest first looks whether the seat is free. */
  claimed: v.boolean(),
  /** The latest of each seat that has been accepted. */
  letters: v.object({ X: v.optional(Letter), O: v.optional(Letter) }),
  /** A different move of this seat's, from another browser. The friend may have got either. */
  fork: v.optional(Letter),
  /** The time of this seat's latest letter that a relay has taken. */
  posted: Count,
  /** The ID of the rematch, once both want one. */
  next: v.optional(Id),
});

export type Invitation = v.InferOutput<typeof Invitation>;
export type Letter = v.InferOutput<typeof Letter>;
export type Offer = NonNullable<Letter["offer"]>;
export type Live = v.InferOutput<typeof Live>;
export type LiveGame = Game & { live: Live };

/** A stored game as a live one, unless it is none or its keys are damaged. */
export function asLive(game: Game | undefined): LiveGame | undefined {
  const live = shaped(Live, game?.live);
  return game && live && { ...game, live };
}

/** Whether a line is a legal game on this board, written canonically and without variations. */
export function isLineOn(setup: string, line: string): boolean {
  try {
    return line.startsWith(setup) && readTree(line).record === line;
  } catch {
    return false;
  }
}
