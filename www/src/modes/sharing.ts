import { gameFragment } from "../model/link";
import type { Path } from "../model/path";
import { hasAddress, screenFragment } from "../model/screen";
import type { Session } from "./session";

/** What Share acts on. It is whatever is on the board, and never a game that waits behind that. */
export interface Shown {
  /** Leads to it in someone else's browser. */
  fragment: string;
  /** For the person's own game, that has its variations too. */
  record: string;
  /** The line of play for an embedded board to step through. */
  path: Path;
}

export function shownIn({ tab, activity, detour }: Session): Shown {
  const [screen, position] = [tab.screen.value, activity.value.board.view.value.record];
  if (detour.value) {
    const fragment = hasAddress(screen) ? screenFragment(screen) : gameFragment(position);
    return { fragment, record: position, path: position };
  }
  const { model, atHead, shownPath, summary } = tab.cursor;
  return {
    // With the game's ID, a link to an earlier position would open this browser's game at its end.
    fragment: gameFragment(shownPath.value, atHead.value ? summary.value : undefined),
    record: model.treeRecord(),
    path: atHead.value ? summary.value.record : shownPath.value,
  };
}
