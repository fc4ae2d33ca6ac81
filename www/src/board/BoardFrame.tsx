import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isLarge, squaresOf } from "../text/squares";
import { Board } from "./Board";
import { classes } from "./classes";
import { Rulers } from "./Rulers";
import type { BoardEvents, BoardView } from "./state";
import { reveal, ZOOM_STEPS, zoomStep } from "./zoom";

/** With the whole of a longer side in view, there is room to number only every tenth square. */
const FULLY_NUMBERED_SIDE = 26;

interface Props {
  state: BoardView;
  events: BoardEvents;
  /** Drawn over the squares. */
  children?: ComponentChildren;
}

/** Holds the board in a place of fixed size, inside which a large one scrolls. */
export function BoardFrame({ state, events, children }: Props) {
  const { setup, lastTurn, result } = state.view;
  const middle = Math.floor(setup.height / 2) * setup.width + Math.ceil(setup.width / 2);
  const latest = lastTurn?.squares[0] ?? middle;
  const [large, step] = [isLarge(setup), zoomStep(setup)];
  const suggested = state.suggestion && squaresOf(state.suggestion.action);
  const interest = suggested ?? result?.lines[0]?.squares ?? state.highlight?.lines[0] ?? [latest];

  useLayoutEffect(() => {
    if (large) reveal(setup, interest);
  }, [large, setup.record, interest.join()]);

  const crowded = step === 0 && Math.max(setup.width, setup.height) > FULLY_NUMBERED_SIDE;
  return (
    <div
      // Otherwise the old board would be laid out in the new size before it went.
      key={setup.record}
      class={classes("board-frame", large && "zoomable")}
      style={{
        "--columns": setup.width,
        "--rows": setup.height,
        "--least-cell": `${ZOOM_STEPS[step]}px`,
      }}
    >
      <Board state={state} events={events} startAt={large ? latest : 1}>
        {children}
      </Board>
      {large && <Rulers setup={setup} every={crowded ? 10 : 1} />}
    </div>
  );
}
