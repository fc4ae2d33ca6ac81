// The address is written from the model. A history entry only points at a game, so Back and
// Forward always find it as it is now.

import { batch, effect } from "@preact/signals";
import { messageOf } from "../platform/errors";
import type { AddressBar, Entry } from "../platform/ports";
import { NOTICES } from "../text/notices";
import { headOf, withHead } from "./game";
import { type Line, setupOf, startsWith } from "./line";
import { gameFragment, holdsGame, readLink } from "./link";
import { Outline } from "./outline";
import { screenFragment, screenOf } from "./screen";
import type { Game } from "./stored/format";
import type { Tab } from "./tab";

/** Opens what the address holds, now and whenever it changes, and keeps it up to date. */
export function followAddress(tab: Tab, address: AddressBar): void {
  let entries = tab.navigations.peek();
  const write = () => {
    const how = tab.navigations.value > entries ? "push" : "replace";
    entries = tab.navigations.value;
    if (!tab.notice.value?.holdsAddress) address.write(entryOf(tab), how);
  };
  const open = (reloaded: boolean) => {
    try {
      batch(() => restore(tab, address.read(), reloaded));
    } catch (error) {
      const text = NOTICES.badLink(messageOf(error));
      tab.notice.value = { text, problem: true, holdsAddress: true };
    }
  };
  open(true);
  effect(write);
  address.watch(() => {
    open(false);
    // The entry may be out of date even though nothing in the model has changed.
    write();
  });
}

function entryOf({ screen: { value: screen }, cursor, profile }: Tab): Entry {
  const { id, tree } = cursor.game.value;
  const stored = profile.archive.get(id);
  return {
    fragment:
      screen.kind === "game"
        ? gameFragment(cursor.played.value, stored?.id)
        : screenFragment(screen),
    game: id,
    record: stored || tree === setupOf(tree) ? undefined : tree,
  };
}

function restore(tab: Tab, entry: ReturnType<AddressBar["read"]>, reloaded: boolean): void {
  const { fragment } = entry;
  const screen = screenOf(fragment);
  const line = holdsGame(fragment) ? readLink(fragment).line : undefined;
  const open = tab.cursor.game.value;
  // Version 1 had no IDs, but the game in its address was the latest that it had stored.
  const id = entry.version1 && headOf(open) === line ? open.id : entry.game;
  const stored = id === undefined ? undefined : tab.profile.archive.get(id);

  if (stored && reloaded && line) {
    reopen(tab, stored, line);
  } else if (stored) {
    tab.open(stored);
  } else if (entry.record) {
    tab.openText(entry.record);
  } else if (line && !(id && line === setupOf(line))) {
    tab.openText(fragment);
  } else if (id) {
    const blank = tab.blankGame(id);
    tab.open({ ...blank, tree: line ?? blank.tree });
  }
  if (!line) tab.show(screen ?? { kind: "game" });
}

/** After a reload, the address may know more than the stored game does. */
function reopen(tab: Tab, game: Game, line: Line): void {
  const outline = Outline.of(game.tree);
  const head = headOf(game);
  const tried = outline.has(line) && !startsWith(outline.mainLine, line);
  tab.open(game, tried ? line : undefined);
  // Storage was full when these actions were played.
  if (!game.result && head === outline.mainLine && line !== head && startsWith(line, head)) {
    tab.cursor.change((stored, now) => withHead(stored, line, now));
  }
}
