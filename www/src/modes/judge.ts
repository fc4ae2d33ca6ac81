import { batch, signal } from "@preact/signals";
import type { Answer } from "../generated/engine";
import type { Thinker } from "../platform/worker/thinker";
import type { Table } from "./table";

/** Plays a person's action on a table, and finds out how good it was. */
export class Judge {
  readonly busy = signal(false);
  /** On the latest action, once it is known. */
  readonly verdict = signal<Extract<Answer, { kind: "judge" }> | undefined>(undefined);
  private before = "";
  private cancel: (() => void) | undefined;

  constructor(
    private readonly thinker: Thinker,
    private readonly table: Table,
    private readonly onError: (message: string) => void,
  ) {}

  play(action: string): void {
    const { record } = this.table.view.value;
    this.before = record;
    batch(() => {
      this.table.play(action);
      this.settle(undefined, true);
    });
    this.cancel = this.thinker.ask(
      record,
      { kind: "judge", detail: action },
      {
        onAnswer: (answer) => answer.kind === "judge" && this.settle(answer),
        onError: this.onError,
      },
    );
  }

  /** Returns to the position before the latest action that was judged. */
  takeBack(): void {
    this.stop();
    batch(() => {
      this.table.load(this.before);
      this.settle(undefined);
    });
  }

  stop(): void {
    this.cancel?.();
  }

  private settle(verdict: typeof this.verdict.value, busy = false): void {
    batch(() => {
      this.verdict.value = verdict;
      this.busy.value = busy;
    });
  }
}
