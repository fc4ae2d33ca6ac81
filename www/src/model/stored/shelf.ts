import { signal } from "@preact/signals";
import type { GenericSchema } from "valibot";
import type { TextStore } from "../../platform/ports";
import { checksum } from "../link";
import { KEYS, parsed } from "./format";

/** The browser's storage. What it refuses is held for this visit, and offered again later. */
export class Shelf {
  /** Whether anything is held that the browser has refused. */
  readonly refused = signal(false);
  private readonly held = new Map<string, string | null>();

  constructor(private readonly store: TextStore) {}

  get(key: string): string | null {
    const held = this.held.get(key);
    return held === undefined ? this.store.get(key) : held;
  }

  keys(prefix: string): string[] {
    const keys = new Set([...this.store.keys(), ...this.held.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix) && this.held.get(key) !== null);
  }

  set(key: string, text: string | null): void {
    this.held.set(key, text);
    // If there was room for this one, there may now be room for others.
    if (this.offer(key)) [...this.held.keys()].every((each) => this.offer(each));
    this.refused.value = this.held.size > 0;
  }

  /** Keeps a text that could not be read, and whose key is needed. */
  setAside(text: string): void {
    this.set(KEYS.unreadable + checksum(text), text);
  }

  watch(listener: (key: string | null) => void): void {
    this.store.watch(listener);
  }

  private offer(key: string): boolean {
    try {
      this.store.set(key, this.held.get(key) ?? null);
      return this.held.delete(key);
    } catch {
      return false;
    }
  }
}

/** One stored value, which follows the changes of other tabs. */
export class Slot<T> {
  private readonly current;

  constructor(
    private readonly shelf: Shelf,
    private readonly key: string,
    private readonly schema: GenericSchema<unknown, T>,
    private readonly initial: T,
  ) {
    this.current = signal(this.read() ?? initial);
    shelf.watch((changed) => {
      if (changed === null || changed === key) this.current.value = this.read() ?? initial;
    });
  }

  get value(): T {
    return this.current.value;
  }

  /** Applies a change to what is stored now, which another tab may just have written. */
  update(change: (value: T) => T): void {
    const [text, stored] = [this.shelf.get(this.key), this.read()];
    const value = change(stored ?? this.initial);
    const changed = JSON.stringify(value);
    if (changed !== text) {
      if (text !== null && stored === undefined) this.shelf.setAside(text);
      this.shelf.set(this.key, changed);
    }
    if (changed !== JSON.stringify(this.current.peek())) this.current.value = value;
  }

  private read(): T | undefined {
    const text = this.shelf.get(this.key);
    return text === null ? undefined : parsed(this.schema, text);
  }
}
