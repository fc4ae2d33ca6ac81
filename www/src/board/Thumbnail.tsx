import { useMemo } from "preact/hooks";
import { type Player, thumbnailOf } from "../generated/engine";
import { classes } from "./classes";
import { centreOf, placeChips } from "./geometry";
import { controlPoint } from "./links";
import { glyphPath } from "./marks";
import { rulesPath } from "./Rules";
import { WinLines } from "./WinLines";
import { tidesPath } from "./wave/shapes";

interface Props {
  record: string;
  /** How many of its actions to show. By default, all. */
  played?: number;
}

/** A position at a glance, in a few paths whatever its size. Whoever shows it also describes it. */
export function Thumbnail({ record, played }: Props) {
  const view = useMemo(() => thumbnailOf(record, played), [record, played]);
  const { boardWidth, left, top, width, height, landed, spooky, wave, result } = view;
  const chips = placeChips(spooky, boardWidth);
  const marksOf = (side: Player) =>
    landed
      .filter(([, player]) => player === side)
      .map(([square]) => glyphPath(side, centreOf(square, boardWidth), 0.25))
      .join("");

  return (
    <svg class="thumbnail" viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      <path class="rules" d={rulesPath(left, top, width, height)} />
      {wave && <path class="tide X" d={tidesPath(wave.squares, "X")} />}
      {wave && <path class="tide O" d={tidesPath(wave.squares, "O")} />}
      <path class="marks X" d={marksOf("X")} />
      <path class="marks O" d={marksOf("O")} />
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
      {result && <WinLines result={result} width={boardWidth} />}
    </svg>
  );
}
