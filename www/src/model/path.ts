// A path is a line of play written as its canonical record. It is how a position is handed to the
// board, a search or a link. Inside a game, a position is a node of its tree.

import { Game as EngineGame, type GameView } from "../generated/engine";

export type Path = string;

/** The record of a new game on the same board. */
export function setupOf(record: string): Path {
  return record.slice(0, record.indexOf(":") + 1);
}

export function actionsOf(path: Path): string[] {
  return path.slice(path.indexOf(":")).split(" ").slice(1);
}

export function extended(path: Path, actions: readonly string[]): Path {
  return [path, ...actions].join(" ");
}

/** The first so many actions. */
export function cut(path: Path, length: number): Path {
  return extended(setupOf(path), actionsOf(path).slice(0, length));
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
