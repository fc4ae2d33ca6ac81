// The curves that join the two halves of each spooky move.

import type { Setup } from "../generated/engine";
import type { Chip, DrawnMove, Point } from "./geometry";

export interface Link {
  move: DrawnMove;
  from: Chip;
  to: Chip;
  control: Point;
}

/** How far a link may bow to either side, as a share of its length. The gentlest come first. */
const BOWS = [0.14, -0.14, 0.28, -0.28, 0.44, -0.44, 0.62, -0.62];
const SAMPLES = 20;
/** Links nearer than this look like one. */
const LINK_CLEARANCE = 0.09;

/** Bows each link to where it best avoids other marks, earlier links and the board's edge. */
export function routeLinks(
  moves: readonly DrawnMove[],
  chips: readonly Chip[],
  setup: Setup,
): Link[] {
  const [underChips, underLinks] = [new Footprint(setup), new Footprint(setup)];
  for (const chip of chips) underChips.add(chip, chip.radius + 0.04, chip.move.mark.subscript);
  return moves.flatMap((move) => {
    const [from, to] = chips.filter((chip) => chip.move === move);
    if (!from || !to) return [];
    const crowdingAt = (point: Point) => {
      const margin = Math.min(point.x, point.y, setup.width - point.x, setup.height - point.y);
      if (margin < 0.06) return 8;
      const chip = underChips.at(point);
      return (chip && chip !== move.mark.subscript ? 4 : 0) + underLinks.at(point);
    };
    const candidates = BOWS.map((bow) => {
      const link = { move, from, to, control: controlPoint(from, to, bow) };
      const points = pointsAlong(link);
      const cost = points.reduce((sum, point) => sum + crowdingAt(point), 3 * Math.abs(bow));
      return { link, points, cost };
    });
    const best = candidates.reduce((a, b) => (b.cost < a.cost ? b : a));
    for (const point of best.points) underLinks.add(point, LINK_CLEARANCE, 1);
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
  const points: Point[] = [];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const t = sample / (SAMPLES + 1);
    const [a, b, c] = [(1 - t) * (1 - t), 2 * t * (1 - t), t * t];
    points.push({
      x: a * from.x + b * control.x + c * to.x,
      y: a * from.y + b * control.y + c * to.y,
    });
  }
  return points;
}

/** What lies where on the board, on a fine grid, so that a point is not compared with everything. */
class Footprint {
  private static readonly STEPS = 24;
  private readonly stride: number;
  private readonly grid: Uint8Array;

  constructor({ width, height }: Setup) {
    this.stride = width * Footprint.STEPS;
    this.grid = new Uint8Array(this.stride * height * Footprint.STEPS);
  }

  at({ x, y }: Point): number {
    return this.grid[this.index(x, y)] ?? 0;
  }

  add({ x, y }: Point, radius: number, value: number): void {
    for (let dy = -radius; dy <= radius; dy += 1 / Footprint.STEPS) {
      const reach = Math.sqrt(Math.max(0, radius * radius - dy * dy));
      const start = this.index(x - reach, y + dy);
      if (start >= 0) this.grid.fill(value, start, this.index(x + reach, y + dy) + 1);
    }
  }

  private index(x: number, y: number): number {
    return Math.floor(y * Footprint.STEPS) * this.stride + Math.floor(x * Footprint.STEPS);
  }
}
