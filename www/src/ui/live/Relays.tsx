import { isWatched } from "../../model/seats";
import type { Tab } from "../../model/tab";
import type { RelayReport } from "../../platform/transport";
import { reachOf } from "../../seats/live/game-channel";
import type { LiveGames } from "../../seats/live/live-games";
import { t } from "../../text/language";
import { liveNews, relayStates, strandedTexts } from "../../text/live";

export function RelayList({ relays }: { relays: readonly RelayReport[] }) {
  return (
    <ul class="relays" aria-label={t("Relays")}>
      {relays.map(({ url, state, reason }) => (
        <li key={url} class={state}>
          <span class="relay-address">{url}</span> <span>{relayStates()[state]}</span>
          {reason && <q dir="auto">{reason}</q>}
        </li>
      ))}
    </ul>
  );
}

/** Says that no relay carries the game, for as long as that is so. */
export function Stranded({ games: { channel, tab } }: { games: LiveGames }) {
  if (!channel.value || reachOf(channel.value.relays.value) !== "down") return null;
  return (
    <div class="stranded">
      <p role="alert">
        {strandedTexts()[isWatched(tab.cursor.summary.value.seats) ? "watching" : "playing"]}
      </p>
      <ToLinksButton tab={tab} />
    </div>
  );
}

export function ToLinksButton({ tab }: { tab: Tab }) {
  const { cursor, profile } = tab;
  if (isWatched(cursor.summary.value.seats)) return null;
  const toLinks = () => {
    const game = cursor.game.value;
    const setByLinks = (on: boolean) => profile.games.update(game, (it) => it.setByLinks(on));
    setByLinks(true);
    tab.notice.value = { text: () => liveNews().byLinks, undo: () => setByLinks(false) };
  };
  return (
    <button type="button" onClick={toLinks}>
      {t("Go on by links")}
    </button>
  );
}
