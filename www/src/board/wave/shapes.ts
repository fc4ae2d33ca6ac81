// The shapes of the wave game, which the board, its panel and the pictures share.

import type { Chances, Player } from "../../generated/engine";
import { centreOf, type Point } from "../geometry";
import { glyphPath } from "../marks";

interface Water {
  left: number;
  width: number;
  /** The height of its surface, and of its far edge. That may be above the surface. */
  level: number;
  bottom: number;
  /** How far a crest rises. */
  swell: number;
  crests: number;
}

/** A body of water with a wavy surface. */
export function waterPath({ left, width, level, bottom, swell, crests }: Water): string {
  const half = width / crests / 2;
  const surface = `q${half / 2} ${-2 * swell} ${half} 0${`t${half} 0`.repeat(2 * crests - 1)}`;
  return `M${left} ${level}${surface}V${bottom}H${left}z`;
}

/** One player's water in every square of a board whose squares have a side of 1. */
export function tidesPath(squares: readonly Chances[], player: Player): string {
  const [side, towardsBottom] = [0.88, player === "X" ? 1 : -1];
  const tides = squares.map((odds, at) => {
    if (odds[player] === 0 || odds[player] === 1) return "";
    const { x, y } = centreOf(at + 1, 3);
    const bottom = y + (towardsBottom * side) / 2;
    const level = bottom - towardsBottom * side * odds[player];
    const swell = Math.min(0.025, (side * odds[player]) / 2);
    return waterPath({ left: x - side / 2, width: side, level, bottom, swell, crests: 2 });
  });
  return tides.join("");
}

/** The odds of each square of one ordinary board, such as `X-O-XO--X`. */
export function chancesOn(board: string): Chances[] {
  return [...board].map((mark) => ({ X: Number(mark === "X"), O: Number(mark === "O") }));
}

/** One player's marks on such a board. */
export function boardPath(board: string, player: Player): string {
  const radius = player === "X" ? 0.23 : 0.26;
  const marks = [...board].map((mark, at) =>
    mark === player ? glyphPath(player, centreOf(at + 1, 3), radius) : "",
  );
  return marks.join("");
}

/** An arrow with a head of the given size. A short one gets a smaller head. */
export function arrowPath(from: Point, to: Point, head: number): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  if (length === 0) return "";
  const scale = Math.min(head, 0.6 * length) / length;
  const barb = (side: number) =>
    `${to.x - scale * (dx + 0.7 * side * dy)} ${to.y - scale * (dy - 0.7 * side * dx)}`;
  return `M${from.x} ${from.y}L${to.x} ${to.y}M${barb(1)}L${to.x} ${to.y}L${barb(-1)}`;
}

/** Where an amplitude's arrow ends, if `longest` reaches the unit circle. The imaginary part points up. */
export function tipOf([re, im]: readonly [number, number], longest: number): Point {
  return { x: re / longest, y: -im / longest };
}
