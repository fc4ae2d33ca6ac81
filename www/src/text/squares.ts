// How squares are named: by number, or on a large board by column and row.

import type { Setup } from "../generated/engine";
import { t } from "./language";

/** Up to this side a board is comfortable on a phone, and its numbers can be counted out. */
const SMALL_SIDE = 9;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function isLarge({ width, height }: Setup): boolean {
  return Math.max(width, height) > SMALL_SIDE;
}

/** From 0 at the left: a letter, or a number where the letters would run out. */
export function columnName(column: number, { width }: Setup): string {
  return width > LETTERS.length ? `${column + 1}` : LETTERS.charAt(column);
}

/** From 0 at the top. Rows are numbered from the bottom, as five-in-a-row players do. */
export function rowName(row: number, { height }: Setup): string {
  return `${height - row}`;
}

function coordinates(square: number, setup: Setup): [column: string, row: string] {
  const index = square - 1;
  return [columnName(index % setup.width, setup), rowName(Math.floor(index / setup.width), setup)];
}

/** "square 5", "h8" or "column 40, row 12". */
export function squareName(square: number, setup: Setup): string {
  if (!isLarge(setup)) return t("square {square}", { square });
  const [column, row] = coordinates(square, setup);
  return setup.width > LETTERS.length
    ? t("column {column}, row {row}", { column, row })
    : column + row;
}

/** The same, to start a label. */
export function squareLabel(square: number, setup: Setup): string {
  if (!isLarge(setup)) return t("Square {square}", { square });
  const [column, row] = coordinates(square, setup);
  return setup.width > LETTERS.length
    ? t("Column {column}, row {row}", { column, row })
    : column + row;
}

/** The squares that an action such as `1-9` or `@4` names. A measurement names none. */
export function squaresOf(action: string): number[] {
  return action.match(/\d+/g)?.map(Number) ?? [];
}

/** "squares 1 and 9", "h8" or "the collapse into square 4". */
export function actionText(action: string, setup: Setup): string {
  const [first = 0, second] = squaresOf(action);
  if (!first) return t("the measurement");
  if (second) return t("squares {first} and {second}", { first, second });
  return action.startsWith("@")
    ? t("the collapse into square {square}", { square: first })
    : squareName(first, setup);
}

/** For a list of moves: "1-9", "h8" or "40,12". */
export function shortAction(action: string, setup: Setup): string {
  if (!isLarge(setup)) return action;
  return coordinates(Number(action), setup).join(setup.width > LETTERS.length ? "," : "");
}

/** The word on a square that is pointed out. */
export function suggestionText(kind: "hint" | "here"): string {
  return {
    hint: t("hint|a badge on a square; very short"),
    here: t("here|a badge on a square; very short"),
  }[kind];
}
