import type { TurnLink } from "../generated/engine";
import { turnFragment } from "../model/link";
import type { Tab } from "../model/tab";
import { type Delivery, share, shareable } from "../platform/sharing";

/** Asks a friend for their action, by sending them the game. The answer comes as a link too. */
export async function sendTurn(
  tab: Tab,
  link: TurnLink,
): Promise<{ text: string; delivery: Delivery }> {
  const [game, text] = [tab.cursor.game.value, shareable(turnFragment(link))];
  const delivery = await share(text);
  // Even if copying was refused, the text is now shown, and may be on its way.
  if (delivery !== "cancelled") tab.profile.games.update(game, (it) => it.noteLinkSent(link));
  return { text, delivery };
}
