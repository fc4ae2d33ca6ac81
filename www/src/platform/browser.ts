import { HistoryBar } from "./address";
import { databaseAttic } from "./attic";
import type { Platform } from "./ports";
import { localStore } from "./storage";

export function browserPlatform(): Platform {
  return {
    store: localStore,
    attic: databaseAttic,
    address: new HistoryBar(window),
    now: Date.now,
    // `randomUUID` is missing on plain-HTTP hosts.
    newId: () => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "",
    later: (task) => setTimeout(task),
  };
}
