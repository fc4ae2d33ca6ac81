import type { GameResult } from "../generated/engine";
import { classes } from "./classes";
import { centreOf, distance, type Point } from "./geometry";

export type Lines = Pick<GameResult, "lines" | "winner">;

/** How far a stroke runs past the centres of its end squares. */
const OVERSHOOT = 0.3;

/** Where a subscript may stand, seen from its square's centre, in order of preference. */
export const BOTTOM_RIGHT = { x: 1, y: 1 };
const SUBSCRIPT_PLACES = [BOTTOM_RIGHT, { x: -1, y: 1 }, { x: 0, y: 1 }, { x: 1, y: 0 }];

/** The first place for a square's subscript that no line runs through. */
export function subscriptPlace(result: Lines | undefined, square: number, width: number): Point {
  const through = result?.lines.filter(({ squares }) => squares.includes(square)) ?? [];
  const isFree = (place: Point) =>
    through.every(({ squares }) => {
      const [from, to] = endsOf(squares, width);
      return (to.x - from.x) * place.y !== (to.y - from.y) * place.x;
    });
  return SUBSCRIPT_PLACES.find(isFree) ?? BOTTOM_RIGHT;
}

/** A stroke through each line: green for the winner's, and dashed for a tie-break's loser's. */
export function WinLines({ result, width }: { result: Lines; width: number }) {
  return (
    <>
      {result.lines.map(({ player, squares }) => (
        <path
          key={squares.join()}
          class={classes("win-line", player === result.winner ? "won" : "outrun")}
          d={linePath(squares, width)}
        />
      ))}
    </>
  );
}

export function linePath(squares: readonly number[], width: number): string {
  const [from, to] = endsOf(squares, width);
  const stretch = OVERSHOOT / distance(from, to);
  const [dx, dy] = [(to.x - from.x) * stretch, (to.y - from.y) * stretch];
  return `M${from.x - dx} ${from.y - dy}L${to.x + dx} ${to.y + dy}`;
}

function endsOf(squares: readonly number[], width: number): [Point, Point] {
  return [centreOf(Math.min(...squares), width), centreOf(Math.max(...squares), width)];
}
