import { computed, signal } from "@preact/signals";
import type { Puzzle } from "../generated/engine";
import { isLiveNow } from "../model/game";
import { dayAt, puzzleOfTheDay } from "../model/puzzles";
import { type Course, isAside, type Screen } from "../model/screen";
import { FIRST_BOARD } from "../model/storage/schemas";
import type { Tab } from "../model/tab";
import type { Thinker } from "../platform/worker/thinker";
import type { Activity } from "./activity";
import { Analyst } from "./analyst";
import { Demonstration } from "./demonstration";
import { Explanation } from "./explanation";
import { Play } from "./play";
import { PuzzleAttempt } from "./puzzle";
import { Retry } from "./retry";
import { Reviewer } from "./reviewer";
import { Tutorial } from "./tutorial";

/** The activities of one tab: its game, and whatever is on the board in the game's place. */
export class Session {
  readonly play: Play;
  readonly analyst: Analyst;
  readonly reviewer: Reviewer;
  readonly demonstration = new Demonstration();
  /** The tutorial, a puzzle, a second try or an explanation. The game waits untouched behind it. */
  readonly detour = signal<Activity | undefined>(undefined);
  /** The step of a lesson, while its game has the board. */
  readonly lesson = computed(() => (this.detour.value ? undefined : this.tab.lesson.value));
  readonly activity = computed<Activity>(() => this.detour.value ?? this.play);

  readonly canHint = computed(
    () =>
      this.activity.value.personToAct.value &&
      (this.detour.value !== undefined || !isLiveNow(this.tab.cursor.summary.value)),
  );

  constructor(
    readonly thinker: Thinker,
    readonly tab: Tab,
  ) {
    const setAside = computed(() => !!this.detour.value || tab.screen.value.kind !== "game");
    this.play = new Play(thinker, tab, setAside, (action) => {
      // A move made in a position under review is a second try.
      const index = this.reviewer.shown.value;
      if (tab.cursor.atHead.value || !this.reviewer.isOpen.value || index === undefined)
        return false;
      tab.go({ kind: "retry", index });
      this.detour.value?.act(action);
      return true;
    });
    this.analyst = new Analyst(thinker, tab, this.play);
    this.reviewer = new Reviewer(thinker, tab, this.play);
    tab.screen.subscribe((screen) => this.enter(this.detourFor(screen)));

    const empty = computed(() => {
      const { setup, played } = this.play.board.view.value;
      return (
        !setAside.value &&
        !tab.cursor.summary.value.live &&
        played === 0 &&
        setup.record === FIRST_BOARD
      );
    });
    empty.subscribe(() => this.demonstration.end());
    const newcomer =
      !tab.profile.settings.value.tutorialOffered && tab.cursor.game.value.status.value === "draft";
    if (newcomer && empty.value) this.demonstration.start();
  }

  startTutorial(course: Course): void {
    this.tab.go({ kind: "tutorial", course, step: 0 });
  }

  /** What was learnt is tried at once. The game that waited behind the tutorial is in Games. */
  finishTutorial(course: Course, opponent = this.tab.profile.settings.value.opponent): void {
    this.tab.navigate(() =>
      this.tab.start(course === "wave" ? "wave:" : FIRST_BOARD, { opponent, side: "X" }),
    );
  }

  hint(): void {
    const activity = this.activity.value;
    if (!this.canHint.value) return;
    const { moments, shown, isOpen } = this.reviewer;
    const reviewed =
      activity === this.play && isOpen.value ? moments.value[shown.value ?? -1] : undefined;
    const mistake = activity instanceof Retry ? activity.mistake : reviewed?.mistake;
    this.analyst.hint(activity.board, mistake?.better);
  }

  returnToGame(): void {
    if (isAside(this.tab.screen.value)) this.tab.show({ kind: "game" });
    else this.tab.go({ kind: "game" });
  }

  /** A second try at the reviewed action with that index, or what follows from it. */
  private asideAt(kind: "retry" | "explanation", index: number): Activity | undefined {
    const { tab, reviewer } = this;
    const path = tab.cursor.model.record(reviewer.nodeAt(index));
    const mistake = reviewer.moments.value[index]?.mistake;
    if (kind === "explanation") return mistake && new Explanation(path, mistake);
    // A variation can be promoted, so a try for a friend is not kept while the game is on.
    const { seats, result } = tab.cursor.summary.value;
    const player = reviewer.actionAt(index)?.player;
    const forFriend = !result && player && seats[player].kind === "link";
    const keep = (tried: string) =>
      forFriend || tab.attempt(() => tab.cursor.change((model) => model.addPaths(tried)));
    return new Retry(this.thinker, path, mistake, keep);
  }

  private attemptAt(puzzle: Puzzle): PuzzleAttempt {
    const { profile } = this.tab;
    profile.set({ panel: "puzzles" });
    // A puzzle that is begun before midnight counts for the day on which it was begun.
    const today = dayAt(profile.now());
    return new PuzzleAttempt(this.thinker, puzzle, {
      onScore: (score) => {
        // Once it has been solved, a puzzle is no test any more.
        if (profile.solvedPuzzles.value.includes(puzzle.id)) return;
        profile.addToPuzzleLog({ tries: { [puzzle.id]: { at: profile.now(), score } } });
      },
      onSolved: () => {
        profile.addSolved([puzzle.id]);
        if (puzzle === puzzleOfTheDay(today)) profile.addToPuzzleLog({ days: [today] });
      },
    });
  }

  private detourFor(screen: Screen): Activity | undefined {
    const { profile } = this.tab;
    if (screen.kind === "puzzle") return this.attemptAt(screen.puzzle);
    if ("index" in screen) return this.asideAt(screen.kind, screen.index);
    if (screen.kind !== "tutorial") return undefined;
    profile.set({ tutorialOffered: true });
    const running = this.detour.peek();
    const isRunning = running instanceof Tutorial && running.course === screen.course;
    if (!isRunning) return new Tutorial(screen.course, screen.step);
    running.goTo(screen.step);
    return running;
  }

  private enter(detour: Activity | undefined): void {
    if (detour !== this.detour.peek()) this.detour.peek()?.close?.();
    this.detour.value = detour;
  }
}
