// What the person is told when a live game changes, if they might otherwise miss it.

import type { Summary } from "../../generated/engine";
import { isWatched } from "../../model/seats";
import type { Words } from "../../text/language";
import { liveNews, offerTexts } from "../../text/live";
import { linkNews } from "../../text/notices";

/** Whether the game has come to need the person, or has ended. */
export function isCall(before: Summary, after: Summary): boolean {
  const hasEnded = after.result && !before.result && !isWatched(after.seats);
  return !!(
    hasEnded ||
    isNewOffer(before, after) ||
    (after.live?.wantsMe && !before.live?.wantsMe)
  );
}

export function isNewOffer(before: Summary, after: Summary): boolean {
  return !!after.live?.offered && after.live.offered !== before.live?.offered;
}

/** Of a game that is not on the board. */
export function newsFromElsewhere({ live, result }: Summary): Words {
  const offered = live?.offered;
  if (offered) return () => offerTexts()[offered].elsewhere;
  return () => liveNews()[result ? "endedElsewhere" : "elsewhere"];
}

/** Of the game on the board. */
export function newsOf(before: Summary, after: Summary): Words | undefined {
  const isUnseated = isWatched(after.seats) && !after.live?.arriving;
  if (isUnseated && before.live?.arriving) return () => liveNews().seatTaken;
  if (isUnseated && !isWatched(before.seats)) return () => liveNews().seatLost;
  if (before.live && !after.live) return () => linkNews().leftLive;
  if (after.live && !before.live) return () => liveNews().liveAgain;
  if (before.result && after.result && before.result.by !== after.result.by) {
    return () => linkNews().endingsCrossed;
  }
  if (after.played < before.played && after.tookBack && !after.result) {
    return () => liveNews().takenBack;
  }
  return undefined;
}
