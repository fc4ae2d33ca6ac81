// Connects the live games to the browser: its network, visibility, title and speaker.

import { batch, effect } from "@preact/signals";
import type { Player } from "../../generated/engine";
import { fieldsOf, readLink } from "../../model/link";
import { type Path, setupOf } from "../../model/path";
import { FIRST_BOARD } from "../../model/storage/schemas";
import type { LiveRequest, Tab } from "../../model/tab";
import { messageOf } from "../../platform/errors";
import { Connection } from "../../platform/nostr/connection";
import { defaultRelays } from "../../platform/nostr/defaults";
import { overNostr } from "../../platform/nostr/transport";
import { LiveGames } from "../../seats/live/live-games";
import { turnTitle } from "../../text/live";
import { notices } from "../../text/notices";
import { DialogState } from "../Dialog";
import { playNotes } from "../sound";

const TICK_MILLIS = 5000;
const CHIME = [12, 19];

/** What the form for a new game starts from. */
export interface Draft {
  setup: Path;
  side: Player;
  /** By default, the host's. */
  relays?: readonly string[];
  /** The ID of an invitation that was never sent, and that the new one replaces. */
  replaces?: string;
}

export class LivePage {
  readonly games: LiveGames;
  /** The dialog on show: the form for a new game, or the details of the game with this ID. */
  readonly dialog = new DialogState<Draft | string>();

  /** The game just made here, until its link is copied or shared. Any other's may be on its way. */
  unshared: string | undefined;

  constructor(readonly tab: Tab) {
    this.games = new LiveGames(tab, overNostr);
    this.followVisibility();
    this.callForTurns();
    setInterval(() => this.games.tick(), TICK_MILLIS);
    tab.liveRequest.subscribe((request) => request && tab.later(() => void this.run(request)));
  }

  /** Starts a game, and shows its invitation. A board or a relay that won't do throws. */
  invite(setup: Path, side: Player, relays: readonly string[]): void {
    batch(() => {
      this.games.invite(setup, side, relays);
      this.dialog.value = this.unshared = this.tab.cursor.game.value.id;
    });
  }

  private async run(request: LiveRequest): Promise<void> {
    const { tab } = this;
    if (tab.liveRequest.value !== request) return;
    try {
      if (request.kind === "link") {
        await this.openLink(request.link, () => tab.liveRequest.value === request);
      } else if (request.kind === "rematch") {
        const next = this.games.view.value?.next;
        if (next) await this.games.open(next);
        else this.games.wantRematch();
      } else {
        const { setup = tab.cursor.summary.value.setup, side = "X" } = request;
        this.dialog.value = { setup, side };
      }
    } catch (error) {
      const text = () => notices().badLink(messageOf(error));
      tab.notice.value = { text, problem: true, holdsAddress: true };
    }
    if (tab.liveRequest.value === request) tab.liveRequest.value = undefined;
  }

  private async openLink(link: string, stillWanted: () => boolean): Promise<void> {
    const fields = fieldsOf(link);
    if (!fields.has("invite")) return this.games.join(link);
    const setup = fields.has("game") ? setupOf(readLink(link).path) : FIRST_BOARD;
    const relays = fields.has("relay") ? fields.getAll("relay") : await defaultRelays();
    if (stillWanted()) this.invite(setup, "X", relays);
  }

  private followVisibility(): void {
    const { visible } = this.games;
    const look = () => {
      visible.value = !document.hidden;
      if (visible.value) Connection.wakeAll();
    };
    look();
    document.addEventListener("visibilitychange", look);
    addEventListener("pageshow", look);
    addEventListener("online", look);
    addEventListener("pagehide", () => (visible.value = false));
  }

  private callForTurns(): void {
    const { waiting, calls } = this.games;
    effect(() => {
      document.title = turnTitle(waiting.value);
    });
    calls.subscribe((count) => {
      // Until the page is touched a browser holds sound back, and would play it all then.
      const allowed = navigator.userActivation?.hasBeenActive ?? true;
      if (count > 0 && allowed && this.tab.profile.settings.value.turnSound) playNotes(CHIME);
    });
  }
}

let page: LivePage | undefined;

export function livePageOf(tab: Tab): LivePage {
  page ??= new LivePage(tab);
  return page;
}
