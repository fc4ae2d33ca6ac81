import { messageOf } from "../platform/errors";

const UPDATE = "Please open it in a current version of Chrome, Edge, Firefox or Safari.";

/** Shows, in the game's place, why the engine could not be loaded. */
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
  if (typeof DecompressionStream === "undefined") {
    return `This browser is too old for this game. ${UPDATE}`;
  }
  const advice = "The browser may be too old, or a security setting may forbid it.";
  return `This game's WebAssembly could not be started. ${advice} (${messageOf(error)})`;
}
