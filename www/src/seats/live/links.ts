// Writes the links that lead to a live game. All that they hold stays in the fragment.

import type { Invitation, LiveView, Player } from "../../generated/engine";
import { checkedFragment } from "../../model/link";
import { otherSide } from "../../model/seats";

export function invitationFragment(
  invitation: Invitation,
  seat: Record<string, string> = {},
): string {
  const { secret, host, side, relays, clock, setup } = invitation;
  const fields = new URLSearchParams({
    live: secret,
    host,
    side,
    ...(clock && { time: `${clock.base}`, increment: `${clock.increment}` }),
    ...seat,
  });
  for (const relay of relays) fields.append("relay", relay);
  fields.append("game", setup);
  return checkedFragment(fields);
}

/** What the friend needs to get their seat. Once both seats are taken, whoever opens it watches. */
export function friendsFragment(live: LiveView): string {
  const { invitation, side, ticket } = live;
  if (!side || !ticket) return invitationFragment(invitation);
  return seatFragment(live, otherSide(side), { ticket });
}

/** Gives this seat to another device, once it is certain to be this one's. */
export function ownSeatFragment(live: LiveView): string | undefined {
  const { side, privateKey, holders } = live;
  const isSeated = side && privateKey && holders[side]?.status === "confirmed";
  return isSeated ? seatFragment(live, side, { key: privateKey }) : undefined;
}

/** It names who has each seat, since the invitation names only who had the first. */
function seatFragment(live: LiveView, seat: Player, secret: Record<string, string>): string {
  const holders = (["X", "O"] as const).flatMap((side) => {
    const { handouts = 0, status, key } = live.holders[side] ?? {};
    if (status !== "confirmed" && status !== "open") return [];
    return [
      [
        side.toLowerCase(),
        status === "confirmed" && side !== seat ? `${handouts}.${key}` : `${handouts}`,
      ],
    ];
  });
  return invitationFragment(live.invitation, { seat, ...secret, ...Object.fromEntries(holders) });
}
