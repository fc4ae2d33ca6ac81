import type { Clash, Mark, Setup } from "../generated/engine";
import { classes } from "./classes";
import { Glyph, LandedMark } from "./Glyph";
import { centreOf } from "./geometry";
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
    <svg class="mini-board" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {marks.map((mark, index) => {
        const { x, y } = centreOf(index + 1, width);
        const clashing = clash?.square === index + 1 && clash.mark;
        return (
          <g key={`${x},${y}`} transform={`translate(${x - 0.5} ${y - 0.5}) scale(0.01)`}>
            <rect class={classes(clashing && "clash")} x={3} y={3} width={94} height={94} rx={12} />
            {clashing &&
              [mark, clashing].map(
                (each, place) =>
                  each && (
                    <g key={each.subscript} class={each.player}>
                      <Glyph player={each.player} x={32 + 36 * place} y={32 + 36 * place} r={15} />
                    </g>
                  ),
              )}
            {mark && !clashing && (
              <g class={classes(mark.player, faint?.(index + 1) && "faint")}>
                <LandedMark mark={mark} subscripted />
              </g>
            )}
          </g>
        );
      })}
      {result && <WinLines result={result} width={width} />}
    </svg>
  );
}
