// When to pair an arena's members. `pairing.ts` says with whom.

import type { ArenaGame } from "./arena-games";
import { pair, pairWithBot, type Waiting } from "./pairing";
import type { Players, Standing } from "./standings";

/** Pairing in waves gives each member a choice of opponents. */
const WAVE_MILLIS = 2000;
/** The end of a game stays on the board for at least this long. */
export const REST_MILLIS = 5000;
/** How long someone waits for a partner before they get the bot: longer, if games may end meanwhile. */
const BOT_SECONDS = { idle: 3, busy: 12 };

export class Matchmaker {
  private sinceWave = 0;
  /** How many milliseconds each member who is ready has waited. */
  private waited = new Map<string, number>();

  /** Lets time pass. Gives the games to start among those who are `ready`, if a wave is due. */
  advance(millis: number, ready: () => Standing[], games: readonly ArenaGame[]): Players[] {
    this.sinceWave += Math.max(0, millis);
    if (this.sinceWave < WAVE_MILLIS) return [];
    const waiting = ready().map(({ key, rank }): Waiting => {
      const waited = this.waited.get(key);
      return { key, rank, seconds: waited === undefined ? 0 : (waited + this.sinceWave) / 1000 };
    });
    const pairs = pair(waiting, games);
    const isIn = (list: Players[], key: string) => list.some(({ X, O }) => X === key || O === key);
    const isBusy = pairs.length > 0 || games.some(({ result }) => !result);
    const withBots = waiting
      .filter(
        ({ key, seconds }) => !isIn(pairs, key) && seconds >= BOT_SECONDS[isBusy ? "busy" : "idle"],
      )
      .map((member) => pairWithBot(member, games));
    const started = [...pairs, ...withBots];
    const unpaired = waiting.filter(({ key }) => !isIn(started, key));
    this.waited = new Map(unpaired.map(({ key, seconds }) => [key, seconds * 1000]));
    this.sinceWave = 0;
    return started;
  }
}
