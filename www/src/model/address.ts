// The address is written from the model. Each history entry also holds a copy of the open game, which
// Back and a reload merge into the stored one. So they find the game as it is now, and lose nothing
// that storage had not yet taken.

import { batch, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { messageOf } from "../platform/errors";
import type { AddressBar, Entry } from "../platform/ports";
import { notices } from "../text/notices";
import { Game, ROOT } from "./game";
import { fieldsOf, gameFragment, holdsGame, homeFragment, inLanguage, languageOf } from "./link";
import { openText } from "./opening";
import { ROOM_ROLES } from "./room";
import { hasAddress, isAside, screenFragment, screenOf, withLesson } from "./screen";
import type { Found } from "./storage/game-store";
import { Count, parse } from "./storage/schemas";
import type { Tab } from "./tab";

const State = v.object({
  copy: v.string(),
  status: v.picklist(["draft", "kept", "deleted"]),
  handout: v.optional(v.object({ tree: v.string(), gameId: v.string() })),
  lesson: v.optional(
    v.object({ course: v.union([v.literal("wave"), v.undefined()]), index: Count }),
  ),
  /** The room that the tab runs, which a reload takes up again. */
  room: v.optional(v.picklist(ROOM_ROLES)),
});

/** Version 2 put a game in the entry only if the browser refused to store it. */
const Version2State = v.pipe(
  v.object({ unsaved: v.string() }),
  v.transform(({ unsaved }): State => ({ copy: unsaved, status: "kept" })),
);

type State = v.InferOutput<typeof State>;

/** Opens what the address holds, and resolves once it is open. From then on it keeps them in step. */
export async function followAddress(tab: Tab, address: AddressBar): Promise<void> {
  /** While an entry is being opened the model still shows the one before, and must not be written. */
  const opening = signal(0);
  const open = async (isFirst: boolean) => {
    batch(() => {
      opening.value++;
      tab.depart();
    });
    try {
      await restore(tab, address.read(), isFirst);
    } catch (error) {
      const text = () => notices().badLink(messageOf(error));
      tab.notice.value = { text, problem: true, holdsAddress: true };
    }
    opening.value--;
  };
  const first = open(true);
  address.watch(() => void open(false));

  let entries = tab.navigations.peek();
  /** The game for whose second try this entry was added. The next try reuses it, so they don't pile up. */
  let triedIn: string | undefined;
  effect(() => {
    if (opening.value > 0) triedIn = undefined;
    if (opening.value > 0 || tab.notice.value?.holdsAddress) return;
    const isStep = tab.navigations.value > entries;
    const aside = isAside(tab.screen.value) ? tab.cursor.game.value.id : undefined;
    const how = isStep && !(aside && aside === triedIn) ? "push" : "replace";
    if (isStep) triedIn = aside;
    entries = tab.navigations.value;
    address.write(entryOf(tab), how);
  });
  await first;
}

function entryOf({ screen, cursor, handout, lesson, room, linkedLanguage }: Tab): Entry {
  const [game, path] = [cursor.game.value, cursor.playedPath.value];
  const status = game.status.value;
  const position = gameFragment(path, status === "kept" ? game.summary.value : undefined);
  const isHome = status === "draft" && game.summary.value.untouched;
  const board = lesson.value
    ? withLesson(position, lesson.value)
    : isHome
      ? homeFragment(path)
      : position;
  const fragment = hasAddress(screen.value) ? screenFragment(screen.value) : board;
  const state: State = {
    copy: game.json.value,
    status,
    handout: handout.value,
    lesson: lesson.value,
    room: room.value,
  };
  return { fragment: inLanguage(fragment, linkedLanguage.value), state };
}

async function restore(tab: Tab, { fragment, state }: Entry, isFirst: boolean): Promise<void> {
  const own = parse(State, state) ?? parse(Version2State, state);
  // Back never undoes a choice of language.
  if (isFirst || !own) tab.linkedLanguage.value = languageOf(fragment) ?? tab.linkedLanguage.value;
  const fields = fieldsOf(fragment);

  if (own) {
    const copy = Game.fromJson(own.copy);
    const open = (found: Found) => {
      const game = reconcile(tab, copy, own, found);
      // A reload keeps the variation that was being tried.
      const node = isFirst ? game.model.find(fields.get("game") ?? "") : undefined;
      const isTried = node !== undefined && !game.model.continues(game.model.endOf(ROOT), node);
      tab.handout.value = own.handout ?? tab.handout.value;
      const isBackToReview = game === tab.cursor.game.peek() && isAside(tab.screen.peek());
      const reviewed = tab.cursor.shown.peek();
      tab.open(game, isTried ? node : undefined);
      tab.lesson.value = own.lesson;
      if (isFirst) tab.room.value = own.room;
      if (isBackToReview) tab.cursor.look(reviewed);
      tab.show(screenOf(fragment) ?? { kind: "game" });
      if (game.status.value === "deleted") tab.tellOfDeletion(game, () => notices().gameGone);
    };
    const current = tab.cursor.game.peek();
    if (current.id === copy.id && current.status.peek() === "draft") batch(() => open(current));
    else await tab.withStored(copy.id, (found) => batch(() => open(found)));
    return;
  }

  const isHome = fields.has("home") && !fields.has("id");
  if (isFirst || isHome) {
    const departures = tab.departures.peek();
    const latest = await tab.profile.latestGame();
    if (departures !== tab.departures.peek()) return;
    tab.open(latest ?? tab.blankGame((isHome && fields.get("game")) || undefined));
    // An earlier release wrote this entry, and its address may not name the game that it shows.
    if (isHome || (state && latest && fields.get("game") === tab.cursor.playedPath.peek())) return;
  }
  if (holdsGame(fragment)) await openText(tab, fragment, "replace");
  else tab.show(screenOf(fragment) ?? { kind: "game" });
}

/** The game that a history entry stands for, given its copy and what storage has. */
function reconcile(tab: Tab, copy: Game, { status }: State, found: Found): Game {
  const { games } = tab.profile;
  if (found instanceof Game) return status === "kept" ? games.save(copy, false) : found;
  if (found === "deleted" || status === "deleted") return games.markDeleted(copy);
  return status === "kept" ? games.save(copy, false) : copy;
}
