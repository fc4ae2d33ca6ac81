// The link that leads to a live game. All that it holds stays in the fragment.

import * as v from "valibot";
import type { Invitation, NewGame, Player, Setup } from "../../generated/engine";
import { Game } from "../../model/game";
import { checkedFragment, fieldsOf, readLink } from "../../model/link";
import { setupOf, viewOf } from "../../model/path";
import { parse, Side } from "../../model/storage/schemas";
import { WordedError } from "../../platform/errors";
import { derive, publicKeyOf } from "../../platform/nostr/keys";
import { liveFaults } from "../../text/live";
import { Key } from "./message";

/** The longest game on so many squares still fits in one event. */
export const MAX_SQUARES = 400;
const MAX_RELAYS = 8;
const MAX_URL = 100;

const Fields = v.object({
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  host: Key,
  side: Side,
});

export function invitationFragment({ secret, host, side, relays, setup }: Invitation): string {
  const fields = new URLSearchParams({ live: secret, host, side });
  for (const relay of relays) fields.append("relay", relay);
  fields.append("game", setup);
  return checkedFragment(fields);
}

/** A bad one throws. */
export function readInvitation(link: string): Invitation {
  const [fields, setup] = [fieldsOf(link), setupOf(readLink(link).path)];
  const found = parse(Fields, { ...Object.fromEntries(fields), secret: fields.get("live") });
  if (!found) throw new WordedError(() => liveFaults().damaged);
  return checked({ ...found, setup, relays: fields.getAll("relay") });
}

/** The same, with its relays in their usual form. Throws if a live game can't be played on it. */
export function checked(invitation: Invitation): Invitation {
  if (isTooLarge(viewOf(invitation.setup).setup)) {
    throw new WordedError(() => liveFaults().tooLarge(MAX_SQUARES));
  }
  const relays = [...new Set(invitation.relays.map(relayAddress))];
  if (relays.length === 0) throw new WordedError(() => liveFaults().noRelays);
  if (relays.length > MAX_RELAYS) throw new WordedError(() => liveFaults().manyRelays(MAX_RELAYS));
  return { ...invitation, relays };
}

function isTooLarge({ width, height }: Setup): boolean {
  return width * height > MAX_SQUARES;
}

/** It depends on all that the players must agree on, so that a changed link leads to another game. */
export function topicSecret({ secret, host, side, setup }: Invitation): string {
  return derive("room", secret, host, side, setup);
}

export function gameId(invitation: Invitation): string {
  return derive("id", topicSecret(invitation)).slice(0, 16);
}

/** A seat in a live game, and the private key that speaks for it. */
interface OwnSeat {
  side: Player;
  key: string;
  name: string;
}

/** An invitation's game, with no actions yet. Without a seat it is watched. */
export function liveGame(
  invitation: Invitation,
  seat: OwnSeat | undefined,
  rest: Pick<NewGame, "now" | "guest" | "series">,
): Game {
  const keys = seat ? { [publicKeyOf(seat.key)]: seat.key } : {};
  const game = Game.create({
    id: gameId(invitation),
    record: invitation.setup,
    opponent: { kind: "friend" },
    side: seat?.side,
    live: { invitation, keys },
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
