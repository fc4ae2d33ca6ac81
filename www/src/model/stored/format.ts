// Version 2 of what the page stores. Whatever a release has stored must open in every later one, so
// a change of meaning needs a new version, a migration and a fixture in `tests/data`.

import * as v from "valibot";

export const VERSION = 2;

const PREFIX = `qttt.v${VERSION}.`;

export const KEYS = {
  /** Followed by the game's ID. */
  game: `${PREFIX}game.`,
  /** The ID of the game to open on the next visit. */
  latest: `${PREFIX}latest`,
  settings: `${PREFIX}settings`,
  puzzles: `${PREFIX}puzzles`,
  scoreboard: `${PREFIX}scoreboard`,
  /** With a game's ID and a loop, it settles how the coin falls on this device. */
  coin: `${PREFIX}coin`,
  migrated: `${PREFIX}migrated`,
  /** Present once old games have gone to the attic, and changed whenever the attic is. */
  attic: `${PREFIX}attic`,
  /** Followed by a checksum. Text that could not be read goes here before its key is used again. */
  unreadable: `${PREFIX}unreadable.`,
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
/** Starts with a canonical setup. The engine checks the rest when it is opened. */
const RecordText = v.pipe(v.string(), v.regex(/^(quantum|classic) \d+x\d+ k\d+( chance)?:/));

const Seat = v.variant("kind", [
  v.object({ kind: v.picklist(["here", "link"]) }),
  v.object({ kind: v.literal("bot"), level: BotLevel }),
  v.object({ kind: v.literal("live"), name: v.optional(v.string()) }),
]);

/** What the page must know of a live game before it loads `seats/live`, which defines the rest. */
export const LiveFacts = v.looseObject({
  /** Whether the person has asked for a takeback, and may not act until it is answered. */
  paused: v.boolean(),
  /** Whether the person has invited, and nobody has come. */
  inviting: v.boolean(),
  /** Until when it needs its relays, even if it is not on the table. */
  listenUntil: Time,
});

const Result = v.object({
  by: v.picklist(["play", "resignation", "agreement"]),
  winner: v.optional(Side),
  points: v.object({ X: Points, O: Points }),
  at: Time,
});

// Loose objects keep the fields that a later release adds.
export const Game = v.looseObject({
  id: Id,
  /** The canonical record, with variations. */
  tree: RecordText,
  /** How many actions of the main line stand. Any after them were taken back. */
  head: Count,
  /** Who acts at the head. With the result, it spares a list from replaying every game. */
  turn: Side,
  seats: v.pipe(
    v.object({ X: Seat, O: Seat }),
    v.check(
      ({ X, O }) => [X.kind, O.kind].includes("here") || (X.kind === "live" && O.kind === "live"),
    ),
  ),
  result: v.optional(Result),
  started: Time,
  changed: Time,
  tookBack: v.boolean(),
  /** False for a game that was over when it came, or that the bot joined in the middle. */
  scored: v.boolean(),
  /** Whether a friend by link has yet to be sent the game as it stands. */
  unsent: v.boolean(),
  live: v.optional(LiveFacts),
  /** The comment on an imported record, which tells who played. */
  note: v.optional(v.string()),
});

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
  // The latest choice of a new game. A visitor who is alone gets a reply.
  setup: v.fallback(RecordText, FIRST_BOARD),
  opponent: v.fallback(v.picklist(["here", "bot"]), "bot"),
  side: v.fallback(Side, "X"),
  level: v.fallback(BotLevel, "easy"),
});

/** Their IDs. */
export const SolvedPuzzles = v.array(v.string());

/** `first` is X's points between two players here, and otherwise the person's. */
export const Tally = v.object({ first: Points, second: Points, draws: Points });

export const Scoreboard = v.looseObject({
  /** When it was last reset. Only what came later counts. */
  since: Time,
  /** The totals of version 1, which kept no finished games, by where they came from. */
  balances: v.record(Id, v.object({ at: Time, here: Tally, bot: Tally })),
});

/** For each key of version 1, what has been taken from it. */
export const Migrated = v.record(
  v.string(),
  v.object({ origin: Id, checksum: v.string(), games: v.array(Id) }),
);

export type BotLevel = v.InferOutput<typeof BotLevel>;
export type Seat = v.InferOutput<typeof Seat>;
export type Result = v.InferOutput<typeof Result>;
export type Game = v.InferOutput<typeof Game>;
export type Settings = v.InferOutput<typeof Settings>;
export type Tally = v.InferOutput<typeof Tally>;
export type Scoreboard = v.InferOutput<typeof Scoreboard>;

/** What a value holds, if it has the shape of `schema`. */
export function shaped<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
  const parsed = v.safeParse(schema, value);
  return parsed.success ? parsed.output : undefined;
}

/** What a JSON text holds, if it is whole and has the shape of `schema`. */
export function parsed<T>(schema: v.GenericSchema<unknown, T>, text: string): T | undefined {
  try {
    return shaped(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
