import { computed, signal } from "@preact/signals";
import { cut, type Line, lengthOf } from "../model/line";
import { BY_LETTER } from "../text/names";
import type { Caption } from "../text/status";
import { turnText } from "../text/turns";
import type { Activity } from "./activity";
import { Table } from "./table";

/** A game that can only be stepped through. It starts at its end, as a link does. */
export class Replay implements Activity {
  readonly table = new Table();
  readonly roles = signal(BY_LETTER);
  readonly personToAct = signal(false);
  readonly thinking = signal(false);
  readonly length: number;

  /** Nobody can act here, so the status tells what has happened in place of what to do. */
  readonly caption = computed<Caption | undefined>(() => {
    const { lastTurn, setup, result } = this.table.view.value;
    if (result) return undefined;
    return { detail: lastTurn ? turnText(lastTurn, BY_LETTER, setup) : "" };
  });

  constructor(private readonly line: Line) {
    this.length = lengthOf(line);
    this.table.load(line);
  }

  step(by: number): void {
    this.table.follow(cut(this.line, Math.max(0, this.table.view.value.played + by)));
  }

  act(): void {}
}
