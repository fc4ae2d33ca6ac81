import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Platform } from "../platform/ports";
import type { Game } from "./game";
import { openDatabase } from "./storage/database";
import { GameStore } from "./storage/game-store";
import { migrate, needsMigration } from "./storage/migration";
import {
  Accuracies,
  Id,
  KEYS,
  PuzzleLog,
  Scoreboard,
  Settings,
  SolvedPuzzles,
} from "./storage/schemas";
import { StoredValue } from "./storage/stored-value";

const NO_GAME = "none";

/** All that the browser keeps for the person, and that their tabs share. */
export class Profile {
  readonly games: GameStore;
  readonly latest: StoredValue<string>;
  readonly settings: StoredValue<Settings>;
  readonly solvedPuzzles: StoredValue<string[]>;
  readonly puzzleLog: StoredValue<PuzzleLog>;
  readonly accuracies: StoredValue<Accuracies>;
  readonly scoreboard: StoredValue<Scoreboard>;
  readonly now: () => number;
  readonly elapsed: () => number;
  private coin: string | undefined;

  /** Whether the browser refuses to keep anything but games. */
  readonly settingsRefused = computed(() =>
    [this.latest, this.settings, this.solvedPuzzles, this.puzzleLog, this.scoreboard].some(
      ({ refused }) => refused.value,
    ),
  );

  constructor(private readonly platform: Platform) {
    this.now = platform.now;
    this.elapsed = platform.elapsed;
    this.games = new GameStore(platform, async () => {
      const database = await openDatabase(platform.indexedDB());
      await migrate(database, platform, this);
      return database;
    });
    const stored = <T>(key: string, schema: v.GenericSchema<unknown, T>, initial: T) =>
      new StoredValue(platform.store, key, schema, initial, (text) => this.games.keepDamaged(text));
    this.latest = stored(KEYS.latest, Id, NO_GAME);
    this.settings = stored(KEYS.settings, Settings, v.parse(Settings, {}));
    this.solvedPuzzles = stored(KEYS.puzzles, SolvedPuzzles, []);
    this.puzzleLog = stored(KEYS.puzzleLog, PuzzleLog, { tries: {}, days: [] });
    this.accuracies = stored(KEYS.accuracies, Accuracies, {});
    this.scoreboard = stored(KEYS.scoreboard, Scoreboard, { since: 0, balances: {} });
  }

  /** The game that the person was last playing. A first visit has none, and waits for no storage. */
  async latestGame(): Promise<Game | undefined> {
    // A migration runs as the database opens, and may change which game that is.
    if (needsMigration(this.platform.store)) await this.games.find(NO_GAME);
    const found =
      this.latest.value === NO_GAME ? "absent" : await this.games.find(this.latest.value);
    return typeof found === "string" ? undefined : found;
  }

  /** Makes the next visit open this game, or if it is only a draft, a new one. */
  noteLatest(game: Game): void {
    this.latest.update(() => (game.status.peek() === "kept" ? game.id : NO_GAME));
  }

  set(change: Partial<Settings>): void {
    this.settings.update((settings) => ({ ...settings, ...change }));
  }

  /** A secret of this browser's, so that a friend can't foresee a flip and two tabs agree on it. */
  coinSeed(): string {
    const { store, newId } = this.platform;
    this.coin = store.get(KEYS.coin) ?? this.coin ?? newId() + newId();
    store.set(KEYS.coin, this.coin);
    return this.coin;
  }

  addSolved(ids: readonly string[]): void {
    this.solvedPuzzles.update((solved) => [...new Set([...solved, ...ids])]);
  }

  /** Of two tries at one puzzle, the earlier time and the lower score stand. */
  addToPuzzleLog({ tries = {}, days = [] }: Partial<PuzzleLog>): void {
    this.puzzleLog.update((log) => {
      const merged = Object.entries(tries).map(([id, { at, score }]) => {
        const known = log.tries[id] ?? { at, score };
        return [id, { at: Math.min(at, known.at), score: Math.min(score, known.score) }];
      });
      return {
        ...log,
        tries: { ...log.tries, ...Object.fromEntries(merged) },
        days: [...new Set([...log.days, ...days])],
      };
    });
  }

  /** Starts the scoreboard again from nothing. Returns a function that undoes that. */
  resetScoreboard(): () => void {
    const countSince = (since: number) => this.scoreboard.update((board) => ({ ...board, since }));
    const before = this.scoreboard.value.since;
    countSince(this.now());
    return () => countSince(before);
  }
}
