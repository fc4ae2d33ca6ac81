// The address is written from the model. A history entry only points at a game, so Back and
// Forward always find it as it is now.

import { batch, effect } from "@preact/signals";
import { messageOf } from "../platform/errors";
import type { AddressBar, Entry } from "../platform/ports";
import { notices } from "../text/notices";
import type { Archive } from "./archive";
import { headOf, united } from "./game";
import { setupOf, startsWith } from "./line";
import { fieldsOf, gameFragment, holdsGame, inLanguage, languageOf } from "./link";
import { Outline } from "./outline";
import { screenFragment, screenOf } from "./screen";
import { Game, KEYS, parsed } from "./stored/format";
import type { Tab } from "./tab";

/**
 * Opens what the address holds, now and whenever it changes, and keeps it up to date. Calls back
 * once it is open: at once, unless it may name a game in the attic.
 */
export function followAddress(tab: Tab, address: AddressBar, done: () => void): void {
  const { fragment, game = fieldsOf(fragment).get("id") } = address.read();
  const { tiers } = tab.profile;
  const start = () => {
    follow(tab, address);
    done();
  };
  if ((game || holdsGame(fragment)) && !tiers.isQuick(KEYS.game + game)) tiers.open(start);
  else start();
}

function follow(tab: Tab, address: AddressBar): void {
  let entries = tab.navigations.peek();
  const write = () => {
    const how = tab.navigations.value > entries ? "push" : "replace";
    if (tab.notice.value?.holdsAddress) return;
    entries = tab.navigations.value;
    address.write(entryOf(tab), how);
  };
  const open = (reloaded: boolean) => {
    try {
      batch(() => restore(tab, address.read(), reloaded));
    } catch (error) {
      const text = notices().badLink(messageOf(error));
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

function entryOf({
  screen: { value: screen },
  cursor,
  profile,
  handout,
  linkedLanguage,
}: Tab): Entry {
  const { id, tree } = cursor.game.value;
  const stored = profile.archive.get(id);
  const fragment =
    screen.kind === "game" ? gameFragment(cursor.played.value, stored?.id) : screenFragment(screen);
  return {
    fragment: inLanguage(fragment, linkedLanguage.value),
    game: id,
    record: stored || tree === setupOf(tree) ? undefined : tree,
    unsaved: profile.archive.isUnsaved(id) ? JSON.stringify(cursor.game.value) : undefined,
    handout: handout.value,
  };
}

function restore(tab: Tab, entry: ReturnType<AddressBar["read"]>, reloaded: boolean): void {
  const { archive } = tab.profile;
  const { fragment } = entry;
  // Back never undoes a choice of language.
  if (reloaded || entry.game === undefined) {
    tab.linkedLanguage.value = languageOf(fragment) ?? tab.linkedLanguage.value;
  }
  const screen = screenOf(fragment);
  const line = fieldsOf(fragment).get("game") ?? undefined;
  const open = tab.cursor.game.value;
  // Version 1 had no IDs, but the game in its address was the latest that it had stored.
  const id = entry.version1 && headOf(open) === line ? open.id : entry.game;

  if (id === undefined) {
    if (holdsGame(fragment)) tab.openText(fragment);
    else tab.show(screen ?? { kind: "game" });
    return;
  }
  tab.handout.value = entry.handout ?? tab.handout.value;
  if (reloaded && entry.unsaved) recover(archive, entry.unsaved);
  const stored = archive.get(id);
  if (stored) {
    // A reload keeps the variation that was being tried.
    const { mainLine } = Outline.of(stored.tree);
    tab.open(stored, reloaded && line && !startsWith(mainLine, line) ? line : undefined);
  } else if (entry.record) {
    tab.openText(entry.record);
  } else if (line && line !== setupOf(line)) {
    tab.open(tab.blankGame());
    tab.notice.value = { text: notices().gameGone, undo: () => tab.openText(line) };
  } else {
    const blank = tab.blankGame(id);
    tab.open({ ...blank, tree: line ?? blank.tree });
  }
  if (screen) tab.show(screen);
}

function recover(archive: Archive, text: string): void {
  const unsaved = parsed(Game, text);
  if (!unsaved) return;
  const stored = archive.get(unsaved.id);
  archive.put(stored ? united(stored, unsaved) : unsaved);
}
