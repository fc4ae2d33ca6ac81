// What a room's host and its members say. Each message holds all that its author has to say to that
// reader, so a lost or late one does no harm once a later one arrives.

import * as v from "valibot";
import { BotLevel, Count, Id, Side } from "../model/storage/schemas";

export const MAX_MEMBERS = 100;
/** A member is told of so many of the best. */
export const LEADERS = 5;
/** A message has room for a position's record of this length. */
export const MAX_RECORD = 1000;
/** How many of their latest experiments a member's message holds. */
export const TRIALS_SENT = 3;
/** A trial with a longer record would crowd the others out of a message. */
export const MAX_TRIAL_RECORD = 200;
const MAX_MEASUREMENTS = 10_000;

const Name = v.pipe(v.string(), v.maxLength(100));
const Course = v.optional(v.literal("wave"));
const Actions = v.array(v.string());
/** The engine counts these in 32 bits. */
const Length = v.pipe(Count, v.maxValue(1_000_000));
const Clock = v.object({
  base: v.pipe(Count, v.maxValue(0xffff)),
  increment: v.pipe(Count, v.maxValue(0xffff)),
});

/** In the lobby, the host's word on whether visitors get in. */
export const Door = v.object({ door: v.picklist(["open", "locked", "full", "closed"]) });
/** In the lobby, a visitor's wish to get in. */
export const Knock = v.object({ knock: v.literal(true) });

/** How far a step's question has got. */
export const Stage = v.picklist(["asking", "tally", "answer"]);

/** What the host has put on every screen. */
export const Activity = v.variant("kind", [
  v.object({ kind: v.literal("none") }),
  v.object({ kind: v.literal("position"), record: v.string() }),
  v.object({ kind: v.literal("puzzle"), id: v.string() }),
  v.object({ kind: v.literal("tutorial"), course: Course }),
  v.object({
    kind: v.literal("step"),
    course: Course,
    index: Count,
    stage: Stage,
  }),
  v.object({ kind: v.literal("arena") }),
]);

/** What the host chooses for an arena. */
export const ArenaRules = v.object({
  setup: v.string(),
  clock: Clock,
  minutes: v.number(),
  /** That of the bot which plays an odd one out. */
  level: BotLevel,
});

/** While it is `finishing` nobody is paired, and the games that have begun are played out. */
export const ArenaState = v.picklist(["running", "finishing", "over"]);

/** How often each mark was found in each square, in one position. */
export const Trial = v.pipe(
  v.object({
    record: v.pipe(v.string(), v.maxLength(MAX_TRIAL_RECORD)),
    kind: v.picklist(["flip", "measure", "measureFirst"]),
    of: v.pipe(Count, v.minValue(1), v.maxValue(MAX_MEASUREMENTS)),
    counts: v.array(Count),
  }),
  v.check(({ of, counts }) => counts.every((count) => count <= of)),
);

export const MemberMessage = v.object({
  /** The name that they would like. */
  wish: v.optional(Name),
  hasLeft: v.optional(v.boolean()),
  /** Rises when they need to be told everything afresh. */
  asks: Count,
  /** Rises each time that the relays make their message wait. */
  throttled: Count,
  /** The number of the activity that `answer`, `trials` and `ready` belong to. */
  activity: Count,
  answer: v.optional(Count),
  trials: v.pipe(v.array(Trial), v.maxLength(TRIALS_SENT)),
  /** Whether they want another game. */
  ready: v.boolean(),
  /** The ID of the latest game that they have to its end. */
  finished: v.optional(Id),
  game: v.optional(v.object({ id: Id, from: Length, actions: Actions, resigns: v.boolean() })),
});

const Row = v.object({ rank: Count, name: Name, points: v.number() });

const Report = v.object({
  from: Length,
  actions: Actions,
  length: Length,
  ruling: v.optional(
    v.object({
      by: v.picklist(["time", "resignation", "forfeit", "stopped"]),
      winner: v.optional(Side),
    }),
  ),
  left: v.object({ X: Count, O: Count }),
  spent: v.pipe(v.number(), v.safeInteger()),
});

const RoomView = v.object({
  status: v.literal("in"),
  name: Name,
  /** Whether the host has chosen the name, which the member then can't change. */
  isNameFixed: v.boolean(),
  /** Rises with each activity. */
  number: Count,
  activity: Activity,
  /** What they chose when the class was last at this step. */
  answer: v.optional(Count),
  arena: v.optional(
    v.object({
      rules: ArenaRules,
      state: ArenaState,
      millisLeft: Count,
      isPaused: v.boolean(),
      leaders: v.array(Row),
      own: v.optional(Row),
      players: Count,
    }),
  ),
  /** Their latest game, until they have it to its end. */
  game: v.optional(
    v.object({
      id: Id,
      setup: v.string(),
      clock: Clock,
      side: Side,
      /** None for the bot. */
      opponent: v.optional(Name),
      isOver: v.boolean(),
      report: Report,
    }),
  ),
});

export const HostMessage = v.variant("status", [
  RoomView,
  v.object({ status: v.picklist(["removed", "closed"]) }),
]);

export type DoorState = v.InferOutput<typeof Door>["door"];
export type Activity = v.InferOutput<typeof Activity>;
export type ArenaRules = v.InferOutput<typeof ArenaRules>;
export type ArenaState = v.InferOutput<typeof ArenaState>;
export type Trial = v.InferOutput<typeof Trial>;
export type Row = v.InferOutput<typeof Row>;
export type MemberMessage = v.InferOutput<typeof MemberMessage>;
export type RoomView = v.InferOutput<typeof RoomView>;
export type HostMessage = v.InferOutput<typeof HostMessage>;
