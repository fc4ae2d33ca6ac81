import { signal } from "@preact/signals";
import { prefersStillness } from "../platform/motion";
import { Table } from "./table";

/** A pair, a link, a loop and a collapse, a square at a time. Each beat is followed by a pause. */
const BEATS: [squareOrCollapse: number | string, millis: number][] = [
  [1, 450],
  [6, 1000],
  [6, 450],
  [8, 1000],
  [8, 450],
  [1, 1400],
  ["@1", 2200],
];
/** Shown in their place where motion is unwelcome. */
const STILL = "1-6";
const FIRST_PAUSE_MILLIS = 500;
const ROUNDS = 3;

/** Shows a newcomer the game without a word, on a table of its own. */
export class Demonstration {
  /** None once it is over. */
  readonly table = signal<Table | undefined>(undefined);
  private timer: number | undefined;

  start(): void {
    const table = new Table();
    this.table.value = table;
    if (prefersStillness()) table.load(STILL);
    else this.timer = window.setTimeout(() => this.beat(table, 0), FIRST_PAUSE_MILLIS);
  }

  end(): void {
    clearTimeout(this.timer);
    this.table.value = undefined;
  }

  private beat(table: Table, count: number): void {
    const beat = BEATS[count % BEATS.length];
    if (!beat || count === ROUNDS * BEATS.length) {
      this.end();
      return;
    }
    if (beat === BEATS[0]) table.load("");
    const [input, millis] = beat;
    const action = typeof input === "string" ? input : table.choose(input);
    if (action) table.play(action);
    this.timer = window.setTimeout(() => this.beat(table, count + 1), millis);
  }
}
