// The link that leads to a live game. All that it holds stays in the fragment.

import type { Setup } from "../../generated/engine";
import { setupOf, viewOf } from "../../model/line";
import { checkedFragment, fieldsOf, readLink } from "../../model/link";
import { shaped } from "../../model/stored/format";
import { derive } from "../../platform/nostr/keys";
import { liveFaults } from "../../text/live";
import { Invitation, MOST_RELAYS, MOST_SQUARES } from "./format";

const MOST_URL = 100;

export function invitationFragment({ secret, host, side, relays, setup }: Invitation): string {
  const fields = new URLSearchParams({ live: secret, host, side });
  for (const relay of relays) fields.append("relay", relay);
  fields.append("game", setup);
  return checkedFragment(fields);
}

/** A bad one throws. */
export function readInvitation(link: string): Invitation {
  const fields = fieldsOf(link);
  const invitation = shaped(Invitation, {
    secret: fields.get("live"),
    host: fields.get("host"),
    side: fields.get("side"),
    setup: setupOf(readLink(link).line),
    relays: fields.getAll("relay"),
  });
  if (!invitation) throw new Error(liveFaults().damaged);
  return checked(invitation);
}

/** The same, with its relays in their usual form. Throws if a live game can't be played on it. */
export function checked(invitation: Invitation): Invitation {
  if (isTooLarge(viewOf(invitation.setup).setup)) {
    throw new Error(liveFaults().tooLarge(MOST_SQUARES));
  }
  const relays = [...new Set(invitation.relays.map(relayAddress))];
  if (relays.length === 0) throw new Error(liveFaults().noRelays);
  if (relays.length > MOST_RELAYS) throw new Error(liveFaults().manyRelays(MOST_RELAYS));
  return { ...invitation, relays };
}

export function isTooLarge({ width, height }: Pick<Setup, "width" | "height">): boolean {
  return width * height > MOST_SQUARES;
}

/** It takes in all that the players must agree on, so that a changed link leads elsewhere. */
export function roomSecret({ secret, host, side, setup }: Invitation): string {
  return derive("room", secret, host, side, setup);
}

export function gameId(invitation: Invitation): string {
  return derive("id", roomSecret(invitation)).slice(0, 16);
}

function relayAddress(text: string): string {
  try {
    const { href, protocol, username, hash } = new URL(text);
    const usable = /^wss?:$/.test(protocol) && !username && !hash && href.length <= MOST_URL;
    if (usable) return href.replace(/\/$/, "");
  } catch {
    // It gets the same message as any other address that is no relay's.
  }
  throw new Error(liveFaults().badRelay(text.slice(0, 40)));
}
