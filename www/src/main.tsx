// The bundle's entry. Its exports become the global `qttt`, for scripts of one's own.

import { computed } from "@preact/signals";
import { render } from "preact";
import { catchLostFocus } from "./board/focus";
import { followAddress } from "./model/address";
import { Tab } from "./model/tab";
import { Session } from "./modes/session";
import { browserPlatform } from "./platform/browser";
import { afterDrawing, drawInOwnTasks } from "./platform/drawing";
import { loadEngine } from "./platform/engine";
import { enableOffline } from "./platform/offline";
import { askToKeepStorage } from "./platform/storage";
import { Thinker } from "./platform/worker/thinker";
import { App } from "./ui/App";
import { guardInput } from "./ui/guard";
import { loadLiveWhenWanted } from "./ui/LiveEntry";
import { listenToPage } from "./ui/pageInput";
import { playCues } from "./ui/sound";
import { explainUnsupported, requireModernStyles } from "./ui/unsupported";

export { load } from "./api";

async function start(root: HTMLElement, engine: WebAssembly.Module): Promise<void> {
  requireModernStyles();
  const platform = browserPlatform();
  const tab = new Tab(platform);
  await new Promise<void>((done) => followAddress(tab, platform.address, done));
  await loadLiveWhenWanted(tab);
  // A long game takes a while to read, and as long again to draw.
  await new Promise<void>(afterDrawing);
  const session = new Session(new Thinker(engine), tab);
  guardInput(session);
  listenToPage(session);
  catchLostFocus(root);
  playCues(session);
  // Firefox puts the question to the person, so it waits until there is something to lose.
  const hasGames = computed(() => tab.profile.archive.games.value.length > 0);
  hasGames.subscribe((has) => has && askToKeepStorage());
  drawInOwnTasks();
  root.replaceChildren();
  render(<App session={session} />, root);
}

const root = document.getElementById("qttt-app");
if (root) {
  enableOffline(root);
  loadEngine()
    .then((engine) => start(root, engine))
    .catch((error) => explainUnsupported(root, error));
}
