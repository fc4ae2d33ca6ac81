// This is loaded with the page, to tell when the rest of live play is needed.

import type { Summary } from "../../generated/engine";
import type { Tab } from "../../model/tab";

/** Relays allow a connection about twenty subscriptions. */
const MAX_CONNECTED = 16;
/** For so long after its end, the open game still hears of a rematch. */
const AFTERMATH_MILLIS = 24 * 3600_000;

/** The games that need their relays. While there are none, the page connects nowhere. */
export function gamesToConnect({ cursor, profile }: Tab): Summary[] {
  const [open, now] = [cursor.summary.value, profile.now()];
  const isRecent = open.live && (!open.result || now < open.changed + AFTERMATH_MILLIS);
  const isWanted =
    cursor.game.value.status.value === "kept" && (isRecent || now < open.listenUntil);
  const others = (profile.games.summaries.value ?? [])
    .filter(({ id, listenUntil }) => now < listenUntil && id !== open.id)
    .sort((a, b) => Number(!!a.result) - Number(!!b.result) || b.changed - a.changed);
  return [...(isWanted ? [open] : []), ...others].slice(0, MAX_CONNECTED);
}
