import { type Fault, type Player, readSetup, type Setup } from "../generated/engine";
import { faultText } from "./faults";
import { plural, sentences, spoken, t } from "./language";
import type { Role } from "./names";
import { waveLevelNames } from "./wave";

export const levelNames = () => ({
  easy: t("Easy"),
  normal: t("Normal"),
  hard: t("Hard"),
  best: t("Best"),
});

export const botNames = () => ({
  easy: t("Easy bot"),
  normal: t("Normal bot"),
  hard: t("Hard bot"),
  best: t("Best bot"),
});

export const twoPlayersName = () => t("2 Players|very short");

export const opponentOptions = () =>
  [
    ["here", twoPlayersName()],
    ["bot", t("Vs Bot|very short")],
    ["live", t("Friend")],
  ] as const;

export const sideOptions = () =>
  [
    ["X", t("Play X")],
    ["O", t("Play O")],
  ] as const;

/** "Quantum", "Chance", "Waves" or "Classic". */
export function rulesName({ variant, chance }: Pick<Setup, "variant" | "chance">): string {
  return {
    quantum: chance
      ? t("Chance|the rules in which a coin picks; very short")
      : t("Quantum|the rules; very short"),
    wave: t("Waves|the name of the game with amplitudes; very short"),
    classic: t("Classic|ordinary tic-tac-toe; very short"),
  }[variant];
}

/** "Quantum 3×3". `inFull`, it adds a wave game's level, or the length of a line if that is unusual. */
export function boardName(record: string, inFull = true): string {
  const setup = readSetup(record);
  const { width, height, lineLength: length, level } = setup;
  const rules = rulesName(setup);
  const board = `${rules} ${width}×${height}`;
  if (level) return inFull ? `${board} · ${waveLevelNames()[level - 1]}` : rules;
  const usual = length === Math.min(width, height);
  return usual || !inFull ? board : t("{board}, {length} in a row", { board, length });
}

export const playerCards = () => ({
  name: (side: Player, role: Role) =>
    ({ side: t("Player {side}", { side }), you: t("You"), bot: t("Bot"), friend: t("Friend") })[
      role
    ],
  moving: t("to move|under a name; very short"),
  choosing: t("to choose|under a name; very short"),
  flipping: t("to flip|under a name; very short"),
  won: t("won|under a name; very short"),
});

/** A friend's name, unless it would pass for one of the page's own words for a player. */
export function friendsName(name: string | undefined): string | undefined {
  const letters = (text: string) =>
    text
      .normalize("NFKD")
      .replace(/[^\p{L}\p{N}]/gu, "")
      .toLowerCase();
  const { name: wordFor } = playerCards();
  const ours = ["You", wordFor("X", "you"), wordFor("X", "bot"), ...Object.values(botNames())];
  return ours.some((word) => letters(word) === letters(name ?? "")) ? undefined : name;
}

/** The person's side and their opponent, or two players. */
export function matchUp(first: string, opponent: string): string {
  return t("{first} vs {opponent}", { first, opponent });
}

/** How a listed game stands. */
export const standings = () => ({
  inviting: t("Invitation open"),
  draw: t("Draw|a drawn game"),
  stopped: t("The game was stopped"),
  turn: (side: Player, role: Role) =>
    ({
      side: t("{side} to move", { side }),
      you: t("Your turn"),
      bot: t("The bot's turn"),
      friend: t("Their turn"),
    })[role],
  won: (side: Player, role: Role) =>
    ({
      side: t("{side} won", { side }),
      you: t("You won"),
      bot: t("You lost"),
      friend: t("You lost"),
    })[role],
});

export const gameTags = () => ({
  live: t("online"),
  watched: t("watched"),
  tookBack: t("takeback|a tag on a game that had one"),
  unscored: t("not scored"),
  time: t("on time|a tag on a game that was lost on time"),
  resignation: t("resigned"),
  bothResigning: t("both resigned"),
  arena: t("arena|a tag on a game of a room's tournament"),
  forfeit: t("forfeit|a tag on a game"),
  stopped: t("stopped|a tag on a game that the host ended"),
  agreement: t("agreed|a tag on an agreed draw"),
});

export function dateText(time: number): string {
  const [date, { language }] = [new Date(time), spoken.value];
  return date.toDateString() === new Date().toDateString()
    ? t("Today, {time}", { time: date.toLocaleTimeString(language, { timeStyle: "short" }) })
    : date.toLocaleDateString(language, { dateStyle: "medium" });
}

export function unreadableText(count: number): string {
  return plural(
    "One stored game is damaged, or from a newer version. It is kept, and goes into an export.",
    "{count} stored games are damaged, or from a newer version. They are kept, and go into an export.",
    { count },
  );
}

/** How many of a file's games met each fate, and what is wrong with the first few damaged records. */
export type ImportReport = Record<"added" | "updated" | "known" | "damaged", number> & {
  faults?: Fault[];
};

export function importText({ added, updated, known, damaged, faults = [] }: ImportReport): string {
  const counts = t(
    "Games imported: {added} new, {updated} brought up to date, {known} here already.",
    { added, updated, known },
  );
  const leftOut = damaged > 0 && t("Left out as damaged: {unreadable}.", { unreadable: damaged });
  return sentences(counts, leftOut, ...faults.map(faultText));
}

export const importFaults = () => ({
  blank: t("There is no game in that: it is empty, or all comment."),
  foreign: t("That file is not an export of games."),
  damaged: t("That export is damaged or cut short."),
  newer: t("That export is from a newer version of the game. Reload the page to update it."),
  tooLarge: t("That file is too large (over 256 MiB)."),
  notStored: t(
    "The import stopped, because this browser's storage is full or off. Keep the file: importing it again adds what is missing.",
  ),
});

/** The tab that shows what a position stands for. */
export function whatIfName(isWave: boolean): string {
  return isWave
    ? t("Measure|the tab with the wave game's experiment; very short")
    : t("What if|the tab that shows the ways for the marks to land; very short");
}
