// What each square shows and says, as plain data, so that an unchanged row is easy to skip.

import type { GameView, Mark } from "../generated/engine";
import type { Value } from "../generated/library";
import { t } from "../text/language";
import { markIn, markName, percentText } from "../text/names";
import { isLarge, squaresOf, suggestionText } from "../text/squares";
import { valueText } from "../text/values";
import type { Point } from "./geometry";
import type { BoardView } from "./state";
import { type Lines, subscriptPlace } from "./WinLines";
import { addWave } from "./wave/cells";

export interface Cell {
  landed?: Mark;
  /** Where that mark's subscript stands, if it has one. */
  subscriptAt?: Point;
  /** Whether it has any mark, landed or spooky. */
  holdsMarks?: boolean;
  /** What choosing it leads to. */
  value?: Value;
  /** Its place among the best moves, where the value would not fit. */
  rank?: number;
  /** The step of the running cascade at which the mark lands. */
  step?: number;
  /** A word shown in the corner. */
  badge?: string;
  /** What the square would hold, shown at its foot. */
  forecast?: string;
  /** Class names. */
  looks: string[];
  /** What its label says after its number. */
  notes: string[];
}

export function isSameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  if (!a || !b) return a === b;
  // The notes name the marks, and so stand for them.
  const alike = (key: "looks" | "notes") =>
    a[key].length === b[key].length && a[key].every((text, at) => text === b[key][at]);
  const plain = ["subscriptAt", "value", "rank", "step", "badge", "forecast"] as const;
  return alike("looks") && alike("notes") && plain.every((key) => a[key] === b[key]);
}

/** The cells by square number. An empty, unremarkable square has none. */
export class Cells {
  private readonly cells = new Map<number, Cell>();

  get(square: number): Cell | undefined {
    return this.cells.get(square);
  }

  add(square: number, look?: string, note?: string): Cell {
    const cell = this.cells.get(square) ?? { looks: [], notes: [] };
    this.cells.set(square, cell);
    if (look && !cell.looks.includes(look)) cell.looks.push(look);
    if (note && !cell.notes.includes(note)) cell.notes.push(note);
    return cell;
  }
}

export function cellsOf(state: BoardView): Cells {
  const cells = new Cells();
  const view = state.view;
  if (view.wave) addWave(cells, state);
  else addMarks(cells, view, view.result ?? state.preview?.result);
  addLastTurn(cells, view);
  addOdds(cells, state);
  addPick(cells, state);
  addValues(cells, state);
  addHighlight(cells, state);
  addPointers(cells, state);
  state.cascade?.steps.forEach(({ square }, step) => {
    cells.add(square).step = step;
  });
  for (const { player, squares } of view.result?.lines ?? []) {
    const won = player === view.result?.winner;
    const note = won
      ? t("in {player}'s winning line", { player })
      : view.result?.winner
        ? t("in {player}'s later line", { player })
        : t("in {player}'s line", { player });
    for (const square of squares) cells.add(square, won ? "won" : "outrun", note);
  }
  return cells;
}

function addMarks(
  cells: Cells,
  { landed, spooky, loop, setup }: GameView,
  lines: Lines | undefined,
): void {
  landed.forEach((mark, index) => {
    if (!mark) return;
    const cell = cells.add(index + 1, "taken", markName(mark));
    cell.landed = mark;
    cell.holdsMarks = true;
    if (setup.variant === "quantum")
      cell.subscriptAt = subscriptPlace(lines, index + 1, setup.width);
  });
  for (const { mark, squares, role } of spooky) {
    for (const square of squares) {
      const half = { mark: markName(mark), other: squares.find((end) => end !== square) ?? 0 };
      const look = role === "loop" ? "on-loop" : undefined;
      const note = {
        free: t("spooky {mark} shared with square {other}", half),
        loop: t("spooky {mark} shared with square {other}, on the loop", half),
        hanging: t("spooky {mark} shared with square {other}, hanging off the loop", half),
      }[role ?? "free"];
      cells.add(square, look, note).holdsMarks = true;
    }
  }
  for (let square = 1; loop && square <= landed.length; square++) {
    if (!cells.get(square)?.looks.includes("on-loop")) cells.add(square, "apart");
  }
}

function addLastTurn(cells: Cells, { lastTurn }: GameView): void {
  const isCollapse = lastTurn?.action.startsWith("@");
  for (const square of isCollapse ? [] : (lastTurn?.squares ?? []))
    cells.add(square, "last", t("last move"));
  for (const step of lastTurn?.cascade ?? []) {
    if (step.lastSquare)
      cells.add(step.square, "last", t("last square")).badge = t(
        "last|a badge on the last square; very short",
      );
  }
}

function addOdds(cells: Cells, { odds }: BoardView): void {
  if (!odds) return;
  for (const { mark, square, count } of odds.all.halves) {
    cells.add(
      square,
      undefined,
      t("{mark} is here at {odds}", {
        mark: markName(mark),
        odds: percentText(count / odds.all.of),
      }),
    );
  }
}

function addPick(cells: Cells, { view, picked, closing }: BoardView): void {
  if (picked === undefined) return;
  const { player } = view.nextMark;
  cells.add(
    picked,
    `picked ${player}`,
    t("picked for {mark}", { mark: markIn(view.nextMark, view.setup) }),
  );
  for (const square of closing)
    cells.add(square, "closes-loop", t("would close a loop")).badge = t(
      "loop|a badge on a square; very short",
    );
}

/** Gives each square the value of the best move that choosing it would begin or complete. */
function addValues(cells: Cells, { view, picked, values }: BoardView): void {
  const { loop, setup, waitsForChance } = view;
  if (waitsForChance || loop) return;
  const isListed = (action: string) => values?.some((it) => it.action === action);
  values?.forEach(({ action, value }, place) => {
    const squares = squaresOf(action);
    if (picked !== undefined && !squares.includes(picked)) return;
    // The order of a wave split counts, and the picked square is the one that will come first.
    const isPickedSecond = picked !== undefined && picked === squares[1];
    if (setup.variant === "wave" && isPickedSecond && isListed(`${picked}-${squares[0]}`)) return;
    for (const square of squares) {
      if ((square === picked && squares.length > 1) || cells.get(square)?.value) continue;
      const cell = cells.add(square, "valued", valueText(value));
      cell.value = value;
      if (isLarge(setup)) cell.rank = place + 1;
    }
  });
}

function addHighlight(cells: Cells, { highlight, view }: BoardView): void {
  if (!highlight || view.result) return;
  for (const square of highlight.loop) cells.add(square, "at-stake-loop");
  for (const square of highlight.squares) cells.add(square, "marked", t("marked|a square"));
}

function addPointers(cells: Cells, state: BoardView): void {
  const suggestion = state.suggestion;
  if (suggestion) {
    for (const square of squaresOf(suggestion.action)) {
      cells.add(square, "suggested", t("suggested")).badge = suggestionText(suggestion.label);
    }
  }
  const { spooky } = state.view;
  for (const { mark, square } of state.lit ?? []) {
    const cell = cells.add(square, "lit");
    // A game that a collapse removed has no spooky mark left to light.
    if (!spooky.some((move) => move.mark.subscript === mark.subscript)) cell.badge = markName(mark);
  }
}
