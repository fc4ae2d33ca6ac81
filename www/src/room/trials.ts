// The class's own flips and measurements, pooled beside the exact odds.

import { Game as EngineGame, type Player } from "../generated/engine";
import type { Trial } from "./messages";

/** How many experiments of one member's are kept. */
const MAX_TRIALS = 8;
/** How many of the class's are on offer. */
const MAX_POOLS = 8;

export type Experiment = Pick<Trial, "record" | "kind">;

/** A mark in a square. A trial has one count for each, in the engine's order. */
export interface Bar {
  player: Player;
  /** A wave game's marks have none. */
  subscript?: number;
  square: number;
  exact: number;
}

export interface Pool extends Experiment {
  of: number;
  bars: (Bar & { count: number })[];
}

export function isSameExperiment(a: Experiment, b: Experiment): boolean {
  return a.record === b.record && a.kind === b.kind;
}

/** What an experiment counts, and at what odds. There is nothing for one that can't be made. */
export function barsOf({ record, kind }: Experiment): Bar[] {
  let game: EngineGame | undefined;
  try {
    game = new EngineGame(record);
    const { wave, loop } = game.view();
    if (wave) {
      const { marks } = game.experiment(0, kind === "measureFirst");
      return marks.map(({ player, square, chance }) => ({ player, square, exact: chance }));
    }
    const { of, halves } = game.odds();
    return halves
      .filter(({ mark }) => kind === "measure" || mark.subscript === loop?.closing.subscript)
      .map(({ mark, square, count }) => ({ ...mark, square, exact: count / of }));
  } catch {
    return [];
  } finally {
    game?.free();
  }
}

/** What chance has picked in a position, as a trial of one. */
export function trialOfDraw(record: string, action: string): Trial {
  const outcome = action.slice(1);
  const isCoin = /^\d+$/.test(outcome);
  const experiment = { record, kind: isCoin ? "flip" : "measure" } as const;
  const counts = barsOf(experiment).map(({ player, square }) =>
    Number(isCoin ? square === Number(outcome) : outcome[square - 1] === player),
  );
  return { ...experiment, of: 1, counts };
}

/** A member's own trials with more results, the latest first. */
export function withResults(trials: readonly Trial[], more: Trial): Trial[] {
  const earlier = trials.find((trial) => isSameExperiment(trial, more));
  const counts = more.counts.map((count, at) => count + (earlier?.counts[at] ?? 0));
  const sum = { ...more, of: more.of + (earlier?.of ?? 0), counts };
  return [sum, ...trials.filter((trial) => trial !== earlier)].slice(0, MAX_TRIALS);
}

/** What the host has of a member, with their latest totals. Hearing a total again adds nothing. */
export function withTrials(known: readonly Trial[], totals: readonly Trial[]): Trial[] {
  const all = [...totals, ...known];
  return all
    .filter((trial, at) => all.findIndex((other) => isSameExperiment(trial, other)) === at)
    .slice(0, MAX_TRIALS);
}

/** One pool for each experiment. Flips come first, and then what the most members have done. */
export function pooled(trials: readonly Trial[]): Pool[] {
  const groups = new Map<string, [Trial, ...Trial[]]>();
  for (const trial of trials) {
    const name = `${trial.kind} ${trial.record}`;
    groups.set(name, [trial, ...(groups.get(name) ?? [])]);
  }
  const isFlip = ([{ kind }]: [Trial, ...Trial[]]) => Number(kind === "flip");
  return [...groups.values()]
    .sort((a, b) => isFlip(b) - isFlip(a) || b.length - a.length)
    .slice(0, MAX_POOLS)
    .map(poolOf)
    .filter(({ of, bars }) => of > 0 && bars.length > 0);
}

function poolOf(trials: [Trial, ...Trial[]]): Pool {
  const [{ record, kind }] = trials;
  const bars = barsOf({ record, kind });
  const fitting = trials.filter(({ counts }) => counts.length === bars.length);
  const sum = (part: (trial: Trial) => number) => fitting.reduce((all, it) => all + part(it), 0);
  return {
    record,
    kind,
    of: sum(({ of }) => of),
    bars: bars.map((bar, at) => ({ ...bar, count: sum(({ counts }) => counts[at] ?? 0) })),
  };
}
