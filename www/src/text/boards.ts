import type { SetupFault } from "../generated/engine";
import { t } from "./language";

/** The boards that the gallery shows at first. The rest are behind More. */
export const USUAL_BOARDS = 4;

/**
 * The gallery. Each board has a position to picture it by, a line on what it is like, and its value
 * if that is known.
 */
export const galleryBoards = () =>
  [
    ["quantum 3x3 k3: 1-5 5-9 3-8", t("The one to learn on."), t("Solved: X wins narrowly.")],
    ["quantum 5x5 k4: 7-13 7-13 @13 9-19 12-19 14-17", t("Four in a row: the real contest.")],
    ["wave 3x3 k3 q3: 5-1 9-5 3-7 2-8 4-5", t("Make two paths cancel.")],
    ["classic 3x3 k3: 5 1 3 7", t("The game you know."), t("Solved: a draw.")],
    [
      "quantum 4x4 k4: 6-7 6-7 @6 1-11 11-16 4-10",
      t("Four in a row. The fairest contest."),
      t("Solved: a draw."),
    ],
    [
      "quantum 6x6 k4: 15-22 15-22 @15 16-21 16-21 @21 8-29 10-29",
      t("Four in a row, with room to attack."),
    ],
    ["classic 7x6 k4: 25 18 26 24 19 33", t("Four in a row, anywhere."), t("Solved: X wins.")],
    [
      "classic 15x15 k5: 113 98 129 97 99 127 128 114 112",
      t("Five in a row."),
      t("Solved: X wins."),
    ],
  ] as const;

export const setupFields = () => ({
  width: t("Columns"),
  height: t("Rows"),
  lineLength: t("In a row|the length of a winning line"),
});

export function setupFaultText({ field: key, least, most }: SetupFault): string {
  const field = setupFields()[key];
  return least === most
    ? t("“{field}” must be {least} on this board.", { field, least })
    : t("“{field}” must be a whole number from {least} to {most}.", { field, least, most });
}
