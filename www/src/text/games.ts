import type { Player } from "../generated/engine";
import type { Role } from "./names";

export const LEVEL_NAMES = { easy: "Easy", normal: "Normal", hard: "Hard", best: "Best" };

export const BOT_NAMES = {
  easy: "Easy bot",
  normal: "Normal bot",
  hard: "Hard bot",
  best: "Best bot",
};

export const TWO_PLAYERS_NAME = "2 Players";

export const OPPONENTS = [
  ["here", TWO_PLAYERS_NAME],
  ["bot", "Vs Bot"],
  ["link", "By link"],
  ["live", "Online"],
] as const;

/** "Quantum 3×3", and the length of a line unless it is the usual one, from a canonical record. */
export function boardName(record: string): string {
  const [, variant, ...sizes] = /^(\w+) (\d+)x(\d+) k(\d+)/.exec(record) ?? [];
  const [width = 0, height = 0, lineLength] = sizes.map(Number);
  const rules = record.includes(" chance:")
    ? "Chance"
    : variant === "quantum"
      ? "Quantum"
      : "Classic";
  const name = `${rules} ${width}×${height}`;
  return lineLength === Math.min(width, height) ? name : `${name}, ${lineLength} in a row`;
}

export const PLAYER_CARDS = {
  name: (side: Player, role: Role) =>
    ({ side: `Player ${side}`, you: "You", bot: "Bot", friend: "Friend" })[role],
  moving: "to move",
  choosing: "to choose",
  flipping: "to flip",
  won: "won",
};

/** The person's side and their opponent, or two players. */
export function matchUp(first: string, opponent: string): string {
  return `${first} vs ${opponent}`;
}

/** How a listed game stands. */
export const STANDINGS = {
  toSend: "Send your move",
  inviting: "Invitation open",
  draw: "Draw",
  turn: (side: Player, role: Role) =>
    ({ side: `${side} to move`, you: "Your turn", bot: "The bot's turn", friend: "Their turn" })[
      role
    ],
  won: (side: Player, role: Role) =>
    ({ side: `${side} won`, you: "You won", bot: "You lost", friend: "You lost" })[role],
};

export const GAME_TAGS = {
  live: "online",
  watched: "watched",
  tookBack: "takeback",
  unscored: "not scored",
  resignation: "resigned",
  agreement: "agreed",
};

export function dateText(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? `Today, ${date.toLocaleTimeString("en", { timeStyle: "short" })}`
    : date.toLocaleDateString("en", { dateStyle: "medium" });
}

export const OLD_GAMES_UNREACHABLE =
  "The browser would not open your older games, so they are missing here and from an export. Reload to try again.";

export function unreadableText(count: number): string {
  return count === 1
    ? "One stored game is damaged, or from a newer version. It is kept, and goes into an export."
    : `${count} stored games are damaged, or from a newer version. They are kept, and go into an export.`;
}

/** How many of a file's games met each fate. */
export type ImportReport = Record<"added" | "updated" | "known" | "unreadable", number>;

export function importText({ added, updated, known, unreadable }: ImportReport): string {
  const counts = `Games imported: ${added} new, ${updated} brought up to date, ${known} here already.`;
  return unreadable === 0 ? counts : `${counts} Left out as damaged: ${unreadable}.`;
}

export const IMPORT_FAULTS = {
  foreign: "That file is not an export of games. To open one game's record, use Share.",
  damaged: "That export is damaged or cut short.",
  newer: "That export is from a newer version of the game. Reload the page to update it.",
  tooLarge: "That file is too large to be an export (over 32 MiB).",
};
