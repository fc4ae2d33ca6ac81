// Exports, and the one way in for any file or pasted text.

import * as v from "valibot";
import { GameModel, type RecordEntry, readRecords, type Summary } from "../../generated/engine";
import { WordedError } from "../../platform/errors";
import { faultText } from "../../text/faults";
import { type ImportReport, importFaults, importText } from "../../text/games";
import { withCopy } from "../game";
import { checksum, linkIn } from "../link";
import { openText } from "../opening";
import type { Profile } from "../profile";
import { TWO_PLAYERS } from "../seats";
import type { Tab } from "../tab";
import type { Added, Row } from "./database";
import { PuzzleLog, parse, parseJson, Scoreboard, Settings, SolvedPuzzles } from "./schemas";

/** Well within the longest string that a browser can hold. A larger export comes as several files. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;

const FORMAT = "quantum tic-tac-toe games";
const VERSION = 3;

const Header = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

/** Version 2 has no puzzle log, and another form of a game. The engine reads both forms. */
const Export = v.object({
  games: v.array(v.unknown()),
  settings: Settings,
  solvedPuzzles: SolvedPuzzles,
  puzzleLog: v.optional(PuzzleLog),
  scoreboard: Scoreboard,
});

/** The files of an export of these rows: nearly always one. Only a backup is `withSecrets`. */
export function exportFiles(
  profile: Profile,
  rows: readonly Row[],
  withSecrets: boolean,
  maxBytes = MAX_FILE_BYTES,
): Blob[] {
  const damaged = rows.flatMap((row) => (row.kind === "damaged" ? row.text : []));
  const header = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: profile.settings.value,
    solvedPuzzles: profile.solvedPuzzles.value,
    puzzleLog: profile.puzzleLog.value,
    scoreboard: profile.scoreboard.value,
    // For a person to mend. An import passes them over.
    unreadable: withSecrets ? damaged : damaged.map((text) => text.replace(/[\da-f]{32,}/g, "…")),
  });
  const fileOf = (games: string[]) =>
    new Blob([`${header.slice(0, -1)},"games":[\n`, games.join(",\n"), "\n]}\n"], {
      type: "application/json",
    });
  const split = (games: string[]): Blob[] => {
    // Joining too many games to measure them could pass the longest string that a browser allows.
    const characters = games.reduce((sum, { length }) => sum + length, 0);
    const file = characters < maxBytes ? fileOf(games) : undefined;
    if (games.length <= 1 || (file && file.size <= maxBytes)) return [file ?? fileOf(games)];
    const half = Math.ceil(games.length / 2);
    return [...split(games.slice(0, half)), ...split(games.slice(half))];
  };
  return split(
    rows.flatMap((row) => {
      if (row.kind !== "game") return [];
      const isWhole = withSecrets || !row.summary.hasSecret;
      return isWhole ? row.json : withCopy(row.json, (game) => game.jsonWithoutSecrets());
    }),
  );
}

/**
 * Opens any file or pasted text. A link or one record goes on the board, unless the record is to be
 * `kept`. An export or several records go into Games. A text that won't do throws, with the cause.
 */
export async function openAnything(tab: Tab, text: string, kept = false): Promise<void> {
  if (/^\s*\{\s*"/.test(text)) return report(tab, await importExport(tab.profile, text));
  const entries = readRecords(text);
  const [[first], games] = [entries, entries.filter(({ kind }) => kind === "game")];
  if (games.length <= 1 && linkIn(text)) return openText(tab, text, "push");
  if (!first) throw new WordedError(() => importFaults().blank);
  if (first.kind === "refused" && games.length === 0)
    throw new WordedError(() => faultText(first.fault));
  if (entries.length === 1 && !kept) return openText(tab, text, "push");
  return report(tab, await importRecords(tab.profile, entries));
}

function report(tab: Tab, outcome: ImportReport): void {
  if (tab.screen.value.kind !== "games") tab.go({ kind: "games" });
  tab.notice.value = { text: () => importText(outcome), problem: outcome.damaged > 0 };
}

async function importExport(profile: Profile, text: string): Promise<ImportReport> {
  const header = parseJson(Header, text);
  if (!header)
    throw new WordedError(() => importFaults()[text.includes(FORMAT) ? "damaged" : "foreign"]);
  if (header.version > VERSION) throw new WordedError(() => importFaults().newer);
  const file = parse(Export, header);
  if (!file) throw new WordedError(() => importFaults().damaged);

  // A browser that is in use keeps its own settings, and its own time of reset.
  const unused = (await storedGames(profile)).length === 0;
  const copies = file.games.map((game) => JSON.stringify(game));
  const outcome = await importCopies(profile, copies);
  if (unused) profile.set(file.settings);
  profile.addSolved(file.solvedPuzzles);
  if (file.puzzleLog) profile.addToPuzzleLog(file.puzzleLog);
  profile.scoreboard.update((board) => ({
    ...board,
    since: unused ? file.scoreboard.since : board.since,
    balances: { ...file.scoreboard.balances, ...board.balances },
  }));
  return outcome;
}

/** Each record becomes a game for two players that counts for nothing. */
async function importRecords(profile: Profile, entries: RecordEntry[]): Promise<ImportReport> {
  const [now, repeats] = [profile.now(), new Map<string, number>()];
  const dates = new Map((await storedGames(profile)).map(({ id, changed }) => [id, changed]));
  const copies = entries.flatMap((entry, index) => {
    if (entry.kind === "refused") return [];
    // A match often has the same game many times. Numbering them keeps each, and still lets a second
    // import of the file find them all here.
    const name = checksum(entry.tree);
    const repeat = repeats.get(name) ?? 0;
    repeats.set(name, repeat + 1);
    const id = repeat === 0 ? name : `${name}-${repeat}`;
    const game = GameModel.create({
      id,
      record: entry.tree,
      ...TWO_PLAYERS,
      // Games lists the latest first, so this keeps the order of the file. A known game keeps its date.
      now: dates.get(id) ?? now - index,
      practice: true,
      note: entry.comment,
    });
    const json = game.json();
    game.free();
    return json;
  });
  const outcome = await importCopies(profile, copies);
  const faults = entries.flatMap((entry) => (entry.kind === "refused" ? entry.fault : []));
  return { ...outcome, damaged: outcome.damaged + faults.length, faults: faults.slice(0, 3) };
}

async function storedGames({ games }: Profile): Promise<Summary[]> {
  if (!games.summaries.value) await games.retry();
  if (!games.summaries.value) throw new WordedError(() => importFaults().notStored);
  return games.summaries.value;
}

async function importCopies(profile: Profile, copies: string[]): Promise<ImportReport> {
  const outcomes: Added[] = await profile.games.import(copies).catch(() => {
    throw new WordedError(() => importFaults().notStored);
  });
  const report = { added: 0, updated: 0, known: 0, damaged: 0 };
  for (const { outcome } of outcomes) report[outcome]++;
  return report;
}
