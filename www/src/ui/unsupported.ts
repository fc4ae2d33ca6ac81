import { messageOf } from "../platform/errors";
import { sentences, t } from "../text/language";
import { notices } from "../text/notices";

function hasModernStyles(): boolean {
  return CSS.supports("color: color-mix(in srgb, red, red)") && CSS.supports("selector(:has(a))");
}

/** Throws in a browser that could run the game, but not draw it. */
export function requireModernStyles(): void {
  if (!hasModernStyles()) throw new Error("the browser is too old");
}

/** Shows, in the game's place, why it could not start. */
export function explainUnsupported(root: HTMLElement, error: unknown): void {
  showInstead(root, explanation(error));
}

/** Shows, in the game's place, why it has not started yet. */
export function explainWait(root: HTMLElement): void {
  showInstead(root, notices().storageSlow);
}

function showInstead(root: HTMLElement, text: string): void {
  const message = document.createElement("p");
  message.className = "blocked";
  message.setAttribute("role", "alert");
  message.textContent = text;
  root.replaceChildren(message);
}

function explanation(error: unknown): string {
  const update = t(
    "Please open it in Safari 16.4, Chrome or Edge 111, Firefox 121, or anything later.",
  );
  if (typeof WebAssembly === "undefined") {
    return sentences(
      t("This game needs WebAssembly, which this browser lacks or has turned off."),
      update,
    );
  }
  if (!hasModernStyles()) {
    return sentences(t("This browser is too old for this game."), update);
  }
  return t(
    "This game's WebAssembly could not be started. The browser may be too old, or a security setting may forbid it. ({cause})",
    { cause: messageOf(error) },
  );
}
