import { batch, computed, effect, signal } from "@preact/signals";
import type { Answer, Moment, TreeNode } from "../generated/engine";
import { isLiveNow, type NodeId } from "../model/game";
import type { Tab } from "../model/tab";
import type { Thinker } from "../platform/worker/thinker";
import { notices } from "../text/notices";
import type { BoardState } from "./board-state";

/** The review of the game's main line. It closes when that changes. */
export class Reviewer {
  /** The position after each number of actions, as far as it is known. None while closed. */
  readonly moments = signal<readonly (Moment | undefined)[] | undefined>(undefined);
  readonly done = signal(false);
  private cancel: (() => void) | undefined;

  /** The index of each action that gave up value. */
  readonly mistakes = computed(
    () => this.moments.value?.flatMap((moment, index) => (moment?.better ? [index] : [])) ?? [],
  );

  /** The line under review. */
  readonly path = computed(() => this.tab.cursor.summary.value.record);

  /** How many of its actions are on show. None in a variation. */
  readonly shown = computed(() => {
    const { inVariation, depth } = this.tab.cursor;
    return inVariation.value ? undefined : depth.value;
  });

  constructor(
    private readonly thinker: Thinker,
    private readonly tab: Tab,
    board: BoardState,
  ) {
    computed(() => tab.cursor.game.value.id + this.path.value).subscribe(() => this.close());
    effect(() => {
      // A new position clears the board's suggestion, so this must run after each.
      board.view.value;
      const action = this.moments.value?.[this.shown.value ?? -1]?.better;
      if (action) board.suggestion.value = { action, label: "better" };
      else if (board.suggestion.peek()?.label === "better") board.suggestion.value = undefined;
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

  open(): void {
    if (isLiveNow(this.tab.cursor.summary.value)) return;
    this.close();
    this.moments.value = [];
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
        this.close();
        this.tab.notice.value = { text: notices().reviewFailed(message), problem: true };
      },
    };
    // A review keeps to a budget of its own, and must reach the first move.
    this.cancel = this.thinker.ask(this.path.value, { kind: "review" }, listener, Infinity);
  }

  close(): void {
    this.cancel?.();
    batch(() => {
      this.moments.value = undefined;
      this.done.value = false;
    });
  }
}
