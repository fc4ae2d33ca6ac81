// What the model needs of a browser. Its tests supply these without one.

/** Texts by key, shared by every tab. */
export interface TextStore {
  get(key: string): string | null;
  /** Stores a text, or with `null` removes it. Throws if the browser refuses. */
  set(key: string, text: string | null): void;
  keys(): string[];
  /** Hears which key another tab has changed, or `null` if it may be any. */
  watch(listener: (key: string | null) => void): void;
}

/** Room for many texts, which is slow to answer but costs a start nothing. */
export interface Attic {
  /** Gives nothing if the browser refuses. */
  load(done: (texts: [key: string, text: string][] | undefined) => void): void;
  put(texts: [key: string, text: string][], done: (stored: boolean) => void): void;
  remove(key: string, done: () => void): void;
}

/** One entry of the tab's history. */
export interface Entry {
  /** The address's fragment, with its `#`. */
  fragment: string;
  /** The ID of the game on the table. An entry that the page did not write has none. */
  game: string | undefined;
  /** Someone else's game is not stored, so it is pointed at by its record too. */
  record?: string | undefined;
  /** A game that the browser refuses to store, so that it at least survives a reload. */
  unsaved?: string | undefined;
  /** The position that was handed out to this tab. */
  handout?: string | undefined;
}

export interface AddressBar {
  /** The current entry. `version1` tells that a release with the first stored format wrote it. */
  read(): Entry & { version1: boolean };
  write(entry: Entry, how: "push" | "replace"): void;
  /** Hears Back, Forward and a link pasted over the address. */
  watch(listener: () => void): void;
}

export interface Platform {
  store: TextStore;
  attic: Attic;
  address: AddressBar;
  /** Milliseconds since 1970. */
  now(): number;
  newId(): string;
  /** Runs a task once the page has had a chance to draw and take input. */
  later(task: () => void): void;
}
