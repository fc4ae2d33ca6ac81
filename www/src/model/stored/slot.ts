import { signal } from "@preact/signals";
import type { GenericSchema } from "valibot";
import { parsed } from "./format";
import type { Shelf } from "./shelf";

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
