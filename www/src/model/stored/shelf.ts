import { signal } from "@preact/signals";
import type { TextStore } from "../../platform/ports";
import { checksum } from "../link";
import { KEYS } from "./format";

/** A write that the browser has refused. */
interface Held {
  text: string | null;
  /** What was stored at the time. */
  over: string | null;
  /** What to store if another tab has written since. By default, that tab has the last word. */
  reconcile: ((theirs: string) => string) | undefined;
}

/** The browser's storage. What it refuses is held for this visit, and offered again later. */
export class Shelf {
  /** Whether anything is held that the browser has refused. */
  readonly refused = signal(false);
  private readonly held = new Map<string, Held>();

  constructor(private readonly store: TextStore) {}

  get(key: string): string | null {
    const [held, stored] = [this.held.get(key), this.store.get(key)];
    if (!held) return stored;
    if (held.over === stored) return held.text;
    return stored !== null && held.reconcile ? held.reconcile(stored) : stored;
  }

  holds(key: string): boolean {
    return this.held.has(key);
  }

  keys(prefix: string): string[] {
    const keys = new Set([...this.store.keys(), ...this.held.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix) && this.held.get(key)?.text !== null);
  }

  set(key: string, text: string | null, reconcile?: Held["reconcile"]): void {
    this.held.set(key, { text, over: this.store.get(key), reconcile });
    // If there was room for this one, there may now be room for others.
    if (this.offer(key)) this.offerAgain();
    else this.refused.value = true;
  }

  /** Offers what is held, for as long as the browser takes it. */
  offerAgain(): void {
    [...this.held.keys()].every((each) => this.offer(each));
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
      this.store.set(key, this.get(key));
      return this.held.delete(key);
    } catch {
      return false;
    }
  }
}
