import { computed, signal } from "@preact/signals";
import { highlightOfMistake } from "../board/highlight";
import type { Mistake } from "../generated/engine";
import { extended, type Path } from "../model/path";
import { reasonText } from "../text/coach";
import { BY_LETTER } from "../text/names";
import { type Caption, watchingCaption } from "../text/status";
import type { Activity } from "./activity";
import { BoardState } from "./board-state";
import { Playback } from "./playback";

/** "Show me": what follows from a mistake of the reviewed game, or the win that it missed. */
export class Explanation implements Activity {
  readonly board = new BoardState();
  readonly roles = signal(BY_LETTER);
  readonly personToAct = signal(false);
  readonly thinking = signal(false);
  readonly playback = new Playback(this.board);
  readonly introduction = computed(() => reasonText(this.mistake, this.board.view.value.setup));
  readonly caption = computed<Caption | undefined>(() => watchingCaption(this.board.view.value));

  /** `path` leads to the position in which the mistake was made. */
  constructor(
    private readonly path: Path,
    readonly mistake: Mistake,
  ) {
    this.replay();
  }

  replay(): void {
    const { action, line, better, betterLine, reason } = this.mistake;
    const showsBetter = ["opening", "missed", "lostHalfPoint"].includes(reason.kind);
    // A mistake that ends the game has nothing after it, and so is itself what there is to see.
    const fromBefore = showsBetter || line.length === 0;
    this.board.load(fromBefore ? this.path : extended(this.path, [action]));
    this.board.highlight.value = highlightOfMistake(this.mistake);
    if (showsBetter) this.playback.start([better, ...betterLine]);
    else this.playback.start(fromBefore ? [action] : line);
  }

  act(): void {}

  close(): void {
    this.playback.stop();
  }
}
