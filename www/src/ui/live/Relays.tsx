import type { ComponentChildren } from "preact";
import { isWatched } from "../../model/seats";
import type { Tab } from "../../model/tab";
import type { RelayReport } from "../../platform/transport";
import type { LiveGames } from "../../seats/live/live-games";
import { causeOf } from "../../seats/live/reach";
import { sentences, t } from "../../text/language";
import { relayStates, strandedCauses, strandedTexts } from "../../text/live";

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

interface Props {
  games: LiveGames;
  children?: ComponentChildren;
}

/** Says why no relay carries the game and how it goes on, for as long as that is so. */
export function Stranded({ games: { channel, tab }, children }: Props) {
  if (channel.value?.reach.value !== "down") return null;
  const { seats, live } = tab.cursor.summary.value;
  const role = live?.arriving ? "arriving" : isWatched(seats) ? "watching" : "playing";
  return (
    <div class="stranded">
      <p role="alert">
        {sentences(strandedCauses()[causeOf(channel.value.relays.value)], strandedTexts()[role])}
      </p>
      {live?.arriving && <ToLinksButton tab={tab} />}
      {children}
    </div>
  );
}

export function ToLinksButton({ tab }: { tab: Tab }) {
  return (
    <button
      type="button"
      onClick={() => tab.act(() => tab.cursor.change((it) => it.setByLinks(true)))}
    >
      {t("Go on by links")}
    </button>
  );
}
