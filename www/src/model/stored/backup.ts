// Everything in one file, to keep or to take to another browser.

import { batch } from "@preact/signals";
import * as v from "valibot";
import { isBlank } from "../../generated/engine";
import { type ImportReport, importFaults } from "../../text/games";
import { createGame, isPlayable, isSame, united, withLines } from "../game";
import { checksum, countOfRecords, readLink } from "../link";
import type { Profile } from "../profile";
import { TWO_PLAYERS } from "../seats";
import { Game, KEYS, parsed, Scoreboard, Settings, SolvedPuzzles, shaped, VERSION } from "./format";

/** Several times what a browser will store. */
export const MOST_BACKUP_BYTES = 32 * 2 ** 20;

const MOST_RECORDS = 10_000;

const FORMAT = "quantum tic-tac-toe games";

const Header = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

const Backup = v.object({
  games: v.array(v.unknown()),
  settings: Settings,
  solvedPuzzles: SolvedPuzzles,
  scoreboard: Scoreboard,
});

export function exportAll(profile: Profile): string {
  const { archive, shelf } = profile;
  archive.readAll();
  const setAside = shelf.keys(KEYS.unreadable).map((key) => shelf.get(key));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: profile.settings.value,
    solvedPuzzles: profile.solvedPuzzles.value,
    scoreboard: profile.scoreboard.value,
    games: archive.games.value,
    // For a person to mend. An import passes them over.
    unreadable: [...archive.unreadable.value, ...setAside],
  });
}

/** Adds what this browser lacks. A file that is neither a backup nor a list of records throws, and changes nothing. */
export function importAll(profile: Profile, text: string): ImportReport {
  const header = parsed(Header, text);
  if (!header && countOfRecords(text) > 0) return importRecords(profile, text);
  if (!header)
    throw new Error(text.includes(FORMAT) ? importFaults().damaged : importFaults().foreign);
  if (header.version > VERSION) throw new Error(importFaults().newer);
  const backup = shaped(Backup, header);
  if (!backup) throw new Error(importFaults().damaged);

  profile.archive.readAll();
  // A browser that is in use keeps its own settings, and its own time of reset.
  const unused = profile.archive.games.value.length === 0;
  const report = { added: 0, updated: 0, known: 0, unreadable: 0 };
  batch(() => {
    for (const each of backup.games) report[importGame(profile, each)]++;
    if (unused) profile.set(backup.settings);
    profile.addSolved(backup.solvedPuzzles);
    profile.scoreboard.update((board) => ({
      ...board,
      since: unused ? backup.scoreboard.since : board.since,
      balances: { ...backup.scoreboard.balances, ...board.balances },
    }));
  });
  profile.tidy();
  return report;
}

/** One record a line. Each becomes what its link would, and counts for nothing. */
function importRecords(profile: Profile, text: string): ImportReport {
  const now = profile.now();
  const lines = text.split(/[\r\n]+/, MOST_RECORDS + 2).filter(Boolean);
  if (lines.length > MOST_RECORDS) throw new Error(importFaults().tooMany);
  const report = { added: 0, updated: 0, known: 0, unreadable: 0 };
  batch(() => {
    for (const [index, line] of lines.entries()) {
      if (isBlank(line)) continue;
      // Games lists the latest first, and so keeps the order of the file.
      const game = gameOf(line, now - index);
      report[game && profile.archive.get(game.id) ? "known" : importGame(profile, game)]++;
    }
  });
  profile.tidy();
  return report;
}

function gameOf(record: string, now: number): Game | undefined {
  try {
    const { tree, line } = readLink(record);
    return {
      ...withLines(createGame(checksum(tree), line, TWO_PLAYERS, now), tree),
      scored: false,
      note: /\s#\s*(.{1,200})/u.exec(record)?.[1],
    };
  } catch {
    return undefined;
  }
}

function importGame({ archive }: Profile, value: unknown): keyof ImportReport {
  const theirs = shaped(Game, value);
  if (!theirs || !isPlayable(theirs)) return "unreadable";
  const mine = archive.get(theirs.id);
  try {
    const game = mine ? united(mine, theirs) : theirs;
    if (mine && isSame(game, mine)) return "known";
    archive.put(game);
    return mine ? "updated" : "added";
  } catch {
    return "unreadable";
  }
}
