import type { CSSProperties } from "preact";
import { useMemo } from "preact/hooks";
import type { Mark, Setup } from "../generated/engine";
import { markName, percentText } from "../text/names";
import type { Placed } from "../text/turns";
import { classes } from "./classes";
import { type Chip, type DrawnMove, placeChips } from "./geometry";
import { marginsOf } from "./input";
import { type Link, routeLinks } from "./links";
import { oddsOf } from "./odds";
import { Paced } from "./Paced";
import type { BoardView, Odds } from "./state";

/** Under this share of the board's width, a chip has room for its subscript alone. */
const COMPACT_RADIUS = { anywhere: 0.036, onPhone: 0.05 };

/** The spooky marks and the glowing curves that pair them, drawn over the squares. */
export function SpookyLayer({ state }: { state: BoardView }) {
  const { view, cascade, picked, lit, preview } = state;
  const odds = cascade ? undefined : state.odds;
  const { spooky, setup, nextMark } = cascade?.before ?? view;
  const margins = marginsOf(state);
  const { chips, links } = useMemo(() => {
    const half =
      picked === undefined ? [] : [{ mark: nextMark, squares: [picked], role: undefined }];
    const chips = placeChips([...spooky, ...half], setup.width, margins);
    return { chips, links: routeLinks(spooky, chips, setup) };
  }, [spooky, setup, nextMark, picked, margins]);
  const steps = cascade?.steps ?? lit ?? preview?.cascade ?? [];
  const isApart = (move: DrawnMove) => !!view.loop && !move.role;

  return (
    <div class="layer spooky-layer" aria-hidden="true">
      <svg class="layer" viewBox={`0 0 ${setup.width} ${setup.height}`} aria-hidden="true">
        {links.map((link) => (
          <Curve
            key={link.move.mark.subscript}
            {...curveProps(link, fateOf(link.move, steps), isApart(link.move))}
          />
        ))}
      </svg>
      {chips.map((chip) => (
        <ChipMark
          key={`${chip.move.mark.subscript}@${chip.square}`}
          {...chipProps(chip, setup, fateOf(chip.move, steps), isApart(chip.move), odds)}
        />
      ))}
    </div>
  );
}

/** Where and when a move lands in the collapse or the classical game on show. */
type Fate = { square: number; step: number } | undefined;

function fateOf(move: DrawnMove, steps: readonly Placed[]): Fate {
  const step = steps.findIndex(({ mark }) => mark.subscript === move.mark.subscript);
  const landing = steps[step];
  return landing && { square: landing.square, step };
}

/** What a curve or a chip costs to draw, against a plain square of a large board. */
const PIECE_COST = 18;

interface CurveProps {
  look: string;
  d: string;
  step: number | undefined;
}

class Curve extends Paced<CurveProps> {
  protected cost = pieceCost;

  protected draw({ look, d, step }: CurveProps) {
    return (
      <g class={look} style={{ "--step": step }}>
        <path class="halo" d={d} />
        <path class="core" d={d} />
      </g>
    );
  }
}

interface ChipProps {
  look: string;
  mark: Mark;
  square: number;
  style: CSSProperties;
  percent: string | undefined;
}

class ChipMark extends Paced<ChipProps> {
  protected cost = pieceCost;

  protected draw({ look, mark, square, style, percent }: ChipProps) {
    return (
      <span
        class={look}
        data-mark={markName(mark)}
        data-in={square}
        data-odds={percent}
        style={style}
      >
        {mark.subscript}
      </span>
    );
  }
}

function pieceCost(next: object, drawn: object | undefined): number {
  return JSON.stringify(next) === JSON.stringify(drawn) ? 0 : PIECE_COST;
}

function curveProps({ move, from, to, control }: Link, fate: Fate, apart: boolean): CurveProps {
  return {
    look: classes("link", move.mark.player, move.role, apart && "apart", fate && "fated"),
    d: `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`,
    step: fate?.step,
  };
}

function chipProps(
  chip: Chip,
  setup: Setup,
  fate: Fate,
  apart: boolean,
  odds: Odds | undefined,
): ChipProps {
  const { mark, role, squares } = chip.move;
  const own = odds && oddsOf(odds, mark, chip.square);
  const share = chip.radius / Math.max(setup.width, setup.height);
  const look = classes(
    "chip",
    mark.player,
    role,
    apart && "apart",
    mark.subscript > 9 && "wide",
    share < COMPACT_RADIUS.anywhere && "compact",
    share < COMPACT_RADIUS.onPhone && "tight",
    own?.change,
    squares.length === 1 && "half",
    fate && (fate.square === chip.square ? "fated lands" : "fated vanishes"),
  );
  const style = {
    left: `${((chip.x - chip.radius) / setup.width) * 100}%`,
    top: `${((chip.y - chip.radius) / setup.height) * 100}%`,
    "--size": 2 * chip.radius,
    "--step": fate?.step,
    "--odds": own?.share,
  };
  return { look, mark, square: chip.square, style, percent: own && percentText(own.share) };
}
