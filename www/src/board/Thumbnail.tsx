import type { GameView, Player } from "../generated/engine";
import { classes } from "./classes";
import { centreOf, controlPoint, type Point, placeChips } from "./geometry";
import { WinLines } from "./WinLines";

/** Of a larger board, only this many squares around the last move are drawn. */
const MOST_SIDE = 15;
const ARM = 0.24;

const GLYPHS: Record<Player, (centre: Point) => string> = {
  X: ({ x, y }) =>
    `M${x - ARM} ${y - ARM}l${2 * ARM} ${2 * ARM}m0 ${-2 * ARM}l${-2 * ARM} ${2 * ARM}`,
  O: ({ x, y }) => `M${x - 0.27} ${y}a.27 .27 0 0 0 .54 0a.27 .27 0 0 0-.54 0`,
};

/** A position at a glance, in a few paths whatever its size. Whoever shows it also describes it. */
export function Thumbnail({ view }: { view: GameView }) {
  const { setup, landed, spooky, result, lastTurn } = view;
  const [width, height] = [Math.min(setup.width, MOST_SIDE), Math.min(setup.height, MOST_SIDE)];
  const focus = centreOf(lastTurn?.squares[0] ?? 1, setup.width);
  const start = (centre: number, shown: number, whole: number) =>
    Math.max(0, Math.min(Math.round(centre - shown / 2), whole - shown));
  const [left, top] = [start(focus.x, width, setup.width), start(focus.y, height, setup.height)];

  const rules = (count: number, draw: (at: number) => string) =>
    Array.from({ length: count - 1 }, (_, index) => draw(index + 1)).join("");
  const grid =
    rules(width, (at) => `M${left + at} ${top}v${height}`) +
    rules(height, (at) => `M${left} ${top + at}h${width}`);
  const marks = (player: Player) =>
    landed
      .map((mark, index) =>
        mark?.player === player ? GLYPHS[player](centreOf(index + 1, setup.width)) : "",
      )
      .join("");
  const chips = placeChips(spooky, setup.width);

  return (
    <svg class="thumbnail" viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      <path class="rules" d={grid} />
      <path class="marks X" d={marks("X")} />
      <path class="marks O" d={marks("O")} />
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
