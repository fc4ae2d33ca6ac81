import type { GameResult } from "../generated/engine";
import { classes } from "./classes";
import { centreOf, distance, type Point } from "./geometry";

export type Lines = Pick<GameResult, "lines" | "winner">;

/** How far a stroke runs past the centres of its end squares. */
const OVERSHOOT = 0.3;
/** How far along a falling diagonal, past a square's centre, its subscript starts and ends. */
const SUBSCRIPT = [0.13, 0.5] as const;

interface Props {
  result: Lines;
  width: number;
  subscripted: boolean;
}

/** A stroke through each line: green for the winner's, and dashed for a tie-break's loser's. */
export function WinLines({ result, width, subscripted }: Props) {
  return (
    <>
      {result.lines.map(({ player, squares }) => (
        <path
          key={squares.join()}
          class={classes("win-line", player === result.winner ? "won" : "outrun")}
          d={strokeThrough(
            centreOf(Math.min(...squares), width),
            centreOf(Math.max(...squares), width),
            subscripted,
          )}
        />
      ))}
    </>
  );
}

function strokeThrough(from: Point, to: Point, subscripted: boolean): string {
  const length = distance(from, to);
  const at = (share: number) =>
    `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  const start = `M${at(-OVERSHOOT / length)}`;
  if (!subscripted || to.x <= from.x || to.y <= from.y)
    return `${start}L${at(1 + OVERSHOOT / length)}`;
  // Only this direction runs through the corner where a subscript stands, so it breaks off there.
  const steps = to.x - from.x;
  const gaps = Array.from({ length: steps }, (_, step) =>
    SUBSCRIPT.map((edge) => at((step + edge) / steps)),
  );
  return `${start}${gaps.map(([stop, resume]) => `L${stop}M${resume}`).join("")}L${at(1 + SUBSCRIPT[0] / steps)}`;
}
