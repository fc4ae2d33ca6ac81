// Which seat someone gets by opening a link to a live game.

import type { Holder, Invitation } from "../../generated/engine";
import type { Game } from "../../model/game";
import { newKey, publicKeyOf } from "../../platform/nostr/keys";
import { liveGame, type OfferedSeat } from "./invitation";

/** The copy of the game to merge into the one that is here already, if any is. */
export function joined(
  invitation: Invitation,
  offered: OfferedSeat,
  found: Game | undefined,
  { name, now }: { name: string; now: number },
): Game {
  if (found && !isGainFor(found, offered)) {
    // A copy from a plain export has no invitation, and needs it to hear its relays again.
    return found.summary.value.hasSecret ? found : liveGame(invitation, { now });
  }
  const { side, ticket, holders, key = newKey() } = offered;
  const own: Holder = {
    handouts: holders[side]?.handouts ?? 0,
    status: offered.key ? "confirmed" : "arriving",
    key: publicKeyOf(key),
  };
  const seat = { side, key, name, ticket, isMoved: !!offered.key };
  return liveGame(invitation, { now, seat, holders: { ...holders, [side]: own } });
}

/** Whether a link gives a seat that this browser lacks. Nobody loses theirs by trying a link. */
function isGainFor(found: Game, { side, key, ticket, holders }: OfferedSeat): boolean {
  if (!key && !ticket) return false;
  const live = found.model.live();
  const own = live?.side && live.holders[live.side];
  if (!own) return true;
  // Taking a seat anew would put aside a result, or the seat that this player has handed out.
  if (found.summary.value.result || live.ticket) return false;
  const isLater = (holders[side]?.handouts ?? 0) > (own.handouts ?? 0);
  return live.side === side && (isLater || (!!key && own.status !== "confirmed"));
}
