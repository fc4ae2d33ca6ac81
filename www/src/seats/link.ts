import type { Cursor } from "../model/cursor";
import { turnFragment } from "../model/link";
import { type Delivery, share, shareable } from "../platform/sharing";

/** Asks a friend for their action, by sending them the game. The answer comes as a link too. */
export async function sendTurn(cursor: Cursor): Promise<{ text: string; delivery: Delivery }> {
  const fragment = turnFragment(cursor.game.value);
  const text = shareable(fragment);
  const delivery = await share(text);
  // Even if copying was refused, the text is now shown, and may be on its way.
  if (delivery !== "cancelled") cursor.markSent(fragment);
  return { text, delivery };
}
