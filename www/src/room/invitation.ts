// A room's link, and the topics that follow from it.

import * as v from "valibot";
import { checksum, fieldsOf } from "../model/link";
import { ROOM_LIFE_MILLIS } from "../model/room";
import { parse } from "../model/storage/schemas";
import { WordedError } from "../platform/errors";
import { derive, isPublicKey, sharedSecret } from "../platform/nostr/keys";
import type { Topic } from "../platform/transport";
import { checkedRelays } from "../seats/live/invitation";
import { Key } from "../seats/live/message";
import { roomFaults } from "../text/room";

export const RoomInvitation = v.object({
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  /** The host's public key. */
  host: v.pipe(Key, v.check(isPublicKey)),
  relays: v.array(v.string()),
});

export type RoomInvitation = v.InferOutput<typeof RoomInvitation>;

const lifeSeconds = ROOM_LIFE_MILLIS / 1000;

export function roomFragment({ secret, host, relays }: RoomInvitation): string {
  const fields = new URLSearchParams({ join: secret, host });
  for (const relay of relays) fields.append("relay", relay);
  return `#check=${checksum(`${fields}`)}&${fields}`;
}

/** A link that is cut short or changed throws. */
export function readRoomLink(link: string): RoomInvitation {
  const fields = fieldsOf(link);
  const [secret, host, relays] = [fields.get("join"), fields.get("host"), fields.getAll("relay")];
  const invitation = parse(RoomInvitation, { secret, host, relays });
  const check = invitation && fieldsOf(roomFragment(invitation)).get("check");
  if (!invitation || check !== fields.get("check"))
    throw new WordedError(() => roomFaults().cutLink);
  return { ...invitation, relays: checkedRelays(relays) };
}

/** Where the host says whether the room is open, and visitors ask to join. It holds no name. */
export function lobbyTopic({ secret, host, relays }: RoomInvitation, key: string): Topic {
  return { secret: derive("lobby", secret, host), relays, key, lifeSeconds };
}

/** Where the host and one member write to each other. The link is not enough to find or read it. */
export function privateTopic(invitation: RoomInvitation, key: string, peer: string): Topic {
  const secret = derive("member", invitation.secret, sharedSecret(key, peer));
  return { secret, relays: invitation.relays, key, lifeSeconds };
}
