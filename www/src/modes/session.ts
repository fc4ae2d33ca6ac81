import { computed, signal } from "@preact/signals";
import { isLiveNow } from "../model/game";
import type { Screen } from "../model/screen";
import { FIRST_BOARD } from "../model/storage/schemas";
import type { Tab } from "../model/tab";
import type { Thinker } from "../platform/worker/thinker";
import type { Activity } from "./activity";
import { Analyst } from "./analyst";
import { Demonstration } from "./demonstration";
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
  /** The tutorial, a puzzle or a second try. The game waits untouched until it is left. */
  readonly detour = signal<Activity | undefined>(undefined);
  /** The step of the teachers' lesson that is being shown to a class. */
  readonly lessonStep = signal<number | undefined>(undefined);
  readonly activity = computed<Activity>(() => this.detour.value ?? this.play);

  readonly canHint = computed(
    () =>
      this.activity.value.personToAct.value &&
      (this.detour.value !== undefined || !isLiveNow(this.tab.cursor.summary.value)),
  );

  constructor(
    private readonly thinker: Thinker,
    readonly tab: Tab,
  ) {
    const setAside = computed(() => !!this.detour.value || tab.screen.value.kind !== "game");
    this.play = new Play(thinker, tab, setAside, (action) => {
      // A move made in a position under review is a second try.
      const { moments, shown } = this.reviewer;
      const retrying = !tab.cursor.atHead.value && !!moments.value && shown.value !== undefined;
      if (retrying) this.retry().act(action);
      return retrying;
    });
    this.analyst = new Analyst(thinker, tab, this.play);
    this.reviewer = new Reviewer(thinker, tab, this.play.board);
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

  startTutorial(): void {
    this.tab.go({ kind: "tutorial", step: 0 });
  }

  /** What was learnt is tried at once. The game that waited behind the tutorial is in Games. */
  finishTutorial(): void {
    const { opponent } = this.tab.profile.settings.value;
    this.tab.navigate(() => this.tab.start(FIRST_BOARD, { opponent, side: "X" }));
  }

  hint(): void {
    const activity = this.activity.value;
    if (!this.canHint.value) return;
    const { moments, shown } = this.reviewer;
    const reviewed = activity === this.play || activity instanceof Retry;
    const known = reviewed ? moments.value?.[shown.value ?? -1]?.better : undefined;
    this.analyst.hint(activity.board, known);
  }

  /** Lets the person try again from the position on show. */
  retry(): Retry {
    const { tab } = this;
    // A variation can be promoted, so a try for a friend is not kept while the game is on.
    const forFriend =
      tab.cursor.seatOf(this.play.board.view.value.nextMark.player)?.kind === "link";
    const keep = (path: string) =>
      forFriend || tab.attempt(() => tab.cursor.change((model) => model.addPaths(path)));
    const { moments, shown } = this.reviewer;
    const [before, after] = moments.value?.slice(shown.value ?? Infinity) ?? [];
    const played = this.reviewer.actionAt(shown.value ?? -1)?.action;
    const path = tab.cursor.shownPath.value;
    const retry = new Retry(this.thinker, path, { before, played, after }, keep);
    this.enter(retry);
    return retry;
  }

  returnToGame(): void {
    if (this.detour.value instanceof Retry) this.enter(undefined);
    else this.tab.go({ kind: "game" });
  }

  private detourFor(screen: Screen): Activity | undefined {
    const { profile } = this.tab;
    if (screen.kind === "puzzle") {
      profile.set({ panel: "puzzles" });
      return new PuzzleAttempt(this.thinker, screen.puzzle, () =>
        profile.addSolved([screen.puzzle.id]),
      );
    }
    if (screen.kind !== "tutorial") return undefined;
    profile.set({ tutorialOffered: true });
    const running = this.detour.peek();
    if (!(running instanceof Tutorial)) return new Tutorial(screen.step);
    running.goTo(screen.step);
    return running;
  }

  private enter(detour: Activity | undefined): void {
    if (detour !== this.detour.peek()) this.detour.peek()?.close?.();
    this.detour.value = detour;
  }
}
