// The view of a large board, which scrolls inside its frame.

import { signal } from "@preact/signals";
import type { Setup } from "../generated/engine";
import { afterDrawing } from "../platform/drawing";
import { centreOf } from "./geometry";

/** The least size of a square in pixels, at each step of zoom. At 0 the whole board fits. */
export const ZOOM_STEPS = [0, 20, 32, 48, 72];
const COMFORTABLE_STEP = 2;
/** Up to this side a board is playable on a phone without zooming. */
const SIDE_THAT_FITS = 15;

/** The zoom that the person chose, and the board that it was for. */
const chosenZoom = signal<{ board: string; step: number } | undefined>(undefined);

export function zoomStep(setup: Setup): number {
  return chosenZoom.value?.board === setup.record ? chosenZoom.value.step : usualStep(setup);
}

function usualStep({ width, height }: Setup): number {
  return Math.max(width, height) > SIDE_THAT_FITS ? COMFORTABLE_STEP : 0;
}

function frameElement(): Element | null {
  return document.querySelector(".board-frame");
}

/** Brings squares to the middle of the frame, unless they are well inside it. It zooms out if need be. */
export function reveal(setup: Setup, squares: readonly number[]): void {
  const frame = frameElement();
  const [first, last] = [squares[0], squares.at(-1)];
  const board = frame?.querySelector(".board")?.getBoundingClientRect();
  if (!frame || !board?.width || !first || !last) return;
  const [from, to] = [centreOf(first, setup.width), centreOf(last, setup.width)];
  const cell = board.width / setup.width;
  const span = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) + 2;

  const fitting = ZOOM_STEPS.findLastIndex((size) => size * span <= frame.clientWidth);
  if (fitting < zoomStep(setup)) {
    chosenZoom.value = { board: setup.record, step: fitting };
    afterDrawing(() => reveal(setup, squares));
    return;
  }
  const view = frame.getBoundingClientRect();
  const dx = board.x + ((from.x + to.x) / 2) * cell - (view.x + view.width / 2);
  const dy = board.y + ((from.y + to.y) / 2) * cell - (view.y + view.height / 2);
  const slack = (view.width - (span + 1) * cell) / 2;
  if (Math.max(Math.abs(dx), Math.abs(dy)) > slack) frame.scrollBy(dx, dy);
}

/** The same, but from far out it zooms in on them. */
export function closeIn(setup: Setup, squares: readonly number[]): void {
  chosenZoom.value = { board: setup.record, step: Math.max(zoomStep(setup), usualStep(setup)) };
  afterDrawing(() => reveal(setup, squares));
}

/** Zooms about the middle of the frame, or from the whole board onto the latest move. */
export function zoom(setup: Setup, direction: 1 | -1, latest: readonly number[]): void {
  const [step, frame] = [zoomStep(setup), frameElement()];
  if (!frame) return;
  // Steps under the size at which the board fits would change nothing.
  const fitting = frame.clientWidth / Math.max(setup.width, setup.height);
  const changes = (at: number) => (ZOOM_STEPS[at] ?? Number.POSITIVE_INFINITY) > fitting;
  let next = step + direction;
  while (next > 0 && !changes(next)) next += direction;
  chosenZoom.value = { board: setup.record, step: Math.min(next, ZOOM_STEPS.length - 1) };

  const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
  const y = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
  afterDrawing(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame;
    frame.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
    if (step === 0) reveal(setup, latest);
  });
}
