import type { Signal } from "@preact/signals";
import { focusBoard } from "../board/focus";
import { IconButton } from "./IconButton";

/** A problem, shown beside the board until it is dismissed or play goes on. */
export function Notice({ text }: { text: Signal<string | undefined> }) {
  if (!text.value) return null;
  const dismiss = () => {
    focusBoard();
    text.value = undefined;
  };
  return (
    <div class="notice">
      <p role="alert">{text.value}</p>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
