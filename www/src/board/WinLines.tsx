import type { GameResult } from "../generated/engine";
import { classes } from "./classes";
import { centreOf, distance } from "./geometry";

export type Lines = Pick<GameResult, "lines" | "winner">;

/** How far a stroke runs past the centres of its end squares. */
const OVERSHOOT = 0.3;

/** A stroke through each line: green for the winner's, and dashed for a tie-break's loser's. */
export function WinLines({ result, width }: { result: Lines; width: number }) {
  return (
    <>
      {result.lines.map(({ player, squares }) => {
        const from = centreOf(Math.min(...squares), width);
        const to = centreOf(Math.max(...squares), width);
        const stretch = OVERSHOOT / distance(from, to);
        const [dx, dy] = [(to.x - from.x) * stretch, (to.y - from.y) * stretch];
        return (
          <path
            key={squares.join()}
            class={classes("win-line", player === result.winner ? "won" : "outrun")}
            d={`M${from.x - dx} ${from.y - dy}L${to.x + dx} ${to.y + dy}`}
          />
        );
      })}
    </>
  );
}
