// Connects the live games to the browser: its network, title and speaker.

import { batch, effect } from "@preact/signals";
import type { Player, TimeControl } from "../../generated/engine";
import type { Game } from "../../model/game";
import { fieldsOf, readLink } from "../../model/link";
import { type Path, setupOf } from "../../model/path";
import { FIRST_BOARD } from "../../model/storage/schemas";
import type { LiveRequest, Tab } from "../../model/tab";
import { messageOf } from "../../platform/errors";
import { browserEnvironment } from "../../platform/nostr/browser";
import { defaultRelays } from "../../platform/nostr/defaults";
import { NostrTransport } from "../../platform/nostr/transport";
import { clockIn } from "../../seats/live/invitation";
import { LiveGames, type Terms } from "../../seats/live/live-games";
import { turnTitle } from "../../text/live";
import { notices } from "../../text/notices";
import { DialogState } from "../Dialog";
import { playNotes } from "../sound";

const TICK_MILLIS = 500;
const CHIME = [12, 19];

/** What the form for a new game starts from. */
export interface Draft {
  setup: Path;
  side: Player;
  clock?: TimeControl | undefined;
  /** By default, the host's. */
  relays?: string[];
  /** The game whose invitation is being changed. */
  replaces?: Game;
}

export class LivePage {
  readonly games: LiveGames;
  /** A room uses it too, so that each relay has one socket and one count of events. */
  readonly transport = new NostrTransport(browserEnvironment);
  /** The dialog on show: the form for a new game, or the details of the game with this ID. */
  readonly dialog = new DialogState<Draft | string>();

  constructor(readonly tab: Tab) {
    const { transport } = this;
    this.games = new LiveGames(tab, transport.open);
    tab.visible.subscribe((visible) => visible && transport.check());
    addEventListener("online", () => transport.check());
    this.callForTurns();
    setInterval(() => this.games.tick(), TICK_MILLIS);
    tab.liveRequest.subscribe((request) => request && tab.later(() => void this.run(request)));
  }

  /** Starts a game, and shows its invitation. A board or a relay that won't do throws. */
  invite(terms: Terms, side: Player, replaces?: Game): void {
    batch(() => {
      this.games.invite(terms, side, replaces);
      this.dialog.value = this.tab.cursor.game.value.id;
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
        const { setup = tab.cursor.summary.value.setup, side = "X", clock } = request;
        this.dialog.value = { setup, side, clock };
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
    if (stillWanted()) this.invite({ setup, relays, clock: clockIn(fields) }, "X");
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
