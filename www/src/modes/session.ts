import { batch, computed, signal } from "@preact/signals";
import { type Puzzle, puzzles, type SavedGame } from "../generated/engine";
import { Analyst } from "../study/analyst";
import { PuzzleAttempt } from "../study/puzzle";
import { Retry } from "../study/retry";
import { Reviewer } from "../study/reviewer";
import { Tutorial } from "../study/tutorial";
import type { Thinker } from "../worker/thinker";
import type { Activity } from "./activity";
import { Match } from "./match";
import { Store } from "./store";

export type Panel = "lesson" | "analysis" | "classical" | "puzzles";

/** Everything in one tab: the person's match, and whatever has borrowed the board from it. */
export class Session {
  readonly store = new Store();
  readonly match: Match;
  readonly analyst: Analyst;
  readonly reviewer: Reviewer;
  readonly panel = signal<Panel>("lesson");
  /** The tutorial, a puzzle or a second try. The match waits untouched until it is left. */
  readonly detour = signal<Activity | undefined>(undefined);
  readonly activity = computed<Activity>(() => this.detour.value ?? this.match);
  /** Counts the steps that the browser's Back should undo. */
  readonly navigations = signal(0);
  private puzzleList: Puzzle[] | undefined;

  constructor(private readonly thinker: Thinker) {
    const setAside = computed(() => this.detour.value !== undefined);
    this.match = new Match(thinker, this.store, setAside, (action) => {
      // A move made while reviewing is a second try, and must not rewrite the game under review.
      const reviewing = this.reviewer.moments.value !== undefined && this.match.lookingBack.value;
      if (reviewing) this.retry().act(action);
      return reviewing;
    });
    this.analyst = new Analyst(thinker, this.match, this.store);
    this.reviewer = new Reviewer(thinker, this.match);
    const { unfinished, seats } = this.store.saved.value;
    this.match.open({ record: "", seats, ...unfinished[0], own: true });
  }

  /** Read when first wanted, since that replays every puzzle. */
  get puzzles(): Puzzle[] {
    this.puzzleList ??= puzzles();
    return this.puzzleList;
  }

  /** Opens someone's record or link for two players. A bad one throws and changes nothing. */
  openRecord(record: string): void {
    this.match.open({ record, seats: { ...this.match.seats.value, mode: "friend" }, own: false });
    this.match.closeIfAnswered();
    this.enter(undefined);
  }

  resume(game: SavedGame): void {
    this.match.open({ ...game, own: true });
    this.enter(undefined);
  }

  openPuzzle(puzzle: Puzzle): void {
    this.enter(new PuzzleAttempt(this.thinker, puzzle, this.store));
    this.panel.value = "puzzles";
  }

  /** An unknown ID throws and changes nothing. */
  openPuzzleById(id: string): void {
    const puzzle = this.puzzles.find((each) => each.id === id);
    if (!puzzle) throw new Error(`There is no puzzle "${id.slice(0, 40)}"`);
    this.openPuzzle(puzzle);
  }

  startTutorial(): void {
    this.navigate(() => this.enter(new Tutorial(0)));
    this.store.update(() => ({ tutorialOffered: true }));
  }

  /** Lets the person try again from the position that the match is showing. */
  retry(): Retry {
    const retry = new Retry(this.thinker, this.match.table.view.value.record);
    this.enter(retry);
    return retry;
  }

  /** Gives the board to a detour, or with none back to the match. */
  enter(detour: Activity | undefined): void {
    this.detour.peek()?.close?.();
    this.detour.value = detour;
    this.match.notice.value = undefined;
  }

  /** Makes a change that Back undoes. If it throws, there is nothing to undo. */
  navigate(change: () => void): void {
    batch(() => {
      change();
      this.navigations.value++;
    });
  }

  returnToMatch(): void {
    const leave = () => this.enter(undefined);
    if (this.detour.value instanceof Retry) leave();
    else this.navigate(leave);
  }
}
