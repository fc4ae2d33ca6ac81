import type { BotLevel, GameView } from "../generated/engine";
import type { Thinker } from "../platform/worker/thinker";

/** An instant reply is hard to follow, and a loop, a collapse or a mix needs longer still to be seen. */
const PAUSE_MILLIS = { move: 450, collapse: 1100, mix: 2300 };
/** The tab that made the last move gets this long to bring the bot's answer too. */
const OTHER_TAB_MILLIS = 2500;

interface ActionRequest {
  view: GameView;
  /** The answer that the bot gave here before, if it should give it again. */
  known?: string | undefined;
  /** Whether another tab reached this position first, and may be asking as well. */
  following?: boolean;
  onAction(action: string): void;
  onError(message: string): void;
}

/** Asks the bot for its action. Returns a function that cancels the request. */
export function askBot(
  thinker: Thinker,
  { level }: { level: BotLevel },
  { view, known, following, onAction, onError }: ActionRequest,
): () => void {
  const collapse = view.loop || view.lastTurn?.action.startsWith("@");
  const seen = view.wave?.mixed.length ? "mix" : collapse ? "collapse" : "move";
  const pause = PAUSE_MILLIS[seen] + (following ? OTHER_TAB_MILLIS : 0);
  const due = performance.now() + pause;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const answer = (action: string) => {
    timer = setTimeout(() => onAction(action), due - performance.now());
  };
  let cancel: (() => void) | undefined;
  if (known) {
    answer(known);
  } else {
    cancel = thinker.ask(
      view.record,
      { kind: "move", level },
      { onAnswer: (found) => found.kind === "move" && answer(found.action), onError },
    );
  }
  return () => {
    cancel?.();
    clearTimeout(timer);
  };
}
