import type { Mark, Tally } from "../generated/engine";
import type { Odds } from "./state";

/** From 0 to 1. Half a move, which is not yet played, has none, and nor has any mark in no games. */
export function shareOf({ of, halves }: Tally, mark: Mark, square: number): number | undefined {
  const half = halves.find((it) => it.mark.subscript === mark.subscript && it.square === square);
  return half && of > 0 ? half.count / of : undefined;
}

/** A half's odds as they are to be shown, and how the half being pointed at bears on them. */
export function oddsOf({ all, given }: Odds, mark: Mark, square: number) {
  const usual = shareOf(all, mark, square);
  if (usual === undefined) return undefined;
  // Nothing follows from supposing a mark to be where it can't land.
  const share = (given && shareOf(given.tally, mark, square)) ?? usual;
  const supposed = given?.mark.subscript === mark.subscript && given.square === square;
  const change = share > usual ? "risen" : share < usual ? "fallen" : undefined;
  return { share, change: supposed ? "supposed" : change };
}
