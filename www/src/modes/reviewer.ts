import { batch, computed, effect, signal } from "@preact/signals";
import { highlightOfMistake } from "../board/highlight";
import type { TreeNode } from "../generated/engine";
import type { Answer, Moment } from "../generated/library";
import { isLiveNow, type NodeId } from "../model/game";
import { rolesOf } from "../model/seats";
import type { Tab } from "../model/tab";
import type { Thinker } from "../platform/worker/thinker";
import { t } from "../text/language";
import { notices } from "../text/notices";
import type { Caption } from "../text/status";
import { marginFor, valueText } from "../text/values";
import type { Play } from "./play";

/** A margin of more than this is as good as a win. */
const DECISIVE = 0.45;

/** The review of the game's main line. It is dropped when that changes. */
export class Reviewer {
  /** The position after each number of actions, as far as it is known. */
  readonly moments = signal<readonly (Moment | undefined)[]>([]);
  readonly done = signal(false);
  /** Whether the search has been asked for, and has not failed. */
  readonly started = signal(false);
  /** Whether it is on show. The card at the end of a game needs its findings before that. */
  readonly isOpen = signal(false);
  /** Whether the person has picked a moment. Until then the review speaks of the whole game. */
  private readonly browsing = signal(false);
  private cancel: (() => void) | undefined;

  /** The line under review. */
  readonly path = computed(() => this.tab.cursor.summary.value.record);

  /** How many of its actions are on show. None in a variation. */
  readonly shown = computed(() => {
    const { inVariation, depth } = this.tab.cursor;
    return inVariation.value ? undefined : depth.value;
  });

  /** The index of the action being talked about: the one that led to the position on show. */
  readonly current = computed(() => {
    const shown = this.isOpen.value && this.browsing.value ? this.shown.value : undefined;
    return shown === undefined ? undefined : shown - 1;
  });

  /** The index of each action that gave up value. An opening tip is not among them. */
  readonly mistakes = computed(() =>
    this.moments.value.flatMap((moment, index) =>
      moment?.mistake && moment.mistake.reason.kind !== "opening" ? [index] : [],
    ),
  );

  /**
   * The index of the mistake that decided the game: the last that turned it into a loss, or in a draw
   * the last that let a win go. There is none if a coin had a say after that.
   */
  readonly turningPoint = computed(() => {
    const [{ result }, moments] = [this.tab.cursor.summary.value, this.moments.value];
    if (result?.by !== "play") return undefined;
    const threshold = result.winner ? -DECISIVE : DECISIVE;
    const index = this.mistakes.value.findLast((index) => {
      const player = this.actionAt(index)?.player;
      const { before, after } = moments[index]?.mistake ?? {};
      if (!player || player === result.winner || !before || !after) return false;
      return marginFor(player, before) > threshold && marginFor(player, after) <= threshold;
    });
    return moments.slice(index).some((moment) => moment?.luck) ? undefined : index;
  });

  private readonly caption = computed<Caption | undefined>(() => {
    const index = this.current.value;
    if (index === undefined) return undefined;
    const [before, after] = [this.moments.value[index], this.moments.value[index + 1]];
    const [player, value] = [this.actionAt(index)?.player, before?.mistake?.after ?? after?.value];
    const detail = value && { detail: valueText(value) };
    if (!before?.mistake || !player) return detail;
    const isTip = before.mistake.reason.kind === "opening";
    const isOwn = rolesOf(this.tab.cursor.summary.value.seats)[player] === "you";
    const blame = isOwn ? t("Your mistake") : t("A mistake by {player}", { player });
    const headline = isTip ? t("A tip for {player}", { player }) : blame;
    return { player, headline, ...detail };
  });

  constructor(
    private readonly thinker: Thinker,
    private readonly tab: Tab,
    play: Play,
  ) {
    const { board } = play;
    computed(() => tab.cursor.game.value.id + this.path.value).subscribe(() => this.drop());
    tab.cursor.shown.subscribe(() => (this.browsing.value = true));
    this.caption.subscribe((caption) => (play.commentary.value = caption));
    effect(() => {
      // A new position clears the board's highlight, so this must run after each.
      board.view.value;
      const mistake = this.moments.value[this.current.value ?? -1]?.mistake;
      if (!board.hint.value) board.highlight.value = mistake && highlightOfMistake(mistake);
    });
  }

  /** The position after so many of the reviewed actions. */
  nodeAt(depth: number): NodeId {
    const { model, head } = this.tab.cursor;
    return model.nodeAt(model.endOf(head.value), depth);
  }

  /** The reviewed action with that index. */
  actionAt(index: number): TreeNode | undefined {
    const node = this.tab.cursor.model.node(this.nodeAt(index + 1));
    return node?.depth === index + 1 ? node : undefined;
  }

  /** Starts the search, unless it has been started. */
  start(): void {
    if (this.started.peek() || isLiveNow(this.tab.cursor.summary.value)) return;
    const show = (answer: Answer) => {
      if (answer.kind === "review") this.moments.value = answer.moments;
    };
    const listener = {
      onProgress: show,
      onAnswer: (answer: Answer) =>
        batch(() => {
          show(answer);
          this.done.value = true;
        }),
      onError: (message: string) => {
        this.drop();
        this.tab.notice.value = { text: () => notices().reviewFailed(message), problem: true };
      },
    };
    this.started.value = true;
    // A review keeps to a budget of its own, and must reach the first move.
    this.cancel = this.thinker.ask(this.path.value, { kind: "review" }, listener, Infinity);
  }

  /** Shows the review, at the action with that index or else as a whole. */
  open(index?: number): void {
    this.start();
    batch(() => {
      this.isOpen.value = this.started.value;
      this.browsing.value = false;
      if (index !== undefined) this.pick(index);
    });
  }

  /** Shows the position after the action with that index, and talks about it. */
  pick(index: number): void {
    batch(() => {
      this.tab.cursor.look(this.nodeAt(index + 1));
      this.browsing.value = true;
    });
  }

  /** Goes back to where the game stands. */
  close(): void {
    batch(() => {
      this.isOpen.value = false;
      this.tab.cursor.look(this.tab.cursor.head.value);
    });
  }

  private drop(): void {
    this.cancel?.();
    batch(() => {
      this.started.value = false;
      this.moments.value = [];
      this.done.value = false;
      this.isOpen.value = false;
    });
  }
}
