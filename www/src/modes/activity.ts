import type { ReadonlySignal } from "@preact/signals";
import type { BoardEvents } from "../board/state";
import type { Roles } from "../text/names";
import type { Caption, Situation } from "../text/status";
import type { BoardState } from "./board-state";

/** Whatever is being played on the board. It decides who may act, and what an action leads to. */
export interface Activity {
  readonly board: BoardState;
  readonly roles: ReadonlySignal<Roles>;
  /** Whether the board takes input now. */
  readonly personToAct: ReadonlySignal<boolean>;
  /** Whether the computer is working out its action. */
  readonly thinking: ReadonlySignal<boolean>;
  readonly caption: ReadonlySignal<Caption | undefined>;
  /** What it asks of the person, announced when it takes the board. */
  readonly introduction?: ReadonlySignal<string>;
  /** Plays the person's action. */
  act(action: string): void;
  /** Stops whatever it has running, once it has left the board. */
  close?(): void;
}

/** What the board's events mean to an activity. */
export function boardEvents(activity: Activity): BoardEvents {
  const { board } = activity;
  return {
    onSquare(square, half) {
      const action = board.choose(square, half);
      if (action) activity.act(action);
    },
    onPreview: (half) => board.lookAt(half),
    onPoint: (half) => board.point(half),
    onSpot: (spot) => board.wavePointer.moveTo(spot),
  };
}

export function situationOf({ board, roles, caption }: Activity): Situation {
  const [suggestion, half] = [board.suggestion.value, board.pointed.value];
  return {
    view: board.view.value,
    roles: roles.value,
    caption: caption.value,
    picked: board.picked.value,
    closing: board.closing.value,
    preview: board.preview.value,
    wavePreview: board.wavePointer.hints.value.preview,
    looked: board.looked.value,
    refusal: board.refusal.value?.(),
    supposed: half && {
      ...half,
      count: board.odds.value.given?.tally.of ?? 0,
      of: board.odds.value.all.of,
    },
    hint: suggestion?.label === "hint" ? suggestion.action : undefined,
  };
}
