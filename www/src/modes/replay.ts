import { computed, signal } from "@preact/signals";
import { actionsOf, cut, type Path } from "../model/path";
import { BY_LETTER } from "../text/names";
import { watchingCaption } from "../text/status";
import type { Activity } from "./activity";
import { BoardState } from "./board-state";

/** A game that can only be stepped through. It starts at its end, as a link does. */
export class Replay implements Activity {
  readonly board = new BoardState();
  readonly roles = signal(BY_LETTER);
  readonly personToAct = signal(false);
  readonly thinking = signal(false);
  readonly length: number;

  readonly caption = computed(() => watchingCaption(this.board.view.value));

  constructor(private readonly path: Path) {
    this.length = actionsOf(path).length;
    this.board.load(path);
  }

  step(by: number): void {
    this.board.follow(cut(this.path, Math.max(0, this.board.view.value.played + by)));
  }

  act(): void {}
}
