// The entry of the page's script.

import { computed } from "@preact/signals";
import { render } from "preact";
import { catchLostFocus } from "./board/focus";
import { followAddress } from "./model/address";
import { fieldsOf, isForEmbedding } from "./model/link";
import { KEYS, parseJson, Settings } from "./model/storage/schemas";
import { Tab } from "./model/tab";
import { Session } from "./modes/session";
import { keepTimeForTwo } from "./modes/timekeeper";
import { browserPlatform, pageVisibility } from "./platform/browser";
import { afterDrawing, drawInOwnTasks } from "./platform/drawing";
import { loadEngine } from "./platform/engine";
import { messageOf } from "./platform/errors";
import { speak } from "./platform/language";
import { enableOffline } from "./platform/offline";
import { offerLibrary } from "./platform/search";
import { askToKeepStorage, localStore } from "./platform/storage";
import { Thinker } from "./platform/worker/thinker";
import { languageAmong } from "./text/language";
import { App } from "./ui/App";
import { closeDialogsOn } from "./ui/Dialog";
import { guardInput } from "./ui/guard";
import { loadLiveWhenWanted } from "./ui/LiveEntry";
import { EMBED } from "./ui/Part";
import { listenToPage } from "./ui/pageInput";
import { loadRoomWhenWanted } from "./ui/RoomEntry";
import { playCues } from "./ui/sound";
import { applyTheme, printInLightTheme } from "./ui/theme";
import { explainUnsupported, explainWait, requireModernStyles } from "./ui/unsupported";

async function start(root: HTMLElement): Promise<void> {
  const platform = browserPlatform();
  // It listens first, so that a clock is paused before a closing tab puts its unsaved games aside.
  const visibility = pageVisibility();
  const tab = new Tab(platform);
  closeDialogsOn(tab.departures);
  visibility.subscribe((visible) => (tab.visible.value = visible));
  const stopTelling = tab.profile.games.status.slow.subscribe((slow) => slow && explainWait(root));
  await followAddress(tab, platform.address);
  await loadLiveWhenWanted(tab);
  stopTelling();
  // A long game takes a while to read, and as long again to draw.
  await new Promise<void>(afterDrawing);
  const session = new Session(new Thinker(), tab);
  guardInput(session.activity, () => tab.cursor.game.value.id + tab.screen.value.kind);
  listenToPage(session);
  catchLostFocus(root);
  playCues(session);
  keepTimeForTwo(tab);
  loadRoomWhenWanted(session);
  computed(() => tab.profile.settings.value.theme).subscribe(applyTheme);
  tab.language.subscribe((language) =>
    speak(language).catch(
      (error) => (tab.notice.value = { text: () => messageOf(error), problem: true }),
    ),
  );
  // Firefox puts the question to the person, so it waits until there is something to lose.
  const hasGames = computed(() => !!tab.profile.games.summaries.value?.length);
  hasGames.subscribe((has) => has && askToKeepStorage());
  drawInOwnTasks();
  root.replaceChildren();
  render(<App session={session} />, root);
  afterDrawing(() => session.thinker.prepare());
}

async function embed(root: HTMLElement): Promise<void> {
  const part = await EMBED.load();
  if (!part) throw new Error(EMBED.problem.value?.());
  part.start(root, new Thinker(), location.hash);
}

async function open(root: HTMLElement): Promise<void> {
  const embedded = isForEmbedding(location.hash);
  // An embedded board is a page of its own, with no storage and no history.
  addEventListener("popstate", (event) => {
    if (!embedded && !isForEmbedding(location.hash)) return;
    event.stopImmediatePropagation();
    location.reload();
  });
  // The engine takes a moment, and these two need not wait for it.
  const settings = embedded ? undefined : parseJson(Settings, localStore.get(KEYS.settings));
  applyTheme(settings?.theme);
  printInLightTheme();
  // If that fails the page starts in English, and then tries again.
  const speaking = speak(
    languageAmong([fieldsOf(location.hash).get("lang"), settings?.language]),
  ).catch(() => {});
  if (!embedded) enableOffline(root);
  try {
    await loadEngine().finally(() => speaking);
    requireModernStyles();
    await (embedded ? embed : start)(root);
  } catch (error) {
    explainUnsupported(root, error);
  }
}

offerLibrary();
const root = document.getElementById("qttt-app");
if (root) void open(root);
