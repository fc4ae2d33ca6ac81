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
