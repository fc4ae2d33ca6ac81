import { signal } from "@preact/signals";
import type { TurnLink } from "../generated/engine";
import { turnFragment } from "../model/link";
import type { Tab } from "../model/tab";
import { type Delivery, share, shareable } from "../platform/sharing";

/** The latest turn link that was sent from this tab, and how. */
export const latestSent = signal<{ text: string; delivery: Delivery } | undefined>(undefined);

/** Asks a friend for their action, by sending them the game. The answer comes as a link too. */
export async function sendTurn(tab: Tab, link: TurnLink, deliver = share): Promise<Delivery> {
  const [game, text] = [tab.cursor.game.value, shareable(turnFragment(link))];
  const delivery = await deliver(text);
  // Even if copying was refused, the text is now shown, and may be on its way.
  if (delivery !== "cancelled") tab.profile.games.update(game, (it) => it.noteLinkSent(link));
  latestSent.value = { text, delivery };
  return delivery;
}
