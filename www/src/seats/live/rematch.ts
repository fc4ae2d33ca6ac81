// A rematch needs no new invitation: its secret and keys are derived from those of the game before.

import type { Game } from "../../model/game";
import { otherSide } from "../../model/seats";
import { derive, publicKeyOf } from "../../platform/nostr/keys";
import { liveGame } from "./invitation";

function nextKey(privateKey: string): string {
  return derive("next key", privateKey);
}

/** The public key under which this seat would play a rematch. A spectator has none. */
export function rematchKey(game: Game): string | undefined {
  const key = game.model.live()?.privateKey;
  return key && publicKeyOf(nextKey(key));
}

/** The next game, if both want one. Its seats are settled, so that no spectator can take one. */
export function rematchOf(game: Game, name: string, now: number): Game | undefined {
  const live = game.model.live();
  if (!live?.rematch || live.next) return undefined;
  const { invitation, rematch, side, privateKey } = live;
  const hostSide = otherSide(invitation.side);
  const secret = derive("rematch", invitation.secret).slice(0, invitation.secret.length);
  return liveGame(
    { ...invitation, secret, host: rematch[hostSide], side: hostSide },
    {
      now,
      seat:
        side && privateKey ? { side: otherSide(side), key: nextKey(privateKey), name } : undefined,
      holders: { [hostSide]: { status: "confirmed", key: rematch[invitation.side] } },
      series: game.summary.value.series,
    },
  );
}
