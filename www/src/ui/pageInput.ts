import { usingPointer } from "../board/focus";
import type { Session } from "../modes/session";
import { keysShown } from "./Keys";

const STEP_OF_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Takes the input that means the same wherever the focus is. */
export function listenToPage({ activity, play, tab, demonstration }: Session): void {
  const notice = (event: Event) => {
    demonstration.end();
    activity.value.table.skipCascade();
    if (!(event instanceof KeyboardEvent)) usingPointer.value = true;
    else if (!(event.key in STEP_OF_KEY)) usingPointer.value = false;
  };
  addEventListener("pointerdown", notice, { capture: true });
  addEventListener("click", () => demonstration.end(), { capture: true });
  addEventListener("wheel", () => demonstration.end(), { passive: true });
  addEventListener("keydown", notice, { capture: true });

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target instanceof Element && target.closest("dialog, select, input")) return;
    if (tab.screen.value.kind === "games") return;
    if (key === "Escape") activity.value.table.cancel();
    if (key === "?") keysShown.value = true;
    const step = STEP_OF_KEY[key];
    if (step === undefined || activity.value !== play) return;
    event.preventDefault();
    tab.cursor.step(step);
  });
}
