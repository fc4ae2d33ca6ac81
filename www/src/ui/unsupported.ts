import { messageOf } from "../platform/errors";

const UPDATE = "Please open it in Safari 16.4, Chrome or Edge 111, Firefox 121, or anything later.";

function hasModernStyles(): boolean {
  return CSS.supports("color: color-mix(in srgb, red, red)") && CSS.supports("selector(:has(a))");
}

/** Throws in a browser that could run the game, but not draw it. */
export function requireModernStyles(): void {
  if (!hasModernStyles()) throw new Error("the browser is too old");
}

/** Shows, in the game's place, why it could not start. */
export function explainUnsupported(root: HTMLElement, error: unknown): void {
  const message = document.createElement("p");
  message.className = "blocked";
  message.setAttribute("role", "alert");
  message.textContent = explanation(error);
  root.replaceChildren(message);
}

function explanation(error: unknown): string {
  if (typeof WebAssembly === "undefined") {
    return `This game needs WebAssembly, which this browser lacks or has turned off. ${UPDATE}`;
  }
  if (!hasModernStyles()) {
    return `This browser is too old for this game. ${UPDATE}`;
  }
  const advice = "The browser may be too old, or a security setting may forbid it.";
  return `This game's WebAssembly could not be started. ${advice} (${messageOf(error)})`;
}
