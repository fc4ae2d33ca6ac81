// The rows of the games' database. Every write reads the row, merges and writes in one transaction,
// so no write can lose what another has stored.

import { type IDBPDatabase, type IDBPObjectStore, wrap } from "idb";
import type { GameModel, Summary } from "../../generated/engine";
import { withCopy } from "../game";
import { checksum } from "../link";

export type Row =
  | { kind: "game"; id: string; json: string; summary: Summary }
  /** It keeps a tab that still has the game open from storing it again. */
  | { kind: "deleted"; id: string }
  /** A text that could not be read. It is kept for a person to mend. */
  | { kind: "damaged"; id: string; text: string };

type Schema = { games: { key: string; value: Row } };
export type Database = IDBPDatabase<Schema>;
export type Rows = IDBPObjectStore<Schema, ["games"], "games", "readwrite">;

/** Few enough to handle between two frames on a phone. */
export const ROWS_AT_ONCE = 250;

export async function openDatabase(factory: IDBFactory): Promise<Database> {
  const request = factory.open("qttt-games", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
  return (await wrap(request)) as Database;
}

/** Runs some writes as one transaction. It resolves only once they are committed. */
export async function transact<T>(database: Database, run: (rows: Rows) => Promise<T>): Promise<T> {
  const { store, done } = database.transaction("games", "readwrite");
  const [outcome] = await Promise.all([run(store), done]);
  return outcome;
}

/** Every row, in batches. */
export async function* allRows(database: Database): AsyncGenerator<Row[]> {
  for (let after: IDBKeyRange | undefined; ; ) {
    const rows: Row[] = await database.getAll("games", after, ROWS_AT_ONCE);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = IDBKeyRange.lowerBound(last.id, true);
  }
}

export function gameRow(game: GameModel): Row {
  const summary = game.summary();
  return { kind: "game", id: summary.id, json: game.json(), summary };
}

export function damagedRow(text: string): Row {
  // No game's ID has a colon.
  return { kind: "damaged", id: `damaged:${checksum(text)}`, text };
}

export async function put(rows: Rows, row: Row): Promise<Row> {
  await rows.put(row);
  return row;
}

/**
 * Merges a copy into the row that has just been read for it, and returns the row as it then is.
 * A copy that the person has `asked` for brings back a deleted game, and any deleted lines.
 */
export async function mergeInto(
  rows: Rows,
  stored: Row | undefined,
  json: string,
  asked: boolean,
): Promise<Row> {
  if (stored?.kind === "deleted" && !asked) return stored;
  if (stored?.kind !== "game") return put(rows, withCopy(json, gameRow));
  let merged: Row;
  try {
    merged = withCopy(stored.json, (game) => {
      withCopy(json, (copy) => (asked ? game.importCopy(copy) : game.merge(copy)));
      return gameRow(game);
    });
  } catch {
    // The stored game is damaged, or is another game with the same ID. It is set aside, not lost.
    await rows.put(damagedRow(stored.json));
    return put(rows, withCopy(json, gameRow));
  }
  return merged.kind === "game" && merged.json === stored.json ? stored : put(rows, merged);
}

/** What became of a copy that was added. */
export type Added =
  { outcome: "added" | "updated" | "known"; row: Row } | { outcome: "damaged"; text: string };

/** Stores copies from a file or an earlier release, in one transaction. */
export function addCopies(
  database: Database,
  texts: readonly string[],
  asked: boolean,
): Promise<Added[]> {
  return transact(database, async (rows) => {
    const outcomes: Added[] = [];
    // One after another, since a file may hold two copies of one game.
    for (const text of texts) outcomes.push(await addCopy(rows, text, asked));
    return outcomes;
  });
}

async function addCopy(rows: Rows, text: string, asked: boolean): Promise<Added> {
  const summary = summaryOf(text);
  if (!summary) return { outcome: "damaged", text };
  const stored = await rows.get(summary.id);
  const before = stored?.kind === "game" ? stored.summary : undefined;
  if (before && before.setup !== summary.setup) return { outcome: "damaged", text };
  const row = await mergeInto(rows, stored, text, asked);
  return { outcome: row === stored ? "known" : before ? "updated" : "added", row };
}

function summaryOf(json: string): Summary | undefined {
  try {
    return withCopy(json, (game) => game.summary());
  } catch {
    return undefined;
  }
}
