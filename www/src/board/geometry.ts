// Where spooky marks are drawn. One square is one unit, from the top left.

import type { SpookyMove } from "../generated/engine";

/** A spooky move, or the first half of one. */
export type DrawnMove = Omit<SpookyMove, "squares"> & { squares: readonly number[] };

export interface Point {
  x: number;
  y: number;
}

/** One half of a spooky move. */
export interface Chip extends Point {
  move: DrawnMove;
  square: number;
  radius: number;
}

/** Strips of each square that chips keep clear of, as shares of its height. */
export interface Margins {
  top: number;
  bottom: number;
}

/** The part of a square that chips may use. */
const USABLE = 0.86;
/** A lone chip's radius for each column of the board, up to four: any more and it looks landed. */
const MAX_RADIUS = 0.064;

export function centreOf(square: number, width: number): Point {
  return { x: ((square - 1) % width) + 0.5, y: Math.floor((square - 1) / width) + 0.5 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Sets each square's marks in centred rows, oldest first, as large as their number allows. */
export function placeChips(
  moves: readonly DrawnMove[],
  width: number,
  { top, bottom }: Margins = { top: 0, bottom: 0 },
): Chip[] {
  return [...new Set(moves.flatMap((move) => move.squares))].flatMap((square) => {
    const here = moves.filter((move) => move.squares.includes(square));
    const columns = Math.ceil(Math.sqrt(here.length));
    const rows = Math.ceil(here.length / columns);
    const pitch = (USABLE - top - bottom) / columns;
    const centre = centreOf(square, width);
    return here.map((move, index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, here.length - row * columns);
      // A lone pair is staggered, which leaves both chips a clear way out on every side.
      const level = here.length === 2 ? (0.5 - index) * 0.7 : row - (rows - 1) / 2;
      return {
        move,
        square,
        x: centre.x + ((index % columns) - (inRow - 1) / 2) * pitch,
        y: centre.y + (top - bottom) / 2 + level * pitch,
        radius: Math.min(MAX_RADIUS * Math.min(width, 4), pitch * 0.46),
      };
    });
  });
}
