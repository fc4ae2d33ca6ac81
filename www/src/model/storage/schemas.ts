// What the page keeps in `localStorage`. Games are in IndexedDB, in a form that the engine defines.
// Whatever a release has stored must open in every later one, so a change of meaning needs a new
// version, a migration and a fixture in `tests/data`.

import * as v from "valibot";

/** A value that has had the same form since version 2 has kept its key. */
export const KEYS = {
  /** The ID of the game to open on the next visit. */
  latest: "qttt.v2.latest",
  settings: "qttt.v2.settings",
  puzzles: "qttt.v2.puzzles",
  scoreboard: "qttt.v2.scoreboard",
  /** With a game's ID and a loop, it settles how the coin falls on this device. */
  coin: "qttt.v2.coin",
  /** Which of version 1's texts have been migrated. */
  migrated: "qttt.v2.migrated",
  puzzleLog: "qttt.v3.puzzles",
  /** What reviews have found of the latest games. It can all be worked out again. */
  accuracies: "qttt.v3.accuracies",
  /** Followed by a random name: a game that was still being written when its tab closed. */
  unsaved: "qttt.v3.unsaved.",
  /** Followed by a role and a name: the room that this browser hosts, and the one that it is in. */
  room: "qttt.v3.room.",
};

export const FIRST_BOARD = "quantum 3x3 k3:";
export const BOT_LEVELS = ["easy", "normal", "hard", "best"] as const;

export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
export const Side = v.picklist(["X", "O"]);
export const BotLevel = v.picklist(BOT_LEVELS);
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Points = v.pipe(
  v.number(),
  v.check((points) => points >= 0 && Number.isSafeInteger(points * 2)),
);
/** Milliseconds since 1970, as far as `Date` goes. */
const Time = v.pipe(Count, v.maxValue(8.64e15));

// A loose object keeps the fields that a later release adds.
export const Settings = v.looseObject({
  sound: v.fallback(v.boolean(), false),
  turnSound: v.fallback(v.boolean(), true),
  /** For live games. */
  name: v.fallback(v.string(), ""),
  showValues: v.fallback(v.boolean(), false),
  /** With none, the page follows the browser. */
  language: v.fallback(v.optional(v.string()), undefined),
  showOdds: v.fallback(v.boolean(), false),
  theme: v.fallback(v.picklist(["neon", "light"]), "neon"),
  tutorialOffered: v.fallback(v.boolean(), false),
  panel: v.fallback(v.picklist(["lesson", "analysis", "classical", "puzzles"]), "lesson"),
  // The latest choice of a new game. It starts as the bot, since most first visitors are alone.
  setup: v.fallback(v.string(), FIRST_BOARD),
  opponent: v.fallback(v.picklist(["here", "bot"]), "bot"),
  side: v.fallback(Side, "X"),
  level: v.fallback(BotLevel, "easy"),
});

/** Their IDs. */
export const SolvedPuzzles = v.array(v.string());

export const PuzzleLog = v.looseObject({
  /** By puzzle, when it was first tried, and the score from 0 to 1. */
  tries: v.record(v.string(), v.object({ at: Time, score: v.pipe(Points, v.maxValue(1)) })),
  /** The days on which that day's puzzle was solved, counted from 1970. */
  days: v.array(Count),
});

export const Accuracies = v.fallback(
  v.record(v.string(), v.object({ decisions: Count, mistakes: Count })),
  {},
);

/** `first` is the person's points. Of two here, it is those of the one who begins a match as X. */
export const Tally = v.object({ first: Points, second: Points, draws: Points });

export const Scoreboard = v.looseObject({
  /** When it was last reset. Only what came later counts. */
  since: Time,
  /** The totals of version 1, which kept no finished games, by where they came from. */
  balances: v.record(Id, v.object({ at: Time, here: Tally, bot: Tally })),
});

export type Settings = v.InferOutput<typeof Settings>;
export type PuzzleLog = v.InferOutput<typeof PuzzleLog>;
export type Accuracies = v.InferOutput<typeof Accuracies>;
export type Tally = v.InferOutput<typeof Tally>;
export type Scoreboard = v.InferOutput<typeof Scoreboard>;

/** A value, if it has the shape of `schema`. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
  const parsed = v.safeParse(schema, value);
  return parsed.success ? parsed.output : undefined;
}

/** What a text holds, if it is JSON and has the shape of `schema`. */
export function parseJson<T>(
  schema: v.GenericSchema<unknown, T>,
  text: string | null,
): T | undefined {
  try {
    return parse(schema, JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}
