import type { OtherTabs, TextStore } from "./ports";

/** `localStorage`. Where the browser denies it, it is empty and takes nothing. */
export const localStore: TextStore = {
  get: (key) => unlessDenied(() => localStorage.getItem(key)) ?? null,
  keys: () => unlessDenied(() => Object.keys(localStorage)) ?? [],
  set(key, text) {
    const write = () => {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    };
    return unlessDenied(write) ?? false;
  },
  watch(listener) {
    addEventListener("storage", ({ key }) => listener(key));
    onReturnFromCache(() => listener(null));
  },
};

export function otherTabs(): OtherTabs {
  // A browser that denies storage may deny this too, and then no other tab has anything to tell.
  const channel = unlessDenied(() => new BroadcastChannel("qttt-games"));
  return {
    tell: (ids) => channel?.postMessage(ids),
    listen(listener) {
      channel?.addEventListener("message", ({ data }) => listener(data));
      onReturnFromCache(() => listener(undefined));
    },
  };
}

/** A page that comes back from the browser's cache has heard nothing in the meantime. */
function onReturnFromCache(task: () => void): void {
  addEventListener("pageshow", ({ persisted }) => persisted && task());
}

function unlessDenied<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Asks the browser not to clear the storage when it is short of space or the site goes unused. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}
