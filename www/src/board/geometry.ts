// Where spooky marks and their links are drawn. One square is one unit, from the top left.

import type { Setup, SpookyMove } from "../generated/engine";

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

export interface Link {
  move: DrawnMove;
  from: Chip;
  to: Chip;
  control: Point;
}

/** The part of a square that chips may use. */
const USABLE = 0.86;
/** A lone chip's radius for each column of the board, up to four: any more and it looks landed. */
const MAX_RADIUS = 0.064;
/** How far a link may bow to either side, as a share of its length. The gentlest come first. */
const BOWS = [0.14, -0.14, 0.28, -0.28, 0.44, -0.44, 0.62, -0.62];
const SAMPLES = 20;
/** Links nearer than this look like one. */
const LINK_CLEARANCE = 0.09;

export function centreOf(square: number, width: number): Point {
  return { x: ((square - 1) % width) + 0.5, y: Math.floor((square - 1) / width) + 0.5 };
}

export function distance(a: Point, b: Point): number {
  // Routing the links asks this a million times on a full board, and `Math.hypot` is slow.
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Sets each square's marks in centred rows, oldest first, as large as their number allows. */
export function placeChips(moves: readonly DrawnMove[], width: number): Chip[] {
  return [...new Set(moves.flatMap((move) => move.squares))].flatMap((square) => {
    const here = moves.filter((move) => move.squares.includes(square));
    const columns = Math.ceil(Math.sqrt(here.length));
    const rows = Math.ceil(here.length / columns);
    const pitch = USABLE / columns;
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
        y: centre.y + level * pitch,
        radius: Math.min(MAX_RADIUS * Math.min(width, 4), pitch * 0.46),
      };
    });
  });
}

/** Bows each link to where it best avoids other marks, earlier links and the board's edge. */
export function routeLinks(
  moves: readonly DrawnMove[],
  chips: readonly Chip[],
  setup: Setup,
): Link[] {
  const drawn: Point[] = [];
  return moves.flatMap((move) => {
    const [from, to] = chips.filter((chip) => chip.move === move);
    if (!from || !to) return [];
    const others = chips.filter((chip) => chip.move !== move);
    const candidates = BOWS.map((bow) => {
      const link = { move, from, to, control: controlPoint(from, to, bow) };
      const points = pointsAlong(link);
      const crowding = points.map((point) => crowdingAt(point, others, drawn, setup));
      return { link, points, cost: crowding.reduce((sum, cost) => sum + cost, 3 * Math.abs(bow)) };
    });
    const best = candidates.reduce((a, b) => (b.cost < a.cost ? b : a));
    drawn.push(...best.points);
    return [best.link];
  });
}

export function controlPoint(from: Point, to: Point, bow: number): Point {
  return {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
}

function pointsAlong({ from, to, control }: Link): Point[] {
  return Array.from({ length: SAMPLES }, (_, index) => {
    const t = (index + 1) / (SAMPLES + 1);
    const at = (axis: keyof Point) =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis];
    return { x: at("x"), y: at("y") };
  });
}

function crowdingAt(point: Point, chips: Chip[], drawn: Point[], setup: Setup): number {
  const margin = Math.min(point.x, point.y, setup.width - point.x, setup.height - point.y);
  const offBoard = margin < 0.06 ? 8 : 0;
  const underChip = chips.some((chip) => distance(point, chip) < chip.radius + 0.04) ? 4 : 0;
  const onLink = drawn.some((other) => distance(point, other) < LINK_CLEARANCE) ? 1 : 0;
  return offBoard + underChip + onLink;
}
