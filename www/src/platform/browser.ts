import { type ReadonlySignal, signal } from "@preact/signals";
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
    elapsed: () => performance.now(),
    // `randomUUID` is missing on plain-HTTP hosts.
    newId: () => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "",
    later: (task) => setTimeout(task),
    onLeave: (task) => addEventListener("pagehide", task),
  };
}

/** Whether the person can see the page. */
export function pageVisibility(): ReadonlySignal<boolean> {
  const visible = signal(!document.hidden);
  const look = () => (visible.value = !document.hidden);
  document.addEventListener("visibilitychange", look);
  addEventListener("pageshow", look);
  addEventListener("pagehide", () => (visible.value = false));
  return visible;
}
