import * as v from "valibot";
import type { Platform } from "../platform/ports";
import { Archive } from "./archive";
import { Id, KEYS, Scoreboard, Settings, SolvedPuzzles } from "./stored/format";
import { Shelf } from "./stored/shelf";
import { Slot } from "./stored/slot";
import { Tiers } from "./stored/tiers";
import { migrateVersion1 } from "./stored/version1";

/** The games in the quick store may fill this much, which a browser reads in about 2 ms. */
const QUICK_CHARACTERS = 100_000;
/** Roughly, apart from its tree. */
const CHARACTERS_A_GAME = 300;

/** All that the browser keeps for the person, and that their tabs share. */
export class Profile {
  readonly tiers: Tiers;
  readonly shelf: Shelf;
  readonly archive: Archive;
  readonly latest: Slot<string>;
  readonly settings: Slot<Settings>;
  readonly solvedPuzzles: Slot<string[]>;
  readonly scoreboard: Slot<Scoreboard>;
  readonly now: () => number;

  constructor(private readonly platform: Platform) {
    this.now = platform.now;
    this.tiers = new Tiers(platform);
    this.shelf = new Shelf(this.tiers);
    this.archive = new Archive(this.shelf, platform.later);
    this.latest = new Slot(this.shelf, KEYS.latest, Id, "none");
    this.settings = new Slot(this.shelf, KEYS.settings, Settings, v.parse(Settings, {}));
    this.solvedPuzzles = new Slot(this.shelf, KEYS.puzzles, SolvedPuzzles, []);
    this.scoreboard = new Slot(this.shelf, KEYS.scoreboard, Scoreboard, { since: 0, balances: {} });
    migrateVersion1(this);
    platform.later(() => this.tiers.open(() => this.archive.readByDegrees(() => this.tidy())));
  }

  /** Moves the older games to the attic, once they would slow a start. */
  tidy(): void {
    const quick = this.archive.games.value
      .filter(({ id }) => id !== this.latest.value && this.tiers.isQuick(KEYS.game + id))
      .sort((a, b) => b.changed - a.changed);
    let characters = 0;
    const older = quick.filter(({ tree }) => {
      characters += CHARACTERS_A_GAME + tree.length;
      return characters > QUICK_CHARACTERS / 2;
    });
    if (characters <= QUICK_CHARACTERS) return;
    const keys = older.map(({ id }) => KEYS.game + id);
    this.tiers.retire(keys, () => {
      // An import may have brought more than the quick store could take.
      this.shelf.offerAgain();
      this.tidy();
    });
  }

  set(change: Partial<Settings>): void {
    this.settings.update((settings) => ({ ...settings, ...change }));
  }

  /** A secret of this browser's, so that a friend can't foresee a flip and two tabs agree on it. */
  coinSeed(): string {
    const seed = this.shelf.get(KEYS.coin) ?? this.platform.newId();
    this.shelf.set(KEYS.coin, seed);
    return seed;
  }

  addSolved(ids: readonly string[]): void {
    this.solvedPuzzles.update((solved) => [...new Set([...solved, ...ids])]);
  }

  /** Starts the scoreboard again from nothing. Returns a function that undoes that. */
  resetScoreboard(): () => void {
    const countSince = (since: number) => this.scoreboard.update((board) => ({ ...board, since }));
    const before = this.scoreboard.value.since;
    countSince(this.now());
    return () => countSince(before);
  }
}
