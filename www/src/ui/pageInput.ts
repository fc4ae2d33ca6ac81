import { usingPointer } from "../board/focus";
import { showsBoard } from "../model/screen";
import type { Session } from "../modes/session";
import { keysShown } from "./Keys";
import { stepOfKey } from "./steps";

/** Takes the input that means the same wherever the focus is. */
export function listenToPage({ activity, play, tab, demonstration }: Session): void {
  const notice = (event: Event) => {
    demonstration.end();
    activity.value.board.skipCascade();
    if (!(event instanceof KeyboardEvent)) usingPointer.value = true;
    else if (!stepOfKey(event.key)) usingPointer.value = false;
  };
  addEventListener("pointerdown", notice, { capture: true });
  addEventListener("click", () => demonstration.end(), { capture: true });
  addEventListener("wheel", () => demonstration.end(), { passive: true });
  addEventListener("keydown", notice, { capture: true });

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target instanceof Element && target.closest("dialog, select, input")) return;
    if (!showsBoard(tab.screen.value)) return;
    if (key === "Escape") activity.value.board.cancel();
    if (key === "?") keysShown.value = true;
    const step = stepOfKey(key);
    if (step === undefined || activity.value !== play) return;
    event.preventDefault();
    tab.cursor.step(step);
  });
}
