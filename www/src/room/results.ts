// An arena's results as files.

import type { Player } from "../generated/engine";
import { botNames, gameTags } from "../text/games";
import { pointsText } from "../text/names";
import { resultColumns, roomNames } from "../text/room";
import type { ArenaGame } from "./arena-games";
import type { Host } from "./host";

/** Who had a side. */
export function playerName(host: Host, { players, arena }: ArenaGame, side: Player): string {
  const [key, level] = [players[side], host.state.value.arenas[arena]?.rules.level ?? "normal"];
  return key ? (host.nameOf(key) ?? roomNames().removed) : botNames()[level];
}

/** The standings as in RFC 4180. The byte-order mark tells Excel that it is UTF-8. */
export function standingsCsv(host: Host, arena: number): string {
  const rows = host.standingsOf(arena).map(({ key, rank, points, wins, draws, losses }) => {
    const games = wins + draws + losses;
    return [rank, textCell(host.nameOf(key) ?? ""), points, games, wins, draws, losses];
  });
  const lines = [resultColumns().map(textCell), ...rows].map((cells) => `${cells.join()}\r\n`);
  return `\uFEFF${lines.join("")}`;
}

/**
 * A spreadsheet would run a text that starts with a sign as a formula, and read "May 5" or "True" as a
 * value. An apostrophe stops that. One that splits lines at semicolons finds more cells, which need it too.
 */
export function textCell(text: string): string {
  const isPlain = (cell: string) =>
    /^\s*\p{L}\P{N}*( \(\d+\))?$/u.test(cell) && !/^\s*(true|false)\s*$/i.test(cell);
  const guarded = text.split(";").map((cell) => (!cell || isPlain(cell) ? cell : `'${cell}`));
  return `"${guarded.join(";").replaceAll('"', '""')}"`;
}

/** One record a line. Its comment says who played, and how it ended. */
export function gameRecords(host: Host, arena: number): string {
  const lines = host.games.all.value.flatMap((entry) => {
    if (entry.arena !== arena) return [];
    const { record } = host.games.gameOf(entry).summary.value;
    const names = `${playerName(host, entry, "X")} – ${playerName(host, entry, "O")}`;
    return `${record} # ${names}, ${scoreText(entry)}\n`;
  });
  return lines.join("");
}

/** "1–½", with the cause if the game did not end on the board. */
export function scoreText({ result }: ArenaGame): string {
  if (!result) return roomNames().playing;
  if (result.by === "stopped") return gameTags().stopped;
  const score = `${pointsText(result.points.X)}–${pointsText(result.points.O)}`;
  return result.by === "play" ? score : `${score} (${gameTags()[result.by]})`;
}
