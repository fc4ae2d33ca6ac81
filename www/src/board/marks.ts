import type { GameView, Player } from "../generated/engine";
import { centreOf, type Point } from "./geometry";

/** An X or an O of radius `r`, as part of a path. */
export function glyphPath(player: Player, { x, y }: Point, r: number): string {
  return player === "X"
    ? `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`
    : `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
}

/** A player's landed marks as one path, which stays cheap where there are thousands. */
export function marksPath({ landed, setup }: GameView, player: Player): string {
  let path = "";
  landed.forEach((mark, index) => {
    if (mark?.player === player) path += glyphPath(player, centreOf(index + 1, setup.width), 0.25);
  });
  return path;
}
