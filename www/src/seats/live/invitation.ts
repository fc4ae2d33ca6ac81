// Reads the links that lead to a live game, and makes the game.

import * as v from "valibot";
import type { Holder, Invitation, Player, TimeControl } from "../../generated/engine";
import { Game } from "../../model/game";
import { fieldsOf, readInvitedLink } from "../../model/link";
import { type Path, setupOf, viewOf } from "../../model/path";
import { otherSide } from "../../model/seats";
import { parse, Side } from "../../model/storage/schemas";
import { WordedError } from "../../platform/errors";
import { derive, isPrivateKey, publicKeyOf } from "../../platform/nostr/keys";
import { liveFaults } from "../../text/live";
import { notices } from "../../text/notices";
import { Key } from "./message";

/** The longest game on so many squares still fits in one event. */
export const MAX_SQUARES = 400;
const MAX_RELAYS = 8;
const MAX_URL = 100;
const MAX_CLOCK = { base: 3 * 3600, increment: 180 };

const Fields = v.object({
  live: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  host: Key,
  side: Side,
});

const seconds = (least: number, most: number) =>
  v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(least), v.maxValue(most));

const ClockFields = v.object({
  time: seconds(1, MAX_CLOCK.base),
  increment: v.optional(seconds(0, MAX_CLOCK.increment), "0"),
});

/** How often the seat has been handed out again, and its holder's public key if that is known. */
const HolderField = v.pipe(
  v.string(),
  v.regex(/^\d{1,9}(\.[\da-f]{64})?$/),
  v.transform((text): Holder => {
    const [handouts, key = ""] = text.split(".");
    return { handouts: Number(handouts), status: key ? "confirmed" : "open", key };
  }),
);

const SeatFields = v.pipe(
  v.object({
    seat: Side,
    key: v.optional(v.pipe(Key, v.check(isPrivateKey))),
    ticket: v.optional(v.pipe(v.string(), v.regex(/^[\da-f]{40}$/))),
    x: v.optional(HolderField),
    o: v.optional(HolderField),
  }),
  v.check(({ key, ticket }) => !key !== !ticket),
);

/** A seat that a link gives: with its private `key` the sender's own, and otherwise one to claim. */
export interface OfferedSeat {
  side: Player;
  key?: string | undefined;
  ticket?: string | undefined;
  holders: Partial<Record<Player, Holder | undefined>>;
}

/** A bad one throws. */
export function readInvitation(link: string): { invitation: Invitation; seat: OfferedSeat } {
  const [fields, setup] = [fieldsOf(link), setupOf(readInvitedLink(link).path)];
  const values = Object.fromEntries(fields);
  const [found, named] = [parse(Fields, values), parse(SeatFields, values)];
  if (!found || (fields.has("seat") && !named))
    throw new WordedError(() => notices().cutInvitation);
  const { live: secret, host, side } = found;
  const [relays, clock] = [fields.getAll("relay"), clockIn(fields)];
  return {
    invitation: checked({ secret, host, side, setup, relays, ...(clock && { clock }) }),
    seat: named
      ? { ...named, side: named.seat, holders: { X: named.x, O: named.o } }
      : { side, holders: {} },
  };
}

/** The clock that a link asks for, if any. A bad one throws. */
export function clockIn(fields: URLSearchParams): TimeControl | undefined {
  if (!fields.has("time") && !fields.has("increment")) return undefined;
  const clock = parse(ClockFields, Object.fromEntries(fields));
  if (!clock) throw new WordedError(() => liveFaults().badClock(MAX_CLOCK));
  return { base: clock.time, increment: clock.increment };
}

/** The same, with its relays in their usual form. Throws if a live game can't be played on it. */
export function checked(invitation: Invitation): Invitation {
  if (isTooLarge(invitation.setup)) throw new WordedError(() => liveFaults().tooLarge(MAX_SQUARES));
  return { ...invitation, relays: checkedRelays(invitation.relays) };
}

/** The relays in their usual form. Throws if one is no relay's address, or they are too few or many. */
export function checkedRelays(addresses: readonly string[]): string[] {
  const relays = [...new Set(addresses.map(relayAddress))];
  if (relays.length === 0) throw new WordedError(() => liveFaults().noRelays);
  if (relays.length > MAX_RELAYS) throw new WordedError(() => liveFaults().manyRelays(MAX_RELAYS));
  return relays;
}

export function isTooLarge(setup: Path): boolean {
  const { width, height } = viewOf(setup).setup;
  return width * height > MAX_SQUARES;
}

/** It depends on all that the players must agree on, so that a changed link leads to another game. */
export function topicSecret({ secret, host, side, setup, clock }: Invitation): string {
  const times = clock ? [`${clock.base}+${clock.increment}`] : [];
  return derive("room", secret, host, side, setup, ...times);
}

export function gameId(invitation: Invitation): string {
  return derive("id", topicSecret(invitation)).slice(0, 16);
}

/** A seat in a live game, and the private key that speaks for it. */
interface OwnSeat {
  side: Player;
  key: string;
  name: string;
  ticket?: string | undefined;
  /** Whether it comes from another device, so that the game has yet to be loaded. */
  isMoved?: boolean;
}

interface Start {
  now: number;
  /** Without one, it is watched. */
  seat?: OwnSeat | undefined;
  holders?: OfferedSeat["holders"];
  series?: string;
}

/** An invitation's game, with no actions yet. */
export function liveGame(invitation: Invitation, { seat, holders = {}, ...rest }: Start): Game {
  const keys = seat ? { [publicKeyOf(seat.key)]: seat.key } : {};
  const host = holders[otherSide(invitation.side)];
  const game = Game.create({
    id: gameId(invitation),
    record: invitation.setup,
    opponent: { kind: "friend" },
    side: seat?.side,
    clock: invitation.clock,
    live: {
      invitation,
      keys,
      loading: seat?.isMoved ? 1 : 0,
      ...(seat?.ticket && { ticket: seat.ticket }),
    },
    host: host?.handouts ? host : undefined,
    guest: holders[invitation.side],
    ...rest,
  });
  if (seat) game.change((model) => model.rename(seat.name));
  return game;
}

function relayAddress(text: string): string {
  try {
    const { href, protocol, username, hash } = new URL(text);
    const usable = /^wss?:$/.test(protocol) && !username && !hash && href.length <= MAX_URL;
    if (usable) return href.replace(/\/$/, "");
  } catch {
    // It gets the same message as any other address that is no relay's.
  }
  throw new WordedError(() => liveFaults().badRelay(text.slice(0, 40)));
}
