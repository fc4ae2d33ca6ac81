import * as v from "valibot";
import type { Platform } from "../platform/ports";
import { Archive } from "./archive";
import { Id, KEYS, Scoreboard, Settings, SolvedPuzzles } from "./stored/format";
import { Shelf, Slot } from "./stored/shelf";
import { migrateVersion1 } from "./stored/version1";

/** All that the browser keeps for the person, and that their tabs share. */
export class Profile {
  readonly shelf: Shelf;
  readonly archive: Archive;
  readonly latest: Slot<string>;
  readonly settings: Slot<Settings>;
  readonly solvedPuzzles: Slot<string[]>;
  readonly scoreboard: Slot<Scoreboard>;
  readonly now: () => number;

  constructor({ store, later, now }: Platform) {
    this.now = now;
    this.shelf = new Shelf(store);
    this.archive = new Archive(this.shelf, later);
    this.latest = new Slot(this.shelf, KEYS.latest, Id, "none");
    this.settings = new Slot(this.shelf, KEYS.settings, Settings, v.parse(Settings, {}));
    this.solvedPuzzles = new Slot(this.shelf, KEYS.puzzles, SolvedPuzzles, []);
    this.scoreboard = new Slot(this.shelf, KEYS.scoreboard, Scoreboard, { since: 0, balances: {} });
    migrateVersion1(this);
  }

  set(change: Partial<Settings>): void {
    this.settings.update((settings) => ({ ...settings, ...change }));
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
