// What the model needs of a browser. Its tests supply these without one.

/** Small texts by key, shared by every tab. */
export interface TextStore {
  get(key: string): string | null;
  /** Stores a text, or with `null` removes it. Tells whether the browser allowed that. */
  set(key: string, text: string | null): boolean;
  keys(): string[];
  /** Hears which key another tab has changed, or `null` if it may be any. */
  watch(listener: (key: string | null) => void): void;
}

/** The other tabs of this browser. */
export interface OtherTabs {
  /** Tells them the IDs of the games that this tab has written. */
  tell(ids: string[]): void;
  /** Hears the same from them. With no IDs, any game may have changed. */
  listen(listener: (ids: string[] | undefined) => void): void;
}

/** One entry of the tab's history. */
export interface Entry {
  /** The address's fragment, with its `#`. */
  fragment: string;
  /** What the page has attached. An address that the person typed or followed has nothing. */
  state: unknown;
}

export interface AddressBar {
  read(): Entry;
  write(entry: Entry, how: "push" | "replace"): void;
  /** Hears Back, Forward and a link pasted over the address. */
  watch(listener: () => void): void;
}

export interface Platform {
  store: TextStore;
  /** Throws if the browser denies it. */
  indexedDB(): IDBFactory;
  tabs: OtherTabs;
  address: AddressBar;
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds from any start, which setting the device's clock doesn't change. */
  elapsed(): number;
  newId(): string;
  /** Runs a task once the page has had a chance to draw and take input. */
  later(task: () => void): void;
  /** Runs a task as the tab closes or goes to another page. */
  onLeave(task: () => void): void;
}
