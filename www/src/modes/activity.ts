import type { ReadonlySignal } from "@preact/signals";
import type { Player } from "../generated/engine";
import type { Table } from "./table";

/** Words for the status line. What is left out is said as in any game. */
export interface Caption {
  headline?: string;
  detail?: string;
  /** Said before the detail. */
  lead?: string;
}

/** Whatever is being played on the board. It decides who may act, and what an action leads to. */
export interface Activity {
  readonly table: Table;
  /** The side that the computer plays, if any. */
  readonly botSide: ReadonlySignal<Player | undefined>;
  /** Whether the board takes input now. */
  readonly personToAct: ReadonlySignal<boolean>;
  /** Whether the computer is working out its action. */
  readonly thinking: ReadonlySignal<boolean>;
  readonly caption: ReadonlySignal<Caption | undefined>;
  /** What it asks of the person, announced when it takes the board. */
  readonly introduction?: string;
  /** Plays the person's action. */
  act(action: string): void;
  /** Stops whatever it has running, once it has left the board. */
  close?(): void;
}
