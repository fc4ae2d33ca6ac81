// All that the page holds of live play until it is wanted.

import { computed, effect } from "@preact/signals";
import type { Tab } from "../model/tab";
import { gamesToConnect } from "../seats/live/wanted";
import { t } from "../text/language";
import { LIVE } from "./Part";

/** Starts live play whenever it comes to be wanted. Resolves once a link that waits has been opened. */
export function loadLiveWhenWanted(tab: Tab): Promise<void> {
  const connected = computed(() => gamesToConnect(tab).length > 0);
  const start = () => {
    const request = tab.liveRequest.value;
    if (!request && !connected.value) return;
    void LIVE.load().then((live) => {
      live?.start(tab);
      if (live || !request) return;
      const holdsAddress = request.kind === "link";
      tab.notice.value = { text: LIVE.problem.value ?? (() => ""), problem: true, holdsAddress };
      tab.liveRequest.value = undefined;
    });
  };
  effect(start);
  // Its code may have failed to load for want of a network.
  addEventListener("online", start);
  return new Promise((done) => tab.liveRequest.subscribe((request) => request || done()));
}

interface Props {
  tab: Tab;
  /** Closes the dialog that the button is in. */
  close?(): void;
}

export function InviteButton({ tab, close }: Props) {
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={() => {
        close?.();
        tab.request({ kind: "choose" });
      }}
    >
      {t("Play a friend")}
    </button>
  );
}
