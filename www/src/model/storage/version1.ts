// Version 1 kept one text, with totals in place of finished games. The text is left where it is, and
// another key notes that it has been migrated.

import * as v from "valibot";
import { readRecord } from "../../generated/engine";
import type { TextStore } from "../../platform/ports";
import { Game, ROOT } from "../game";
import { checksum } from "../link";
import { cut } from "../path";
import type { Profile } from "../profile";
import { playersFor, type Seating } from "../seats";
import { addCopies, type Database } from "./database";
import { BotLevel, Count, KEYS, parse, parseJson, Side, Tally } from "./schemas";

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

interface SavedText {
  key: string;
  /** The text's checksum, which names its games and its totals. */
  origin: string;
  saved: v.InferOutput<typeof Saved>;
}

/** The texts that have yet to be migrated. Version 1 went on to `qttt.2` if it could not read `qttt`. */
export function version1Texts(store: TextStore): SavedText[] {
  const [texts, done]: [SavedText[], object] = [[], migratedKeys(store)];
  for (let slot = 1; ; slot++) {
    const key = slot === 1 ? "qttt" : `qttt.${slot}`;
    const text = store.get(key);
    if (text === null) return texts;
    const saved = key in done ? undefined : parseJson(Saved, text);
    if (saved) texts.push({ key, origin: checksum(text), saved });
  }
}

export async function migrateVersion1(database: Database, store: TextStore, profile: Profile) {
  for (const { key, origin, saved } of version1Texts(store)) {
    const now = profile.now();
    const games = saved.unfinished.map((each, rank) => gameOf(each, origin, now - rank));
    const begun = games.flatMap((game) => (game?.model.next(ROOT) ? game.json.value : []));
    await addCopies(database, begun, false);

    profile.addSolved(saved.solvedPuzzles);
    const balance = { at: now, here: saved.score.friend, bot: saved.score.bot };
    profile.scoreboard.update((it) => ({ ...it, balances: { [origin]: balance, ...it.balances } }));
    const [{ seats, sound, showValues, tutorialOffered }, [latest]] = [saved, games];
    const setup = latest && { setup: latest.summary.value.setup };
    profile.set({ ...seats, ...setup, sound, showValues, tutorialOffered });
    if (latest) profile.latest.update(() => latest.id);
    if (profile.settingsRefused.value) return;
    store.set(KEYS.migrated, JSON.stringify({ ...migratedKeys(store), [key]: { origin } }));
  }
}

function migratedKeys(store: TextStore): object {
  return parseJson(v.looseObject({}), store.get(KEYS.migrated)) ?? {};
}

function gameOf(value: unknown, origin: string, now: number): Game | undefined {
  const saved = parse(SavedGame, value);
  if (!saved) return undefined;
  try {
    const { record } = readRecord(saved.record);
    const id = checksum(origin + JSON.stringify(saved));
    // A dead game is in the totals already. It is over when it is created, and so is not scored.
    const game = Game.create({
      id,
      record: cut(record, saved.played),
      ...playersFor(saved.seats),
      now,
    });
    game.change((model) => model.addPaths(record));
    return game;
  } catch {
    return undefined;
  }
}
