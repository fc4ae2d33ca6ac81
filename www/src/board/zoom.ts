import { signal } from "@preact/signals";
import type { Setup } from "../generated/engine";

/** The least size of a square in pixels, at each step of zoom. At 0 the whole board fits. */
export const ZOOM_STEPS = [0, 20, 32, 48, 72];
const COMFORTABLE_STEP = 2;
/** Up to this side a board is playable on a phone without zooming. */
const SIDE_THAT_FITS = 15;

/** The zoom that the person chose, and the board that it was for. */
const chosenZoom = signal<{ board: string; step: number } | undefined>(undefined);

export function zoomStep({ record, width, height }: Setup): number {
  if (chosenZoom.value?.board === record) return chosenZoom.value.step;
  return Math.max(width, height) > SIDE_THAT_FITS ? COMFORTABLE_STEP : 0;
}

/** Scrolls the frame, and never the page, to a square that is not already well inside it. */
export function revealSquare(square: number | undefined): void {
  const element = document.querySelector(`[data-square="${square}"]`);
  const frame = element?.closest(".board-frame");
  if (!element || !frame) return;
  const [box, view] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
  const dx = box.x + box.width / 2 - (view.x + view.width / 2);
  const dy = box.y + box.height / 2 - (view.y + view.height / 2);
  if (Math.max(Math.abs(dx), Math.abs(dy)) > view.width / 2 - box.width) frame.scrollBy(dx, dy);
}

/** Zooms about the middle of the frame, or from the whole board onto the latest move. */
export function zoom(setup: Setup, direction: 1 | -1, latest: number | undefined): void {
  const step = zoomStep(setup);
  const frame = document.querySelector(".board-frame");
  if (!frame) return;
  // Steps under the size at which the board fits would change nothing.
  const fitting = frame.clientWidth / Math.max(setup.width, setup.height);
  const changes = (at: number) => (ZOOM_STEPS[at] ?? Number.POSITIVE_INFINITY) > fitting;
  let next = step + direction;
  while (next > 0 && !changes(next)) next += direction;
  chosenZoom.value = { board: setup.record, step: Math.min(next, ZOOM_STEPS.length - 1) };

  const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
  const y = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
  requestAnimationFrame(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame;
    frame.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
    if (step === 0) revealSquare(latest);
  });
}
