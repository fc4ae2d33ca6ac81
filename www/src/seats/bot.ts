import type { Thinker } from "../worker/thinker";
import type { Level } from "./seats";
import type { Table } from "./table";

/** An instant reply is hard to follow, and a loop needs longer still to be seen before it goes. */
const PAUSE_MILLIS = { move: 450, collapse: 1100 };

/** Has the bot choose an action for the table's position. Returns a function that cancels it. */
export function requestBotAction(
  thinker: Thinker,
  table: Table,
  level: Level,
  listener: { onAction(action: string): void; onError(message: string): void },
): () => void {
  const { record, loop } = table.view.value;
  const cascadeMillis = table.cascade.peek() ? PAUSE_MILLIS.collapse : 0;
  const pause = Math.max(cascadeMillis, PAUSE_MILLIS[loop ? "collapse" : "move"]);
  const due = performance.now() + pause;
  let timer: number | undefined;
  const cancel = thinker.ask(
    record,
    { move: { level } },
    {
      onAnswer(answer) {
        if (answer.kind !== "move") return;
        timer = window.setTimeout(() => listener.onAction(answer.action), due - performance.now());
      },
      onError: listener.onError,
    },
  );
  return () => {
    cancel();
    clearTimeout(timer);
  };
}
