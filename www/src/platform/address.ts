import type { AddressBar, Entry } from "./ports";

const RETRY_MILLIS = 1000;

type Host = Pick<Window, "history" | "location" | "addEventListener" | "setTimeout">;

interface Write {
  entry: Entry;
  how: "push" | "replace";
}

/** The address and history. A browser limits how often they may be written, so a refused write is
 * tried again later. */
export class HistoryBar implements AddressBar {
  private waiting: Write[] = [];
  private retrying = false;

  constructor(private readonly host: Host) {}

  read(): Entry {
    return { fragment: this.host.location.hash, state: this.host.history.state };
  }

  write(entry: Entry, how: Write["how"]): void {
    const last = this.waiting.at(-1);
    if (last && how === "replace") last.entry = entry;
    else this.waiting.push({ entry, how });
    this.flush();
  }

  watch(listener: () => void): void {
    this.host.addEventListener("popstate", () => {
      // They were meant for the entry that has just been left.
      this.waiting = [];
      listener();
    });
  }

  private flush(): void {
    while (this.waiting[0] && this.attempt(this.waiting[0])) this.waiting.shift();
    if (this.waiting.length === 0 || this.retrying) return;
    this.retrying = true;
    this.host.setTimeout(() => {
      this.retrying = false;
      this.flush();
    }, RETRY_MILLIS);
  }

  /** Some browsers refuse by throwing and others by doing nothing, which leaves the same state. */
  private attempt({ entry: { fragment, state }, how }: Write): boolean {
    const { history } = this.host;
    const before: unknown = history.state;
    try {
      history[`${how}State`](state, "", fragment);
    } catch {
      return false;
    }
    return history.state !== before;
  }
}
