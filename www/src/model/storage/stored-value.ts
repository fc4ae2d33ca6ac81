import { signal } from "@preact/signals";
import type { GenericSchema } from "valibot";
import type { TextStore } from "../../platform/ports";
import { parseJson } from "./schemas";

/** One small value in `localStorage`, which follows the changes of other tabs. */
export class StoredValue<T> {
  /** Whether the browser refused the latest change, which then lasts only for this visit. */
  readonly refused = signal(false);
  private readonly current;

  constructor(
    private readonly store: TextStore,
    private readonly key: string,
    private readonly schema: GenericSchema<unknown, T>,
    private readonly initial: T,
    /** Is handed a text that could not be read, before it is overwritten. */
    private readonly onDamaged: (text: string) => void,
  ) {
    this.current = signal(this.read() ?? initial);
    store.watch((changed) => {
      if (changed === null || changed === key) this.current.value = this.read() ?? initial;
    });
  }

  get value(): T {
    return this.current.value;
  }

  /** Applies a change to what is stored now, which another tab may just have written. */
  update(change: (value: T) => T): void {
    const [text, stored] = [this.store.get(this.key), this.read()];
    if (text !== null && stored === undefined) this.onDamaged(text);
    const value = change(this.refused.peek() ? this.current.peek() : (stored ?? this.initial));
    const changed = JSON.stringify(value);
    if (changed !== text) this.refused.value = !this.store.set(this.key, changed);
    if (changed !== JSON.stringify(this.current.peek())) this.current.value = value;
  }

  private read(): T | undefined {
    return parseJson(this.schema, this.store.get(this.key));
  }
}
