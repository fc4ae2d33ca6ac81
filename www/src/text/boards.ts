import type { SetupFault } from "../generated/engine";

/** The gallery. Each board has a position to picture it by, and a line on what it is like. */
export const GALLERY = [
  ["quantum 3x3 k3: 1-5 5-9 3-8", "Quantum 3×3", "The one to learn on."],
  [
    "quantum 5x5 k4: 7-13 7-13 @13 9-19 12-19 14-17",
    "Quantum 5×5",
    "Four in a row: the real contest.",
  ],
  ["quantum 4x4 k4: 6-7 6-7 @6 1-11 11-16 4-10", "Quantum 4×4", "Four in a row. Drawish."],
  [
    "quantum 6x6 k4: 15-22 15-22 @15 16-21 16-21 @21 8-29 10-29",
    "Quantum 6×6",
    "Four in a row. Sharp.",
  ],
  ["classic 3x3 k3: 5 1 3 7", "Classic 3×3", "The game you know."],
  ["classic 7x6 k4: 25 18 26 24 19 33", "Classic 7×6", "Four in a row, anywhere."],
  ["classic 15x15 k5: 113 98 129 97 99 127 128 114 112", "Classic 15×15", "Five in a row."],
] as const;

export const SETUP_FIELDS = { width: "Columns", height: "Rows", lineLength: "In a row" };

export function setupFaultText({ field, least, most }: SetupFault): string {
  return least === most
    ? `“${SETUP_FIELDS[field]}” must be ${least} on this board.`
    : `“${SETUP_FIELDS[field]}” must be a whole number from ${least} to ${most}.`;
}
