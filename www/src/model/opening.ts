// What opening a link or a record does.

import { batch } from "@preact/signals";
import { GameModel, type Summary, type TurnLink } from "../generated/engine";
import { coinFaults, type LinkNews, linkNews, notices } from "../text/notices";
import { Game, isByLink, isDistant, isLiveNow, type NodeId } from "./game";
import {
  fieldsOf,
  isForLive,
  LINKED_PANELS,
  type Link,
  linkIn,
  readInvitedLink,
  readLink,
} from "./link";
import { setupOf } from "./path";
import { lessonPlaceOf, screenOf } from "./screen";
import { isWatched, ownSide, TWO_PLAYERS } from "./seats";
import type { Found } from "./storage/game-store";
import type { Tab } from "./tab";

/** Whether opening adds a step to the browser's history. The address bar has added its own. */
type History = "push" | "replace";

/** Opens a link or a record. A bad one throws, and changes nothing. */
export async function openText(tab: Tab, text: string, history: History): Promise<void> {
  const step = (change: () => void) => (history === "push" ? tab.navigate(change) : batch(change));
  const address = linkIn(text) ?? "";
  const [fields, screen] = [fieldsOf(address), screenOf(address)];
  if (isForLive(address)) {
    // An invitation that was cut short is refused here and now, like any other link.
    if (!fields.has("invite")) readInvitedLink(address);
    return step(() => tab.request({ kind: "link", link: address }));
  }
  if (screen) return step(() => tab.show(screen));

  const link = readLink(text);
  const open = (found: Found) =>
    step(() => {
      const panel = LINKED_PANELS.find((each) => each === fields.get("panel"));
      if (panel) tab.profile.set({ panel });
      if (fields.has("odds")) tab.profile.set({ showOdds: true });
      openLink(tab, link, found, fields.has("game"));
      tab.lesson.value = lessonPlaceOf(address);
      const isCopy = fields.has("friend") && tab.cursor.game.value.id !== link.id;
      if (isCopy) tab.notice.value = { text: () => linkNews().onlyCopy };
    });
  if (link.id) await tab.withStored(link.id, open);
  else open("absent");
}

function openLink(tab: Tab, link: Link, found: Found, isHandout: boolean): void {
  const isOnBoard = found instanceof Game && found.summary.value.setup === setupOf(link.path);
  const mine = isOnBoard ? found : undefined;
  if (link.turn && !(found instanceof Game)) {
    // If storage can't be read the game may be there, and the write merges this into it.
    const game = new Game(GameModel.fromLink(link.turn, tab.profile.now()));
    tab.resume(tab.profile.games.save(game, true));
  } else if (mine && link.turn && isDistant(mine.summary.value)) {
    if (isWatched(mine.summary.value.seats)) tab.open(mine);
    else openTurn(tab, mine, link.turn);
  } else if (!mine || !openOwnAddress(tab, mine, link)) {
    openPosition(tab, link, isHandout);
  }
  tab.arrived.value = tab.cursor.shownPath.value;
}

/** A position from a plain link is not yet a game. Each time it is opened, a new one may begin. */
function openPosition(tab: Tab, { tree, path }: Link, isHandout: boolean): void {
  if (tree === setupOf(tree)) {
    tab.start(path, { opponent: "here" });
    return;
  }
  const game = tab.newGame(tree, TWO_PLAYERS);
  tab.open(game);
  if (isHandout) tab.handout.value = { tree, gameId: game.id };
}

/** Opens a plain link that names a stored game. Tells whether the link fits that game. */
function openOwnAddress(tab: Tab, game: Game, link: Link): boolean {
  const [node, summary] = [game.model.find(link.path), game.summary.value];
  if (node !== undefined) {
    // The game may have gone on since the address was copied or bookmarked.
    const isBehind = isLiveNow(summary) || game.model.continues(game.head.value, node);
    tab.open(game, isBehind ? undefined : node);
    return true;
  }
  if (!isByLink(summary) || summary.result) return false;
  // A friend has sent their address, or has tried something out. Only the person can tell which.
  tab.profile.games.update(game, (model) => model.addPaths(link.path));
  tab.resume(game, game.model.find(link.path));
  tab.notice.value = { text: () => linkNews().plain };
  return true;
}

function openTurn(tab: Tab, game: Game, link: TurnLink, consented = false): void {
  const { games } = tab.profile;
  const [before, oldHead] = [game.summary.value, game.head.value];
  const fault = games.update(game, (model) => model.openLink(link, consented));
  if (fault) {
    tab.resume(game);
    const action = () => openTurn(tab, game, link, true);
    const consent = fault === "unchecked" && { action, actionLabel: () => notices().acceptAnyway };
    tab.notice.value = { text: () => coinFaults()[fault], problem: true, ...consent };
    return;
  }
  const end = game.model.find(link.record) ?? game.head.value;
  const news = newsOf(game, link, end, before, oldHead);
  tab.resume(game, news === "contradicts" ? end : undefined);
  // A link is not signed, so the person may refuse to leave the relays for it.
  const stayLive = () => games.update(game, (model) => model.setByLinks(false));
  tab.notice.value = news && {
    text: () => linkNews()[news],
    ...(news === "leftLive" && { action: stayLive, actionLabel: () => notices().stayLive }),
  };
}

/** What is worth saying of a link, if it was not simply the friend's next turn. */
function newsOf(
  game: Game,
  link: TurnLink,
  end: NodeId,
  before: Summary,
  oldHead: NodeId,
): LinkNews | undefined {
  const [{ model }, after, head] = [game, game.summary.value, game.head.value];
  const side = ownSide(after.seats);
  const isNewResult = before.result?.by !== after.result?.by;
  if (before.live && !after.live) return "leftLive";
  if (before.result && isNewResult) return "endingsCrossed";
  if (!model.continues(head, end)) return "contradicts";
  if (!model.continues(head, oldHead)) return "replaces";
  if (link.side !== side) return head === oldHead ? "forFriend" : "otherSide";
  if (end !== head) return isNewResult ? undefined : "old";
  if (before.result && head !== oldHead && after.result?.by !== "play") return "tooLate";
  for (let node = model.node(head); node && node.id !== oldHead; node = model.node(node.parent)) {
    if (node.player === side) return "playedElsewhere";
  }
  return undefined;
}
