// A line of play is its canonical record. It names a place in a tree, whatever is promoted or
// deleted around it.

import { Game as EngineGame, type GameView } from "../generated/engine";

export type Line = string;

/** The record of a new game on the board of a line or a tree. */
export function setupOf(text: string): Line {
  return text.slice(0, text.indexOf(":") + 1);
}

export function hasChance(text: string): boolean {
  return setupOf(text).endsWith(" chance:");
}

export function actionsOf(line: Line): string[] {
  return line.slice(line.indexOf(":")).split(" ").slice(1);
}

export function lengthOf(line: Line): number {
  return actionsOf(line).length;
}

export function extended(line: Line, actions: readonly string[]): Line {
  return actions.length > 0 ? `${line} ${actions.join(" ")}` : line;
}

/** The first so many actions. */
export function cut(line: Line, length: number): Line {
  return extended(setupOf(line), actionsOf(line).slice(0, length));
}

/** Whether `line` is `start`, or goes on from it. */
export function startsWith(line: Line, start: Line): boolean {
  return line === start || line.startsWith(`${start} `);
}

/** The position at the end of a record. A bad one throws. */
export function viewOf(record: string): GameView {
  const game = new EngineGame(record);
  try {
    return game.view();
  } finally {
    game.free();
  }
}
