import { asLinkGame } from "../../model/game";
import { isWatched } from "../../model/seats";
import type { Tab } from "../../model/tab";
import type { RelayReport } from "../../platform/transport";
import type { Lobby } from "../../seats/live/lobby";
import { reachOf } from "../../seats/live/progress";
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
export function Stranded({ lobby: { match, tab } }: { lobby: Lobby }) {
  if (!match.value || reachOf(match.value.relays.value) !== "down") return null;
  return (
    <div class="stranded">
      <p role="alert">
        {strandedTexts()[isWatched(tab.cursor.game.value.seats) ? "watching" : "playing"]}
      </p>
      <ToLinksButton tab={tab} />
    </div>
  );
}

export function ToLinksButton({ tab }: { tab: Tab }) {
  const { cursor, profile } = tab;
  if (isWatched(cursor.game.value.seats)) return null;
  const toLinks = () => {
    const live = cursor.game.value;
    cursor.change((game, now) => ({ ...asLinkGame(game), changed: now }));
    tab.notice.value = { text: liveNews().byLinks, undo: () => profile.archive.put(live) };
  };
  return (
    <button type="button" onClick={toLinks}>
      {t("Go on by links")}
    </button>
  );
}
