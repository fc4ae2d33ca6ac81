// All that the page holds of rooms until one is wanted.

import { computed, effect } from "@preact/signals";
import { isInArena, isLiveNow } from "../model/game";
import { hasRoom } from "../model/room";
import type { Tab } from "../model/tab";
import type { Session } from "../modes/session";
import { t } from "../text/language";
import { ROOM } from "./Part";

export function loadRoomWhenWanted(session: Session): void {
  const { tab } = session;
  const isWanted = computed(() => {
    const game = tab.cursor.summary.value;
    return (
      !!tab.room.value || tab.screen.value.kind === "room" || (isInArena(game) && isLiveNow(game))
    );
  });
  const start = () => {
    if (!isWanted.value) return;
    void ROOM.load().then((room) => {
      if (room) room.start(session);
      else tab.notice.value = { text: ROOM.problem.value ?? (() => ""), problem: true };
    });
  };
  effect(start);
  // Its code may have failed to load for want of a network.
  addEventListener("online", start);
}

/** Leads to the room that this browser has a part in, or else opens one. */
export function RoomButton({ tab, close }: { tab: Tab; close?(): void }) {
  const stored = (["host", "member"] as const).find((role) => hasRoom(tab.platform.store, role));
  const role = tab.room.value ?? stored;
  const go = () => {
    close?.();
    tab.go({ kind: "room", role: role ?? "host" });
  };
  return (
    <button type="button" onClick={go}>
      {role ? t("Back to the room") : t("Open a room for a class")}
    </button>
  );
}
