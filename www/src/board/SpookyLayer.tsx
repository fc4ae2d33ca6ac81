import { useMemo } from "preact/hooks";
import type { Setup } from "../generated/engine";
import type { Placed } from "../text/turns";
import { classes } from "./classes";
import { type Chip, type DrawnMove, placeChips } from "./geometry";
import { type Link, routeLinks } from "./links";
import type { BoardState } from "./state";

/** Under this share of the board's width, a chip has room for its subscript alone. */
const COMPACT_RADIUS = { anywhere: 0.036, onPhone: 0.05 };

/** The spooky marks and the glowing curves that pair them, drawn over the squares. */
export function SpookyLayer({ state }: { state: BoardState }) {
  const { view, cascade, picked, lit, preview } = state;
  const { spooky, setup, nextMark } = cascade?.before ?? view;
  const { chips, links } = useMemo(() => {
    const half =
      picked === undefined ? [] : [{ mark: nextMark, squares: [picked], role: undefined }];
    const chips = placeChips([...spooky, ...half], setup.width);
    return { chips, links: routeLinks(spooky, chips, setup) };
  }, [spooky, setup, nextMark, picked]);
  const steps = cascade?.steps ?? lit ?? preview?.cascade ?? [];

  return (
    <div class="layer spooky-layer" aria-hidden="true">
      <svg class="layer" viewBox={`0 0 ${setup.width} ${setup.height}`} aria-hidden="true">
        {links.map((link) => (
          <Curve key={link.move.mark.subscript} link={link} fate={fateOf(link.move, steps)} />
        ))}
      </svg>
      {chips.map((chip) => (
        <ChipMark
          key={`${chip.move.mark.subscript}@${chip.square}`}
          chip={chip}
          setup={setup}
          fate={fateOf(chip.move, steps)}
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

function Curve({ link: { move, from, to, control }, fate }: { link: Link; fate: Fate }) {
  const d = `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`;
  return (
    <g
      class={classes("link", move.mark.player, move.role, fate && "fated")}
      style={{ "--step": fate?.step }}
    >
      <path class="halo" d={d} />
      <path class="core" d={d} />
    </g>
  );
}

function ChipMark({ chip, setup, fate }: { chip: Chip; setup: Setup; fate: Fate }) {
  const { mark, role, squares } = chip.move;
  const share = chip.radius / Math.max(setup.width, setup.height);
  return (
    <span
      class={classes(
        "chip",
        mark.player,
        role,
        mark.subscript > 9 && "wide",
        share < COMPACT_RADIUS.anywhere && "compact",
        share < COMPACT_RADIUS.onPhone && "tight",
        squares.length === 1 && "half",
        fate && (fate.square === chip.square ? "fated lands" : "fated vanishes"),
      )}
      data-mark={`${mark.player}${mark.subscript}`}
      data-in={chip.square}
      style={{
        left: `${((chip.x - chip.radius) / setup.width) * 100}%`,
        top: `${((chip.y - chip.radius) / setup.height) * 100}%`,
        "--size": 2 * chip.radius,
        "--step": fate?.step,
      }}
    >
      {mark.subscript}
    </span>
  );
}
