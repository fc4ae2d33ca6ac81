import type { TextStore } from "./ports";

/** `localStorage`, which reads as empty where the browser denies it. */
export const localStore: TextStore = {
  get: (key) => unlessDenied(() => localStorage.getItem(key)) ?? null,
  keys: () => unlessDenied(() => Object.keys(localStorage)) ?? [],
  set(key, text) {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  },
  watch(listener) {
    addEventListener("storage", ({ key }) => listener(key));
    // A page that comes back from the browser's cache has heard nothing in the meantime.
    addEventListener("pageshow", ({ persisted }) => persisted && listener(null));
  },
};

function unlessDenied<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Asks the browser not to clear the storage when it is short of space or the site goes unused. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}
