import type { GameView } from "../generated/engine";
import { classes } from "./classes";
import { centreOf, placeChips } from "./geometry";
import { controlPoint } from "./links";
import { marksPath } from "./marks";
import { rulesPath } from "./Rules";
import { WinLines } from "./WinLines";

/** Of a larger board, only this many squares around the last move are drawn. */
const MOST_SIDE = 9;

/** A position at a glance, in a few paths whatever its size. Whoever shows it also describes it. */
export function Thumbnail({ view }: { view: GameView }) {
  const { setup, spooky, result, lastTurn } = view;
  const [width, height] = [Math.min(setup.width, MOST_SIDE), Math.min(setup.height, MOST_SIDE)];
  const focus = centreOf(lastTurn?.squares[0] ?? 1, setup.width);
  const start = (centre: number, shown: number, whole: number) =>
    Math.max(0, Math.min(Math.round(centre - shown / 2), whole - shown));
  const [left, top] = [start(focus.x, width, setup.width), start(focus.y, height, setup.height)];

  const chips = placeChips(spooky, setup.width);

  return (
    <svg class="thumbnail" viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      <path class="rules" d={rulesPath(left, top, width, height)} />
      <path class="marks X" d={marksPath(view, "X")} />
      <path class="marks O" d={marksPath(view, "O")} />
      {spooky.map((move) => {
        const [from, to] = chips.filter((chip) => chip.move === move);
        if (!from || !to) return null;
        const control = controlPoint(from, to, 0.18);
        return (
          <g key={move.mark.subscript} class={classes(move.mark.player, move.role)}>
            <path
              class="pair"
              d={`M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`}
            />
            <path class="ends" d={`M${from.x} ${from.y}h0M${to.x} ${to.y}h0`} />
          </g>
        );
      })}
      {result && <WinLines result={result} width={setup.width} />}
    </svg>
  );
}
