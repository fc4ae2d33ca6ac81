import { batch, computed, effect } from "@preact/signals";
import { highlightOfIdea } from "../board/highlight";
import type { Answer } from "../generated/library";
import { isLiveNow } from "../model/game";
import type { Tab } from "../model/tab";
import type { Thinker } from "../platform/worker/thinker";
import { notices } from "../text/notices";
import type { BoardState } from "./board-state";
import type { Play } from "./play";

type Analysis = Extract<Answer, { kind: "analyse" }>;
type Listener = (analysis: Analysis, final: boolean) => void;

interface Request {
  record: string;
  found?: Analysis;
  listeners: Set<Listener>;
  cancel(): void;
}

/**
 * Keeps the values of the game's position on its board while they are wanted, and gives hints. Both
 * come from one analysis, so the hint is the top action of the values, unless a review has named one.
 */
export class Analyst {
  readonly showValues = computed(
    () => this.tab.profile.settings.value.showValues && !isLiveNow(this.tab.cursor.summary.value),
  );
  private latest: Request | undefined;
  private cancelHint: (() => void) | undefined;
  private cancelIdea: (() => void) | undefined;

  constructor(
    private readonly thinker: Thinker,
    private readonly tab: Tab,
    play: Play,
  ) {
    const { board } = play;
    this.showValues.subscribe((on) => (board.valued.value = on));
    effect(() => {
      board.analysis.value = undefined;
      // The bot gets the worker to itself.
      if (!this.showValues.value || play.thinking.value) return undefined;
      const { record, setup } = board.view.value;
      return this.analyse(record, (analysis, final) => {
        // Exact expected scores take a moment, which estimates fill.
        if (final || setup.chance) board.analysis.value = analysis;
      });
    });
  }

  toggleValues(): void {
    this.tab.profile.set({ showValues: !this.showValues.value });
  }

  /**
   * Gives the idea behind the best action, and when asked again the action. `known` is the one that a
   * review has already named.
   */
  hint(board: BoardState, known?: string): void {
    const [view, given] = [board.view.value, board.hint.value];
    if (given) {
      board.cancel();
      board.suggestion.value = { action: given.action, label: "hint" };
      return;
    }
    const explain = (action: string | undefined) => {
      if (!action || board.view.value !== view) return;
      const onAnswer = (answer: Answer) => {
        if (answer.kind !== "hint" || !answer.idea || board.view.value !== view) return;
        const { idea, value } = answer;
        batch(() => {
          board.hint.value = { action, idea, value };
          board.highlight.value = highlightOfIdea(idea, action, view.setup);
        });
      };
      const listener = { onAnswer, onError: (message: string) => this.tellOfFailure(message) };
      this.cancelIdea?.();
      this.cancelIdea = this.thinker.ask(view.record, { kind: "hint", action }, listener, Infinity);
    };
    const cancelEarlier = this.cancelHint;
    const explainBest: Listener = ({ actions }, final) => final && explain(actions[0]?.action);
    if (known) explain(known);
    else this.cancelHint = this.analyse(view.record, explainBest);
    cancelEarlier?.();
  }

  private tellOfFailure(message: string): void {
    this.tab.notice.value = { text: () => notices().analysisFailed(message), problem: true };
  }

  /** Joins the analysis of a record, or starts it. It stops once nobody is listening. */
  private analyse(record: string, listener: Listener): () => void {
    const analysis = this.latest?.record === record ? this.latest : this.start(record);
    if (analysis.found) listener(analysis.found, true);
    analysis.listeners.add(listener);
    return () => {
      analysis.listeners.delete(listener);
      if (analysis.found || analysis.listeners.size > 0) return;
      analysis.cancel();
      if (this.latest === analysis) this.latest = undefined;
    };
  }

  private start(record: string): Request {
    const tell = (answer: Answer, final: boolean) => {
      if (answer.kind !== "analyse") return;
      if (final) analysis.found = answer;
      for (const listener of analysis.listeners) listener(answer, final);
    };
    const analysis: Request = {
      record,
      listeners: new Set(),
      cancel: this.thinker.ask(
        record,
        { kind: "analyse" },
        {
          onProgress: (answer) => tell(answer, false),
          onAnswer: (answer) => tell(answer, true),
          onError: (message) => {
            this.latest = undefined;
            this.tellOfFailure(message);
          },
        },
      ),
    };
    this.latest = analysis;
    return analysis;
  }
}
