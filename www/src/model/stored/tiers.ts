import { signal } from "@preact/signals";
import type { Attic, Platform, TextStore } from "../../platform/ports";
import { KEYS } from "./format";

/**
 * The quick store, with the attic behind it. A browser reads the whole of the quick one before a
 * page can have any of it, so old games are moved out. Every write goes to the quick one.
 */
export class Tiers implements TextStore {
  /** Whether there is an attic that the browser would not open. */
  readonly unreachable = signal(false);
  private readonly quick: TextStore;
  private readonly attic: Attic;
  private old = new Map<string, string>();
  private opened = false;
  private waiting: (() => void)[] = [];
  private readonly listeners: ((key: string | null) => void)[] = [];

  constructor(private readonly platform: Platform) {
    this.quick = platform.store;
    this.attic = platform.attic;
    this.quick.watch((key) => {
      if (key === null || key === KEYS.attic) this.load(() => this.tell(null));
      else this.tell(key);
    });
  }

  get(key: string): string | null {
    return this.quick.get(key) ?? this.old.get(key) ?? null;
  }

  set(key: string, text: string | null): void {
    this.quick.set(key, text);
    if (text === null && this.old.delete(key)) this.attic.remove(key, () => this.announce());
  }

  keys(): string[] {
    return [...this.quick.keys(), ...this.old.keys()];
  }

  watch(listener: (key: string | null) => void): void {
    this.listeners.push(listener);
  }

  isQuick(key: string): boolean {
    return this.quick.get(key) !== null;
  }

  /** Calls back once what is in the attic can be read: at once, if there is none. */
  open(done: () => void): void {
    if (this.opened) {
      done();
    } else if (this.waiting.push(done) === 1) {
      this.load(() => {
        this.opened = true;
        for (const each of this.waiting.splice(0)) each();
      });
    }
  }

  /** Moves texts to the attic. Each leaves the quick store only once it is safely there. */
  retire(keys: readonly string[], done: () => void): void {
    const texts = keys.flatMap((key) => {
      const text = this.quick.get(key);
      return text === null ? [] : [[key, text] as [string, string]];
    });
    if (texts.length === 0 || this.unreachable.value) return;
    this.attic.put(texts, (stored) => {
      if (!stored) return;
      const release = ([key, text]: [string, string]) => {
        this.old.set(key, text);
        if (this.quick.get(key) === text) this.quick.set(key, null);
      };
      // One goes first, to make room for the announcement in a store that is full.
      texts.slice(0, 1).forEach(release);
      this.announce();
      texts.forEach(release);
      done();
    });
  }

  private load(done: () => void): void {
    if (!this.isQuick(KEYS.attic)) {
      done();
      return;
    }
    this.attic.load((texts) => {
      this.unreachable.value = !texts;
      if (texts) this.old = new Map(texts);
      done();
    });
  }

  /** Tells other tabs, and later visits, that the attic has changed. */
  private announce(): void {
    try {
      this.quick.set(KEYS.attic, this.platform.newId());
    } catch {
      // An earlier announcement stands.
    }
  }

  private tell(key: string | null): void {
    for (const listener of this.listeners) listener(key);
  }
}
