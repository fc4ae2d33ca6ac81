// Ties the lobby to the browser: its network, its visibility, its title and its speaker.

import { batch, effect, signal } from "@preact/signals";
import type { Player } from "../../generated/engine";
import { type Line, setupOf } from "../../model/line";
import { fieldsOf, readLink } from "../../model/link";
import { FIRST_BOARD } from "../../model/stored/format";
import type { Errand, Tab } from "../../model/tab";
import { messageOf } from "../../platform/errors";
import { Connection } from "../../platform/nostr/connection";
import { defaultRelays } from "../../platform/nostr/defaults";
import { overNostr } from "../../platform/nostr/transport";
import { wantingRematch } from "../../seats/live/deeds";
import { Lobby } from "../../seats/live/lobby";
import { turnTitle } from "../../text/live";
import { notices } from "../../text/notices";
import { playNotes } from "../sound";

const TICK_MILLIS = 5000;
const CHIME = [12, 19];

/** What the form for a new game starts from. */
export interface Draft {
  setup: Line;
  side: Player;
  /** By default, the host's. */
  relays?: readonly string[];
  /** The ID of an invitation that was never sent, and that the new one replaces. */
  replaces?: string;
}

export class Desk {
  readonly lobby: Lobby;
  /** The dialog on show: the form for a new game, or the details of the game with this ID. */
  readonly dialog = signal<Draft | string | undefined>(undefined);

  /** The game just made here, until its link is copied or shared. Any other's may be on its way. */
  unshared: string | undefined;

  constructor(readonly tab: Tab) {
    this.lobby = new Lobby(tab, overNostr);
    this.followVisibility();
    this.callForTurns();
    setInterval(() => this.lobby.tick(), TICK_MILLIS);
    // The game that a link names may be in the attic.
    tab.errand.subscribe((errand) => errand && tab.profile.tiers.open(() => void this.run(errand)));
  }

  /** Starts a game, and shows its invitation. A board or a relay that won't do throws. */
  invite(setup: Line, side: Player, relays: readonly string[]): void {
    batch(() => {
      this.lobby.invite(setup, side, relays);
      this.dialog.value = this.unshared = this.tab.cursor.game.value.id;
    });
  }

  private async run(errand: Errand): Promise<void> {
    const { tab } = this;
    try {
      if (errand.kind === "link") {
        await this.openLink(errand.link, () => tab.errand.value === errand);
      } else if (errand.kind === "rematch") {
        const next = this.lobby.game.value?.live.next;
        if (next) this.lobby.open(next);
        else this.lobby.act(wantingRematch);
      } else {
        const { setup = setupOf(tab.cursor.game.value.tree), side = "X" } = errand;
        this.dialog.value = { setup, side };
      }
    } catch (error) {
      const text = notices().badLink(messageOf(error));
      tab.notice.value = { text, problem: true, holdsAddress: true };
    }
    if (tab.errand.value === errand) tab.errand.value = undefined;
  }

  private async openLink(link: string, stillWanted: () => boolean): Promise<void> {
    const fields = fieldsOf(link);
    if (!fields.has("invite")) return this.lobby.join(link);
    const setup = fields.has("game") ? setupOf(readLink(link).line) : FIRST_BOARD;
    const relays = fields.has("relay") ? fields.getAll("relay") : await defaultRelays();
    if (stillWanted()) this.invite(setup, "X", relays);
  }

  private followVisibility(): void {
    const { visible } = this.lobby;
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
    const { waiting, calls } = this.lobby;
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

let desk: Desk | undefined;

export function deskOf(tab: Tab): Desk {
  desk ??= new Desk(tab);
  return desk;
}
