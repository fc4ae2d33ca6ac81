import { classes } from "./classes";
import { LandedMark } from "./Glyph";
import { centreOf } from "./geometry";
import { SpookyLayer } from "./SpookyLayer";
import type { BoardView } from "./state";
import { BOTTOM_RIGHT } from "./WinLines";

/** A position that is only pictured over the board. The squares under it stay as they are. */
export function Ghost({ state }: { state: BoardView }) {
  const { view, cascade } = state;
  const { width, height } = view.setup;
  return (
    <div
      class={classes("layer ghost", cascade && "cascading")}
      style={{ "--step-time": cascade && `${cascade.stepMillis}ms` }}
      aria-hidden="true"
    >
      <SpookyLayer state={state} />
      {view.lastTurn?.cascade.map(({ mark, square }, step) => {
        const { x, y } = centreOf(square, width);
        const place = {
          left: `${((x - 0.5) / width) * 100}%`,
          top: `${((y - 0.5) / height) * 100}%`,
        };
        return (
          <svg
            key={square}
            class={classes("landed", mark.player, cascade && "landing")}
            style={{ ...place, "--step": step }}
            viewBox="0 0 100 100"
            aria-hidden="true"
          >
            <LandedMark mark={mark} place={BOTTOM_RIGHT} />
          </svg>
        );
      })}
    </div>
  );
}
