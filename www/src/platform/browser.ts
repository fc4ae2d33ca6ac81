import { HistoryBar } from "./address";
import type { Platform } from "./ports";
import { localStore, otherTabs } from "./storage";

export function browserPlatform(): Platform {
  return {
    store: localStore,
    indexedDB: () => indexedDB,
    tabs: otherTabs(),
    address: new HistoryBar(window),
    now: Date.now,
    // `randomUUID` is missing on plain-HTTP hosts.
    newId: () => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "",
    later: (task) => setTimeout(task),
    onLeave: (task) => addEventListener("pagehide", task),
  };
}

/** Tells whether the person can see the page, now and whenever that changes. */
export function watchVisibility(listener: (visible: boolean) => void): void {
  const look = () => listener(!document.hidden);
  look();
  document.addEventListener("visibilitychange", look);
  addEventListener("pageshow", look);
  // It is captured, so that what it changes is done before unsaved games are put aside.
  addEventListener("pagehide", () => listener(false), { capture: true });
}
