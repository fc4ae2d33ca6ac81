import { signal } from "@preact/signals";

/** Whether the focus is where a click or a tap left it, and not where the keyboard took it. */
export const usingPointer = signal(false);

/** Puts the keyboard on the board, where it last was. */
export function focusBoard(): void {
  document
    .querySelector<HTMLElement>('[data-square][tabindex="0"]')
    ?.focus({ preventScroll: true });
}

/** Puts the keyboard on the button of a collapse, or of the first one. */
export function focusOutcome(action: string | undefined): void {
  const selector = action ? `[data-outcome="${action}"]` : "[data-outcome]";
  document.querySelector<HTMLElement>(selector)?.focus();
}

/** When the focused control leaves the page, the board takes the focus, so that it is never lost. */
export function catchLostFocus(root: HTMLElement): void {
  let focused: EventTarget | null = null;
  root.addEventListener("focusin", ({ target }) => {
    focused = target;
  });
  const rescue = () => {
    const gone = focused instanceof Element && !focused.isConnected;
    if (gone && document.activeElement === document.body) focusBoard();
  };
  // Focusing lays the page out, which the next frame does anyway.
  new MutationObserver(() => requestAnimationFrame(rescue)).observe(root, {
    childList: true,
    subtree: true,
  });
}
