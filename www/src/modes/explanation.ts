import { computed, signal } from "@preact/signals";
import { highlightOfMistake, onlyLines } from "../board/highlight";
import type { Player } from "../generated/engine";
import type { Mistake } from "../generated/library";
import { extended, type Path, viewOf } from "../model/path";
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
  readonly showsBetter = signal(false);
  /** Who made the mistake. */
  readonly player: Player;
  readonly caption = computed<Caption | undefined>(() => watchingCaption(this.board.view.value));

  /** `path` leads to the position in which the mistake was made. */
  constructor(
    private readonly path: Path,
    readonly mistake: Mistake,
  ) {
    this.player = viewOf(path).nextMark.player;
    this.show(["opening", "missed", "lostHalfPoint"].includes(mistake.reason.kind));
  }

  /** Plays out the better action, or else what follows from the mistake. */
  show(showsBetter: boolean): void {
    const { action, line, better, betterLine } = this.mistake;
    // A mistake that ends the game has nothing after it, and so is itself what there is to see.
    const fromBefore = showsBetter || line.length === 0;
    this.showsBetter.value = showsBetter;
    this.board.load(fromBefore ? this.path : extended(this.path, [action]));
    const highlight = highlightOfMistake(this.mistake);
    this.board.highlight.value = highlight && showsBetter ? onlyLines(highlight) : highlight;
    if (showsBetter) this.playback.start([better, ...betterLine]);
    else this.playback.start(fromBefore ? [action] : line);
  }

  act(): void {}

  close(): void {
    this.playback.stop();
  }
}
