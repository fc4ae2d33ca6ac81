import type { ReadonlySignal } from "@preact/signals";
import type { BoardEvents } from "../board/state";
import type { Roles } from "../text/names";
import type { Caption, Situation } from "../text/status";
import type { Table } from "./table";

/** Whatever is being played on the board. It decides who may act, and what an action leads to. */
export interface Activity {
  readonly table: Table;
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
  const { table } = activity;
  return {
    onSquare(square) {
      const action = table.choose(square);
      if (action) activity.act(action);
    },
    // A collapse is played only once its outcome has been on show.
    onOutcome(action) {
      if (action === table.previewed.value) activity.act(action);
      else table.showPreview(action);
    },
    onPreview: (action) => table.showPreview(action),
    onPoint: (half) => table.point(half),
  };
}

export function situationOf({ table, roles, caption }: Activity): Situation {
  const [suggestion, half] = [table.suggestion.value, table.pointed.value];
  return {
    view: table.view.value,
    roles: roles.value,
    caption: caption.value,
    picked: table.picked.value,
    closing: table.closing.value,
    preview: table.preview.value,
    refusal: table.refusal.value,
    supposed: half && {
      ...half,
      count: table.odds.value.given?.tally.of ?? 0,
      of: table.odds.value.all.of,
    },
    hint: suggestion?.label === "hint" ? suggestion.action : undefined,
  };
}
