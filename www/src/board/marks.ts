import type { GameView, Player } from "../generated/engine";
import { centreOf, type Point } from "./geometry";

const GLYPHS: Record<Player, (centre: Point) => string> = {
  X: ({ x, y }) => `M${x - 0.25} ${y - 0.25}l.5 .5m0-.5l-.5 .5`,
  O: ({ x, y }) => `M${x - 0.25} ${y}a.25 .25 0 0 0 .5 0a.25 .25 0 0 0-.5 0`,
};

/** A player's landed marks as one path, which stays cheap where there are thousands. */
export function marksPath({ landed, setup }: GameView, player: Player): string {
  let path = "";
  landed.forEach((mark, index) => {
    if (mark?.player === player) path += GLYPHS[player](centreOf(index + 1, setup.width));
  });
  return path;
}
