import type { Mark, Tally } from "../generated/engine";
import type { Odds } from "./state";

/** From 0 to 1. Half a move, which is not yet played, has none. */
export function shareOf({ of, halves }: Tally, mark: Mark, square: number): number | undefined {
  const half = halves.find((it) => it.mark.subscript === mark.subscript && it.square === square);
  return half && half.count / of;
}

/** A half's odds as they are to be shown, and how the half being pointed at bears on them. */
export function oddsOf({ all, given }: Odds, mark: Mark, square: number) {
  const [usual, share] = [shareOf(all, mark, square), shareOf(given?.tally ?? all, mark, square)];
  if (usual === undefined || share === undefined) return undefined;
  const supposed = given?.mark.subscript === mark.subscript && given.square === square;
  const change = share > usual ? "risen" : share < usual ? "fallen" : undefined;
  return { share, change: supposed ? "supposed" : change };
}
