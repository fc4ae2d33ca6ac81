import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { isCalledOff, isDistant, isInArena, isLiveNow } from "../model/game";
import { isFriends, isWatched, ownSide, rolesOf } from "../model/seats";
import type { Tab } from "../model/tab";
import type { Thinker } from "../platform/worker/thinker";
import { askBot } from "../seats/bot";
import { sentences } from "../text/language";
import { BY_LETTER } from "../text/names";
import { notices, sendingTexts } from "../text/notices";
import {
  browsingTexts,
  type Caption,
  calledOffStatus,
  invitingStatus,
  liveStatus,
  unsentStatus,
} from "../text/status";
import { collapseAndMoveText, turnText } from "../text/turns";
import { isMix, waveTurnText } from "../text/wave";
import type { Activity } from "./activity";
import { BoardState } from "./board-state";

/** Ordinary play. The board shows whatever the tab's cursor points at. */
export class Play implements Activity {
  readonly board = new BoardState();
  /** What the review says of the position on show. */
  readonly commentary = signal<Caption | undefined>(undefined);

  /** Who may act in the position on show. */
  private readonly seat = computed(() => {
    const { phase, toAct } = this.board.view.value;
    return phase === "over" ? undefined : this.tab.cursor.seatOf(toAct);
  });

  private readonly decider = computed(() =>
    this.board.view.value.waitsForChance ? undefined : this.seat.value,
  );

  /** The device of the player who did not make a draw due plays it. Looking back draws nothing again. */
  private readonly drawing = computed(() => {
    const [{ shown, shownPath, played, model, flip }, seat] = [this.tab.cursor, this.seat.value];
    if (!this.board.view.value.waitsForChance || !seat || isFriends(seat)) return false;
    if (flip.value && flip.value.kind !== "ready") return false;
    const due = shown.value === played.value || !model.next(shown.value);
    return due && shownPath.value === this.board.view.value.record && !this.setAside.value;
  });

  readonly roles = computed(() => {
    const { summary: game, atHead } = this.tab.cursor;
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
    const { summary: game, atHead } = this.tab.cursor;
    if (!atHead.value) return { ...this.browsingCaption(), ...this.commentary.value };
    if (this.commentary.value?.headline) return this.commentary.value;
    const { live, result, seats, played } = game.value;
    if (this.tab.cursor.unsent.value)
      return unsentStatus(game.value, ownSide(seats), this.roles.value);
    if (live?.arriving) return liveStatus().arriving;
    if (result && isCalledOff(game.value)) return calledOffStatus(result, this.roles.value);
    if (isWatched(seats)) return result ? undefined : { detail: liveStatus().watching };
    if (live?.inviting && !this.personToAct.value) return invitingStatus(ownSide(seats), played);
    if (live?.paused) return liveStatus().paused;
    if ((live || isInArena(game.value)) && result && this.board.view.value.dead)
      return liveStatus().dead;
    const side = isDistant(game.value) && sendingTexts().youAre(ownSide(game.value.seats));
    const unseen = this.unseenTurn();
    // A mix as well as a move leaves no room for more.
    return unseen.length > 1
      ? { detail: sentences(...unseen) }
      : { lead: sentences(side, ...unseen) };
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
    id.subscribe(() => this.board.load(cursor.shownPath.peek()));
    cursor.shownPath.subscribe((path) => {
      const isDrawnElsewhere = this.seat.value?.kind === "live" || isInArena(cursor.summary.value);
      this.board.follow(path, isDrawnElsewhere && cursor.following.value);
    });
    // A half-made move goes when the turn does.
    computed(() => this.personToAct.value && !setAside.value).subscribe(() => this.board.cancel());

    effect(() => {
      const view = this.board.view.value;
      if (!this.drawing.value) return undefined;
      untracked(() =>
        this.board.draw.show(view, cursor.fall(), () => {
          const waits = this.board.view.value === view && this.drawing.value;
          if (waits) tab.attempt(() => cursor.play(cursor.fall()));
        }),
      );
      return () => this.board.draw.stop();
    });

    // Any change of game or position runs this again, and so cancels an action that would be stale.
    effect(() => {
      const view = this.board.view.value;
      const seat = this.thinking.value ? this.seat.peek() : undefined;
      if (seat?.kind !== "bot") return undefined;
      return untracked(() =>
        askBot(thinker, seat, {
          view,
          known: cursor.atHead.value ? undefined : cursor.model.next(cursor.shown.value)?.action,
          following: cursor.following.value,
          onAction: (action) => {
            if (this.board.view.value !== view || !this.thinking.value) return;
            tab.attempt(() => cursor.play(action));
          },
          onError: (message) => {
            tab.notice.value = { text: () => notices().botFailed(message), problem: true };
          },
        }),
      );
    });
  }

  act(action: string): void {
    if (!this.personToAct.value || this.divert(action)) return;
    this.tab.act(() => this.tab.cursor.play(action));
    // The action may have been refused.
    this.board.cancel();
  }

  private browsingCaption(): Caption {
    const { summary: game, depth, inVariation } = this.tab.cursor;
    const waiting = this.decider.value?.kind === "bot" && !this.thinking.value;
    const { turn, seats } = game.value;
    const due = isLiveNow(game.value) && seats[turn].kind === "here";
    const headline = due
      ? { player: turn, headline: browsingTexts().due }
      : waiting && { headline: browsingTexts().botsTurn };
    const [length, { played }] = [depth.value, game.value];
    if (inVariation.value) return { ...headline, detail: browsingTexts().variation };
    return {
      ...headline,
      detail: length > played ? browsingTexts().undone : browsingTexts().earlier,
    };
  }

  /** Whoever opens a link did not see the last turn. And a mix with its move is too much to take in. */
  private unseenTurn(): string[] {
    const { record, lastTurn, phase, dead, setup } = this.board.view.value;
    const roles = this.roles.value;
    if (!lastTurn?.mark || phase !== "placing" || dead || roles[lastTurn.player] === "you")
      return [];
    const arrived = this.tab.arrived.value === record;
    if (!arrived && (setup.variant !== "wave" || roles[lastTurn.player] === "side")) return [];

    const { model, shown, depth } = this.tab.cursor;
    const before = model.node(model.nodeAt(shown.value, depth.value - 1));
    const move = turnText(lastTurn, roles, setup);
    if (before && isMix(before)) return [waveTurnText(before, roles), move];
    if (!arrived) return [];
    const followsCollapse = before && !before.mark && setup.variant !== "wave";
    return [followsCollapse ? collapseAndMoveText(lastTurn, roles, setup) : move];
  }
}
