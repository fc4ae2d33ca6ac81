// Version 1 kept one text, with totals in place of finished games. The text is left where it is.

import * as v from "valibot";
import { readTree } from "../../generated/engine";
import { createGame, headOf, united } from "../game";
import { cut, setupOf, startsWith } from "../line";
import { checksum } from "../link";
import type { Profile } from "../profile";
import { type Seating, seatsFor } from "../seats";
import { BotLevel, Count, type Game, KEYS, Migrated, parsed, Side, shaped, Tally } from "./format";
import { Slot } from "./slot";

const Seats = v.pipe(
  v.object({ mode: v.picklist(["friend", "bot"]), side: Side, level: BotLevel }),
  v.transform(({ mode, side, level }) => {
    const opponent = mode === "bot" ? ("bot" as const) : ("here" as const);
    return { opponent, side, level } satisfies Seating;
  }),
);

const SavedGame = v.object({ record: v.string(), played: Count, seats: Seats });

const Saved = v.object({
  version: v.literal(1),
  seats: Seats,
  sound: v.boolean(),
  showValues: v.boolean(),
  tutorialOffered: v.boolean(),
  score: v.object({ friend: Tally, bot: Tally }),
  /** The latest first. The page opened on that one, which may have no actions yet. */
  unfinished: v.array(v.unknown()),
  solvedPuzzles: v.array(v.string()),
});

type Saved = v.InferOutput<typeof Saved>;
type Taken = v.InferOutput<typeof Migrated>[string];

/**
 * Takes over what version 1 stored. A tab or a copy of that release may still write to it, so each
 * start looks again, and takes only what is new.
 */
export function migrateVersion1(profile: Profile): void {
  const { shelf } = profile;
  const migrated = new Slot(shelf, KEYS.migrated, Migrated, {});
  // It went on to `qttt.2`, and so on, if it could not read the text before.
  for (let slot = 1; ; slot++) {
    const key = slot === 1 ? "qttt" : `qttt.${slot}`;
    const text = shelf.get(key);
    if (text === null) return;
    const [before, sum] = [migrated.value[key], checksum(text)];
    const saved = before?.checksum === sum ? undefined : parsed(Saved, text);
    if (!saved) continue;

    const taken = before ?? { origin: sum, checksum: "", games: [] };
    const games = migrate(profile, saved, taken);
    // What the browser refused to store is taken again on the next visit.
    const done = shelf.refused.peek() ? taken : { ...taken, checksum: sum, games };
    migrated.update((all) => ({ ...all, [key]: done }));
  }
}

/** Returns the IDs of all the games that have been taken from this key. */
function migrate(profile: Profile, saved: Saved, taken: Taken): string[] {
  const { archive, scoreboard } = profile;
  const now = profile.now();
  const games = saved.unfinished.map((each, rank) => gameOf(each, taken.origin, now - rank));
  const fresh = games
    .filter((game): game is Game => game !== undefined && game.tree !== setupOf(game.tree))
    .filter(({ id }) => !taken.games.includes(id));
  // A game that has left the list, and one that goes on from it, are the same game.
  const gone = taken.games.filter((id) => !games.some((game) => game?.id === id));
  const ids = new Map<Game | undefined, string>();
  for (const game of fresh) {
    const earlier = gone.map((id) => archive.get(id)).find((each) => each && isStartOf(each, game));
    const kept = earlier ? united(earlier, game) : (archive.get(game.id) ?? game);
    archive.put(kept);
    ids.set(game, kept.id);
  }

  profile.addSolved(saved.solvedPuzzles);
  scoreboard.update((board) => {
    const at = board.balances[taken.origin]?.at ?? now;
    const balance = { at, here: saved.score.friend, bot: saved.score.bot };
    return { ...board, balances: { ...board.balances, [taken.origin]: balance } };
  });

  const { seats, sound, showValues, tutorialOffered } = saved;
  const [latest] = games;
  const setup = latest && { setup: setupOf(latest.tree) };
  profile.set({ ...seats, ...setup, sound, showValues, tutorialOffered });
  if (latest) profile.latest.update(() => ids.get(latest) ?? latest.id);
  return [...taken.games, ...fresh.map(({ id }) => id)];
}

function isStartOf(earlier: Game, game: Game): boolean {
  const sameSeats = JSON.stringify(earlier.seats) === JSON.stringify(game.seats);
  return sameSeats && startsWith(headOf(game), headOf(earlier));
}

function gameOf(value: unknown, origin: string, now: number): Game | undefined {
  const saved = shaped(SavedGame, value);
  if (!saved) return undefined;
  try {
    const { record } = readTree(saved.record);
    const id = checksum(origin + JSON.stringify(saved));
    // A dead game is in the totals already, and `createGame` leaves one that is over unscored.
    const game = createGame(id, cut(record, saved.played), seatsFor(saved.seats), now);
    return { ...game, tree: record };
  } catch {
    return undefined;
  }
}
