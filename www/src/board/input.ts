// Finds the square or the mark that a pointer or a key means.

import type { Setup } from "../generated/engine";
import type { Placed } from "../text/turns";
import { type Chip, distance, type Margins, type Point, placeChips } from "./geometry";
import type { BoardView } from "./state";

const TAG_MARGINS = { top: 0, bottom: 0.22 };

export function squareAt(target: EventTarget | null): number | undefined {
  const element = target instanceof Element ? target.closest("[data-square]") : null;
  return element ? Number(element.getAttribute("data-square")) : undefined;
}

/** The square that an arrow key moves to. It stops at the edges. */
export function squareAfterKey(key: string, square: number, setup: Setup): number | undefined {
  const { width, height } = setup;
  const [column, row] = [(square - 1) % width, Math.floor((square - 1) / width)];
  const steps: Record<string, number> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < width - 1 ? 1 : 0,
    ArrowUp: row > 0 ? -width : 0,
    ArrowDown: row < height - 1 ? width : 0,
  };
  const step = steps[key];
  return step === undefined ? undefined : square + step;
}

/** A value's tag would cover a mark or its odds, so the chips make room for it. */
export function marginsOf({ valued }: BoardView): Margins | undefined {
  return valued ? TAG_MARGINS : undefined;
}

/** The half of a spooky mark that lies under a point. */
export function halfAt(state: BoardView, point: Point): Placed | undefined {
  const chip = chipsOf(state).find((it) => distance(it, point) < 1.15 * it.radius);
  return chip && { mark: chip.move.mark, square: chip.square };
}

/** The half that a press means: the one under it, or else the square's nearest, on the loop if any is. */
export function halfNear(state: BoardView, square: number, point: Point): Placed | undefined {
  const rank = (chip: Chip) => {
    const away = distance(chip, point);
    return away < chip.radius ? 0 : away + (chip.move.role === "loop" ? 0 : 1);
  };
  const [nearest] = chipsOf(state)
    .filter((chip) => chip.square === square)
    .sort((a, b) => rank(a) - rank(b));
  return nearest && { mark: nearest.move.mark, square };
}

function chipsOf(state: BoardView): Chip[] {
  return placeChips(state.view.spooky, state.view.setup.width, marginsOf(state));
}
