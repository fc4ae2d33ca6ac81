// Moves what earlier releases stored into the games' database. Nothing old is removed until the new
// copy is committed, so a migration that is cut short is simply done again on the next visit.

import { type IDBPDatabase, wrap } from "idb";
import type { Platform, TextStore } from "../../platform/ports";
import type { Profile } from "../profile";
import { addCopies, type Database, damagedRow, ROWS_AT_ONCE, transact } from "./database";
import { KEYS } from "./schemas";
import { migrateVersion1, version1Texts } from "./version1";

/** Version 2 kept each game under a key of its own, and moved old ones to another database. */
const VERSION_2 = {
  game: "qttt.v2.game.",
  unreadable: "qttt.v2.unreadable.",
  hasDatabase: "qttt.v2.attic",
  database: "qttt",
  objectStore: "attic",
};

/** Each of these keys holds the text of one game. A closing tab leaves the last kind. */
const GAME_PREFIXES = [VERSION_2.game, VERSION_2.unreadable, KEYS.unsaved];

export function needsMigration(store: TextStore): boolean {
  const hasVersion2 = gameKeys(store).length > 0 || store.get(VERSION_2.hasDatabase) !== null;
  return hasVersion2 || version1Texts(store).length > 0;
}

export async function migrate(
  database: Database,
  platform: Platform,
  profile: Profile,
): Promise<void> {
  const { store } = platform;
  const old = store.get(VERSION_2.hasDatabase) === null ? undefined : await openOld(platform);
  const texts = new Map(old ? await entriesOf(old) : []);
  // Where version 2 had a game in both places, the one in `localStorage` was the current one.
  for (const key of gameKeys(store)) texts.set(key, store.get(key) ?? "");

  const entries = [...texts].filter(([, text]) => text !== "");
  for (let start = 0; start < entries.length; start += ROWS_AT_ONCE) {
    await addGames(database, entries.slice(start, start + ROWS_AT_ONCE), profile);
  }

  if (old?.objectStoreNames.contains(VERSION_2.objectStore)) await old.clear(VERSION_2.objectStore);
  old?.close();
  if (old) store.set(VERSION_2.hasDatabase, null);
  for (const [key, text] of texts) if (store.get(key) === text) store.set(key, null);
  await migrateVersion1(database, store, profile);
}

async function addGames(database: Database, entries: [string, string][], profile: Profile) {
  const texts = entries.map(([, text]) => text);
  const outcomes = await addCopies(database, texts, false);
  const damaged = outcomes.flatMap((each) => ("text" in each ? damagedRow(each.text) : []));
  await transact(database, (rows) => Promise.all(damaged.map((row) => rows.put(row))));

  // The engine gives a few games of version 2 a new ID.
  const latest =
    outcomes[entries.findIndex(([key]) => key === VERSION_2.game + profile.latest.value)];
  if (latest && "row" in latest) profile.latest.update(() => latest.row.id);
}

function gameKeys(store: TextStore): string[] {
  return store.keys().filter((key) => GAME_PREFIXES.some((prefix) => key.startsWith(prefix)));
}

async function openOld(platform: Platform): Promise<IDBPDatabase> {
  return (await wrap(platform.indexedDB().open(VERSION_2.database))) as IDBPDatabase;
}

async function entriesOf(old: IDBPDatabase): Promise<[string, string][]> {
  if (!old.objectStoreNames.contains(VERSION_2.objectStore)) return [];
  const { store } = old.transaction(VERSION_2.objectStore);
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, at) => [String(key), String(texts[at])]);
}
