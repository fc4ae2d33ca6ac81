// What the host's browser stores of its room, apart from the games.

import * as v from "valibot";
import { Count } from "../model/storage/schemas";
import { newKey, publicKeyOf, randomHex } from "../platform/nostr/keys";
import { checkedRelays } from "../seats/live/invitation";
import { Key } from "../seats/live/message";
import { RoomInvitation } from "./invitation";
import { Activity, ArenaRules, ArenaState, Stage, Trial } from "./messages";
import { withResults } from "./trials";

const Member = v.object({
  key: Key,
  /** One who has left keeps their points. One who was removed is shown nowhere. */
  status: v.picklist(["in", "left", "removed"]),
  name: v.string(),
  /** The latest name that they asked for. */
  wish: v.optional(v.string()),
  isNameFixed: v.boolean(),
  /** How often they have said that a relay made them wait. */
  throttled: Count,
  /** These two belong to the current activity. */
  answer: v.optional(Count),
  trials: v.array(Trial),
  /** What they did at each step of a lesson, until the class last left it. */
  steps: v.record(v.string(), v.object({ answer: v.optional(Count), trials: v.array(Trial) })),
});

const Arena = v.object({
  rules: ArenaRules,
  state: ArenaState,
  /** In the arena's time. */
  ends: v.number(),
  /** Once it is over, how many people had come to the room. Later ones are not in its standings. */
  arrivals: v.optional(Count),
});

export const HostState = v.object({
  invitation: RoomInvitation,
  /** The private key that signs the host's word. */
  key: Key,
  isLocked: v.boolean(),
  /** In the order in which they came. */
  members: v.array(Member),
  /** Rises with each activity. */
  number: Count,
  activity: Activity,
  /** How far each step had got when the class left it. */
  stages: v.record(v.string(), Stage),
  arenas: v.array(Arena),
});

export type Member = v.InferOutput<typeof Member>;
export type Arena = v.InferOutput<typeof Arena>;
export type HostState = v.InferOutput<typeof HostState>;

/** A relay that won't do throws. */
export function newRoom(relays: readonly string[]): HostState {
  const key = newKey();
  return {
    invitation: { secret: randomHex(16), host: publicKeyOf(key), relays: checkedRelays(relays) },
    key,
    isLocked: false,
    members: [],
    number: 0,
    activity: { kind: "none" },
    stages: {},
    arenas: [],
  };
}

/** Names a step of a lesson. Nothing is kept of any other activity once it is left. */
export function stepName(activity: Activity): string {
  return activity.kind === "step" ? `${activity.course ?? "goff"} ${activity.index}` : "";
}

/** The room at another activity. A step that it comes back to is as it was left. */
export function withActivity(state: HostState, activity: Activity): HostState {
  const [left, next] = [stepName(state.activity), stepName(activity)];
  const members = state.members.map(({ answer, trials, ...member }) => {
    const done = { answer, trials: trials.reduce(withResults, member.steps[left]?.trials ?? []) };
    const steps = left ? { ...member.steps, [left]: done } : member.steps;
    return { ...member, steps, answer: steps[next]?.answer, trials: [] };
  });
  const stages = {
    ...state.stages,
    ...("stage" in state.activity && { [left]: state.activity.stage }),
  };
  const resumed =
    "stage" in activity ? { ...activity, stage: stages[next] ?? activity.stage } : activity;
  return { ...state, number: state.number + 1, activity: resumed, members, stages };
}
