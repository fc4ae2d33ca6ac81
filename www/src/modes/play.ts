import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import { isCalledOff, isDistant, isLiveNow } from "../model/game";
import { lengthOf } from "../model/line";
import { isFriends, isWatched, ownSide, rolesOf } from "../model/seats";
import type { Tab } from "../model/tab";
import type { Thinker } from "../platform/worker/thinker";
import { askBot } from "../seats/bot";
import { sentences } from "../text/language";
import { BY_LETTER } from "../text/names";
import { notices, sendingTexts } from "../text/notices";
import { browsingTexts, type Caption, calledOffStatus, liveStatus } from "../text/status";
import { collapseAndMoveText, turnText } from "../text/turns";
import type { Activity } from "./activity";
import { Table } from "./table";

/** Ordinary play. The table shows whatever the tab's cursor points at. */
export class Play implements Activity {
  readonly table = new Table();

  /** Who may act in the position on show. */
  private readonly seat = computed(() => {
    const { phase, nextMark } = this.table.view.value;
    return phase === "over" ? undefined : this.tab.cursor.seatOf(nextMark.player);
  });

  private readonly decider = computed(() =>
    this.table.waitsForCoin.value ? undefined : this.seat.value,
  );

  /** The device of the player who did not close the loop flips. Looking back flips nothing again. */
  private readonly flipping = computed(() => {
    const [{ shown, played, outline }, seat] = [this.tab.cursor, this.seat.value];
    if (!this.table.waitsForCoin.value || !seat || isFriends(seat)) return false;
    const due = shown.value === played.value || outline.value.after(shown.value).length === 0;
    return due && shown.value === this.table.view.value.record && !this.setAside.value;
  });

  readonly roles = computed(() => {
    const { game, atHead } = this.tab.cursor;
    const bothSides = game.value.result && isDistant(game.value) && !atHead.value;
    return bothSides ? BY_LETTER : rolesOf(game.value.seats);
  });

  readonly personToAct = computed(() => this.decider.value?.kind === "here");

  /** The bot answers an action, in the game or in a variation, but never mere looking. */
  readonly thinking = computed(() => {
    const { shown, played } = this.tab.cursor;
    const due = shown.value === played.value && !this.setAside.value;
    return this.decider.value?.kind === "bot" && due;
  });

  readonly caption = computed<Caption | undefined>(() => {
    const { game, atHead } = this.tab.cursor;
    if (!atHead.value) return this.browsingCaption();
    if (isCalledOff(game.value))
      return calledOffStatus(game.value.result?.winner, this.roles.value);
    const { live, result, seats } = game.value;
    if (isWatched(seats)) return result ? undefined : { detail: liveStatus().watching };
    if (live?.inviting && !this.personToAct.value) return liveStatus().inviting;
    if (live?.paused) return liveStatus().paused;
    if (live && result && this.table.view.value.dead) return liveStatus().dead;
    const side = isDistant(game.value) && sendingTexts().youAre(ownSide(game.value.seats));
    return { lead: sentences(side, this.unseenTurn()) };
  });

  constructor(
    thinker: Thinker,
    private readonly tab: Tab,
    /** Whether something else has the board. */
    private readonly setAside: ReadonlySignal<boolean>,
    /** Sees the person's action first, and tells whether it has taken it elsewhere. */
    private readonly divert: (action: string) => boolean,
  ) {
    const { cursor } = tab;
    const id = computed(() => cursor.game.value.id);
    // Another game starts afresh, even in the same position.
    id.subscribe(() => this.table.load(cursor.shown.peek()));
    cursor.shown.subscribe((line) =>
      this.table.follow(line, this.seat.value?.kind === "live" && cursor.following.value),
    );
    // A half-made move goes when the turn does.
    computed(() => this.personToAct.value && !setAside.value).subscribe(() => this.table.cancel());

    effect(() => {
      const { loop } = this.table.view.value;
      if (!loop || !this.flipping.value) return undefined;
      untracked(() =>
        this.table.coin.toss(loop, cursor.fall(), () => {
          cursor.catchUp();
          const waits = this.table.view.value.loop === loop && this.flipping.value;
          if (waits) tab.attempt(() => cursor.play(cursor.fall()));
        }),
      );
      return () => this.table.coin.stop();
    });

    // Any change of game or position runs this again, and so cancels an action that would be stale.
    effect(() => {
      const view = this.table.view.value;
      const seat = this.thinking.value ? this.seat.peek() : undefined;
      if (seat?.kind !== "bot") return undefined;
      return untracked(() =>
        askBot(thinker, seat, {
          view,
          known: cursor.atHead.value
            ? undefined
            : cursor.outline.value.after(view.record)[0]?.action,
          following: cursor.following.value,
          onAction: (action) => {
            cursor.catchUp();
            if (this.table.view.value !== view || !this.thinking.value) return;
            tab.attempt(() => cursor.play(action));
          },
          onError: (message) => {
            tab.notice.value = { text: notices().botFailed(message), problem: true };
          },
        }),
      );
    });
  }

  act(action: string): void {
    if (!this.personToAct.value || this.divert(action)) return;
    this.tab.act(() => this.tab.cursor.play(action));
    // The action may have been refused, or have lost a race with another tab.
    this.table.cancel();
  }

  private browsingCaption(): Caption {
    const { game, shown, inVariation } = this.tab.cursor;
    const waiting = this.decider.value?.kind === "bot" && !this.thinking.value;
    const { turn, seats } = game.value;
    const due = isLiveNow(game.value) && seats[turn].kind === "here";
    const headline = due
      ? { player: turn, headline: browsingTexts().due }
      : waiting && { headline: browsingTexts().botsTurn };
    const [length, { head }] = [lengthOf(shown.value), game.value];
    if (inVariation.value) return { ...headline, detail: browsingTexts().variation };
    return {
      ...headline,
      detail: length > head ? browsingTexts().undone : browsingTexts().earlier(length, head),
    };
  }

  /** Whoever opens a link did not see the last move being made. */
  private unseenTurn(): string | undefined {
    const { record, lastTurn, phase, dead, setup } = this.table.view.value;
    const arrived = this.tab.arrived.value === record && phase === "placing" && !dead;
    if (!arrived || !lastTurn?.mark || this.roles.value[lastTurn.player] === "you")
      return undefined;
    const before = this.tab.cursor.outline.value.path(record).at(-2);
    const tell = before && !before.mark ? collapseAndMoveText : turnText;
    return tell(lastTurn, this.roles.value, setup);
  }
}
