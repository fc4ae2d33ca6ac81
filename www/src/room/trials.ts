// The class's own flips and measurements, pooled beside the exact odds.

import { Game as EngineGame, type Player } from "../generated/engine";
import type { Trial } from "./messages";

/** How many experiments of one member's are kept. */
const MAX_TRIALS = 8;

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
  members: number;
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
  const pools: Pool[] = [];
  for (const { record, kind, of, counts } of trials) {
    let pool = pools.find((each) => isSameExperiment(each, { record, kind }));
    if (!pool) {
      const bars = barsOf({ record, kind }).map((bar) => ({ ...bar, count: 0 }));
      pool = { record, kind, members: 0, of: 0, bars };
      pools.push(pool);
    }
    if (counts.length !== pool.bars.length) continue;
    pool.members++;
    pool.of += of;
    for (const [at, bar] of pool.bars.entries()) bar.count += counts[at] ?? 0;
  }
  const isFlip = ({ kind }: Pool) => Number(kind === "flip");
  return pools
    .filter(({ of, bars }) => of > 0 && bars.length > 0)
    .sort((a, b) => isFlip(b) - isFlip(a) || b.members - a.members || b.of - a.of);
}
