import type { Clash, Mark, Setup } from "../generated/engine";
import { classes } from "./classes";
import { Glyph, LandedMark } from "./Glyph";
import { centreOf } from "./geometry";
import { rulesPath } from "./Rules";
import { type Lines, WinLines } from "./WinLines";

interface Props {
  setup: Setup;
  /** The mark of each square, in reading order. */
  marks: readonly (Mark | undefined)[];
  /** Squares whose marks are only background. */
  faint?: (square: number) => boolean;
  /** A second mark in a square that is taken. */
  clash?: Clash | undefined;
  result: Lines | undefined;
}

/** A small picture of a board with no spooky marks. Whoever shows it also describes it. */
export function MiniBoard({ setup: { width, height }, marks, faint, clash, result }: Props) {
  return (
    <span class="mini-board" style={{ "--side": Math.max(width, height) }} aria-hidden="true">
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <rect class="ground" width={width} height={height} rx={0.12} />
        <path class="rules" d={rulesPath(0, 0, width, height)} />
        {marks.map((mark, index) => {
          if (!mark) return null;
          const { x, y } = centreOf(index + 1, width);
          return (
            <g
              key={`${x},${y}`}
              class={classes(mark.player, faint?.(index + 1) && "faint")}
              transform={`translate(${x - 0.5} ${y - 0.5}) scale(0.01)`}
            >
              {clash?.square === index + 1 ? (
                <Clashing marks={[mark, clash.mark]} />
              ) : (
                <LandedMark mark={mark} subscripted />
              )}
            </g>
          );
        })}
        {result && <WinLines result={result} width={width} subscripted />}
      </svg>
    </span>
  );
}

function Clashing({ marks }: { marks: Mark[] }) {
  return (
    <>
      <rect class="clash" x={3} y={3} width={94} height={94} rx={12} />
      {marks.map(({ player, subscript }, place) => (
        <g key={subscript} class={player}>
          <Glyph player={player} x={32 + 36 * place} y={32 + 36 * place} r={15} />
        </g>
      ))}
    </>
  );
}
