import type { Clash, Mark, Player, Setup } from "../generated/engine";
import { classes } from "./classes";
import { centreOf } from "./geometry";
import { glyphPath } from "./marks";
import { rulesPath } from "./Rules";
import { type Lines, subscriptPlace, WinLines } from "./WinLines";

interface Props {
  setup: Setup;
  /** The mark of each square, in reading order. */
  marks: readonly (Mark | undefined)[];
  /** Squares whose marks are only background. */
  faint?: (square: number) => boolean;
  /** Squares to set off from the rest. */
  stressed?: readonly number[];
  /** A second mark in a square that is taken. */
  clash?: Clash | undefined;
  result: Lines | undefined;
}

/** Text is set in hundredths of a square, since browsers round very small fonts. */
const TEXT_SCALE = 100;

/**
 * A small picture of a board with no spooky marks. Whoever shows it also describes it. Dozens are
 * drawn at once, so each takes a few elements, whatever its size.
 */
export function MiniBoard({
  setup: { width, height },
  marks,
  faint,
  stressed,
  clash,
  result,
}: Props) {
  // On a larger board they would be too small to read. The board itself shows them.
  const subscripted = Math.max(width, height) <= 3;
  const placed = marks.flatMap((mark, index) =>
    mark && clash?.square !== index + 1
      ? {
          ...mark,
          ...centreOf(index + 1, width),
          dim: !!faint?.(index + 1),
          place: subscriptPlace(result, index + 1, width),
        }
      : [],
  );

  function layer(player: Player, dim: boolean) {
    const own = placed.filter((mark) => mark.player === player && mark.dim === dim);
    if (own.length === 0) return null;
    const places = (axis: "x" | "y", offset: number) =>
      own.map((mark) => (mark[axis] + 0.33 * mark.place[axis] + offset) * TEXT_SCALE).join();
    return (
      <g class={classes(player, dim && "faint")}>
        <path
          class="glyph"
          d={own.map((mark) => glyphPath(player, mark, subscripted ? 0.2 : 0.25)).join("")}
        />
        {subscripted && (
          <text class="subscript" x={places("x", 0)} y={places("y", 0.11)}>
            {own.map(({ subscript }) => subscript).join("")}
          </text>
        )}
      </g>
    );
  }

  return (
    <svg class="mini-board" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect class="ground" width={width} height={height} rx={0.12} />
      <path class="rules" d={rulesPath(0, 0, width, height)} />
      {stressed?.map((square) => {
        const { x, y } = centreOf(square, width);
        return (
          <rect
            key={square}
            class="stressed"
            x={x - 0.46}
            y={y - 0.46}
            width={0.92}
            height={0.92}
            rx={0.14}
          />
        );
      })}
      {layer("X", true)}
      {layer("O", true)}
      {layer("X", false)}
      {layer("O", false)}
      {clash && <Clashing clash={clash} first={marks[clash.square - 1]} width={width} />}
      {result && <WinLines result={result} width={width} />}
    </svg>
  );
}

function Clashing({
  clash,
  first,
  width,
}: {
  clash: Clash;
  first: Mark | undefined;
  width: number;
}) {
  const { x, y } = centreOf(clash.square, width);
  const glyph = ({ player }: Mark, shift: number) => (
    <path class={`glyph ${player}`} d={glyphPath(player, { x: x + shift, y: y + shift }, 0.14)} />
  );
  return (
    <>
      <rect class="clash" x={x - 0.47} y={y - 0.47} width={0.94} height={0.94} rx={0.12} />
      {first && glyph(first, -0.18)}
      {glyph(clash.mark, 0.18)}
    </>
  );
}
