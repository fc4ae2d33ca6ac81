// Finds the square or the collapse that a pointer or a key means.

import type { GameView, Outcome, Setup } from "../generated/engine";
import type { Placed } from "../text/turns";
import { distance, type Point, placeChips } from "./geometry";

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

/** The half of a spooky mark that lies under a point. */
export function halfAt({ spooky, setup }: GameView, point: Point): Placed | undefined {
  const chip = placeChips(spooky, setup.width).find((it) => distance(it, point) < 1.15 * it.radius);
  return chip && { mark: chip.move.mark, square: chip.square };
}

/** The outcome in which the square's loop mark nearest to `point` lands there. */
export function outcomeAt(view: GameView, square: number, point: Point): Outcome | undefined {
  const [nearest] = placeChips(view.spooky, view.setup.width)
    .filter((chip) => chip.square === square && chip.move.role === "loop")
    .sort((a, b) => distance(a, point) - distance(b, point));
  return view.loop?.outcomes.find(({ cascade }) =>
    cascade.some(
      (step) => step.square === square && step.mark.subscript === nearest?.move.mark.subscript,
    ),
  );
}
