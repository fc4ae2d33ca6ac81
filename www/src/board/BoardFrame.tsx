import { useLayoutEffect } from "preact/hooks";
import { squaresOf } from "../text/turns";
import { Board } from "./Board";
import { isZoomable } from "./geometry";
import type { BoardEvents, BoardState } from "./state";
import { revealSquare, ZOOM_STEPS, zoomStep } from "./zoom";

/** Holds the board in a place of fixed size, inside which a large one scrolls. */
export function BoardFrame({ state, events }: { state: BoardState; events: BoardEvents }) {
  const { setup, lastTurn } = state.view;
  const middle = Math.floor(setup.height / 2) * setup.width + Math.ceil(setup.width / 2);
  const latest = lastTurn?.squares[0] ?? middle;
  const zoomable = isZoomable(setup);

  useLayoutEffect(() => {
    if (zoomable) revealSquare(latest);
  }, [zoomable, latest]);

  const suggested = state.suggestion?.action;
  useLayoutEffect(() => {
    if (zoomable && suggested) revealSquare(squaresOf(suggested)[0]);
  }, [zoomable, suggested]);

  return (
    <div
      class={zoomable ? "board-frame zoomable" : "board-frame"}
      style={{ "--least-cell": `${ZOOM_STEPS[zoomStep(setup)]}px` }}
    >
      <Board state={state} events={events} startAt={zoomable ? latest : 1} />
    </div>
  );
}
