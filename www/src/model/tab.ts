import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { NewGame, Player, Summary, TimeControl } from "../generated/engine";
import { messageOf } from "../platform/errors";
import type { Platform } from "../platform/ports";
import { type Language, languageAmong, type Words } from "../text/language";
import { notices } from "../text/notices";
import { Cursor } from "./cursor";
import { Game, isByLink, isLiveNow, type NodeId } from "./game";
import { isReturnOf, matchOf } from "./match";
import { type Path, setupOf } from "./path";
import { Profile } from "./profile";
import { forgetOldRooms, type RoomRole } from "./room";
import { type LessonPlace, type Screen, showsBoard } from "./screen";
import { isWatched, otherSide, playersFor, type Seating, seatingOf, TWO_PLAYERS } from "./seats";
import type { Found } from "./storage/game-store";
import { FIRST_BOARD } from "./storage/schemas";

/** Something to tell the person. It stays until it is dismissed, or they go on. */
export interface Notice {
  text: Words;
  problem?: boolean;
  /** What can be done about it. Unless its label says otherwise, that reverses what it reports. */
  action?(): void;
  actionLabel?: Words;
  /** A refused link stays in the address, where it can be mended. */
  holdsAddress?: boolean;
}

/** Something for live play to do, once its code has loaded. */
export type LiveRequest =
  | { kind: "link"; link: string }
  | { kind: "choose"; setup?: Path; side?: Player; clock?: TimeControl | undefined }
  | { kind: "rematch" };

/** A position that a plain link brought to this tab, and the latest game that began from it. */
export interface Handout {
  tree: string;
  gameId: string;
}

/** One tab: which game it has open, and which screen it shows. */
export class Tab {
  readonly profile: Profile;
  readonly cursor: Cursor;
  readonly screen = signal<Screen>({ kind: "game" });
  /** Whether the person can see the page. */
  readonly visible = signal(true);
  readonly notice = signal<Notice | undefined>(undefined);
  /** The position that a link brought, whose last move the person did not see being made. */
  readonly arrived = signal<Path | undefined>(undefined);
  readonly handout = signal<Handout | undefined>(undefined);
  /** The step of a lesson that the open game belongs to. It goes when the game does. */
  readonly lesson = signal<LessonPlace | undefined>(undefined);
  /** The person's part in the room that this tab runs, if it runs one. */
  readonly room = signal<RoomRole | undefined>(undefined);
  readonly liveRequest = signal<LiveRequest | undefined>(undefined);
  /** Counts the steps that the browser's Back should undo. */
  readonly navigations = signal(0);
  /** Counts the times that the person has gone elsewhere. What they left behind must not follow. */
  readonly departures = signal(0);

  /** The language in the address, which outranks the setting in this tab alone. */
  readonly linkedLanguage = signal<Language | undefined>(undefined);
  /** None, unless the browser's has been overridden. */
  readonly language = computed(
    () => this.linkedLanguage.value ?? languageAmong([this.profile.settings.value.language]),
  );

  /** The seats of the open game, as a choice. */
  readonly seating = computed(() =>
    seatingOf(this.cursor.summary.value, this.profile.settings.value),
  );

  /** Whether play has gone on from the position that was handed out. */
  readonly leftHandout = computed(() => {
    const game = this.cursor.game.value;
    return game.id === this.handout.value?.gameId && game.status.value === "kept";
  });

  constructor(readonly platform: Platform) {
    this.profile = new Profile(platform);
    forgetOldRooms(platform.store, platform.now());
    this.cursor = new Cursor(this.profile, this.blankGame());
    // However the open game came to be deleted, the board never shows it, and says why.
    effect(() => {
      const game = this.cursor.game.value;
      if (game.status.value !== "deleted" || !showsBoard(this.screen.value)) return;
      untracked(() => {
        this.cursor.open(this.blankGame());
        this.lesson.value = undefined;
        this.tellOfDeletion(game, () => notices().gameGone);
      });
    });
  }

  /** A draft with an ID of its own. A bad record throws. */
  newGame(record: string, rest: Omit<NewGame, "id" | "record" | "now">): Game {
    return Game.create({ id: this.platform.newId(), record, now: this.profile.now(), ...rest });
  }

  /** A draft with no actions, with the seats that were last chosen. */
  blankGame(setup = this.profile.settings.value.setup): Game {
    const players = playersFor(this.profile.settings.value);
    try {
      return this.newGame(setupOf(setup), players);
    } catch {
      return this.newGame(FIRST_BOARD, players);
    }
  }

  chooseLanguage(language: Language | undefined): void {
    batch(() => {
      this.linkedLanguage.value = undefined;
      this.profile.set({ language });
    });
  }

  later(task: () => void): void {
    this.platform.later(task);
  }

  /** Makes a change that Back undoes. If it throws, there is nothing to undo. */
  navigate(change: () => void): void {
    batch(() => {
      change();
      this.navigations.value++;
    });
  }

  /** Shows another screen, as a step that Back undoes. */
  go(screen: Screen): void {
    this.navigate(() => this.show(screen));
  }

  /** Makes a change that the engine may refuse, as it does a tree that has grown too large. */
  attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.notice.value = { text: () => notices().notChanged(messageOf(error)), problem: true };
    }
  }

  /** The same for something that the person does, which shows that they are done with the notice. */
  act(change: () => void): void {
    batch(() => {
      this.notice.value = undefined;
      this.attempt(change);
    });
  }

  show(screen: Screen): void {
    batch(() => {
      this.depart();
      this.screen.value = screen;
      this.notice.value = undefined;
    });
  }

  /** Drops whatever was asked for and has not happened yet. */
  depart(): void {
    batch(() => {
      this.departures.value = this.departures.peek() + 1;
      this.liveRequest.value = undefined;
    });
  }

  /** Puts a game on the board, and shows it. */
  open(game: Game, node?: NodeId): void {
    batch(() => {
      this.show({ kind: "game" });
      this.cursor.open(game, node);
      this.arrived.value = undefined;
      this.lesson.value = undefined;
    });
  }

  /** Opens a game of the person's own, which the next visit will open too. */
  resume(game: Game, node?: NodeId): void {
    this.open(game, node);
    this.profile.noteLatest(game);
  }

  /** Waits for a stored game, and uses it unless the person has gone elsewhere meanwhile. */
  async withStored(id: string, use: (found: Found) => void): Promise<void> {
    const departures = this.departures.peek();
    const found = await this.profile.games.find(id);
    if (departures === this.departures.peek()) use(found);
  }

  /** The same for a game in the list. If it is not to be had, the person is told. */
  withListed(id: string, use: (game: Game) => void): Promise<void> {
    return this.withStored(id, (found) => {
      if (found instanceof Game) use(found);
      else if (found === "unread")
        this.notice.value = { text: () => notices().notRead, problem: true };
    });
  }

  /** Asks live play for something. */
  request(request: LiveRequest): void {
    batch(() => {
      this.liveRequest.value = request;
      // The address has the only copy of an invitation until its game is stored.
      const opening = { text: () => notices().openingLive, holdsAddress: true };
      if (request.kind === "link") this.notice.value = opening;
    });
  }

  /** Begins another attempt at a position that is handed out. The earlier ones stay in Games. */
  openHandout(tree: string, lesson?: LessonPlace): void {
    const game = this.newGame(tree, TWO_PLAYERS);
    this.navigate(() => {
      this.open(game);
      this.handout.value = { tree, gameId: game.id };
      this.lesson.value = lesson;
    });
  }

  /**
   * Starts another game: by default on the same board, against the same opponent. Given a path with
   * actions, it goes on from there. A bad one throws, and changes nothing.
   */
  start(
    record?: Path,
    change: Partial<Seating> = {},
    after = this.cursor.summary.value,
    series = isByLink(after) && !change.opponent ? after.series : undefined,
  ): void {
    const { clock, ...seating } = { ...seatingOf(after, this.profile.settings.value), ...change };
    const { opponent, side } = seating;
    const path = record ?? after.setup;
    if (opponent === "live") {
      this.request({ kind: "choose", setup: setupOf(path), side, clock });
      return;
    }
    const isCopy = path !== setupOf(path);
    const game = this.newGame(path, {
      ...playersFor(seating),
      // Otherwise a change of side would turn any loss to the bot into a win.
      practice: isCopy && opponent === "bot",
      series,
      clock: opponent === "here" ? clock : undefined,
    });
    const [{ games }, left] = [this.profile, this.cursor.game.value];
    const { setup } = game.summary.value;
    batch(() => {
      // A lesson's step is not in Games, so Back must lead to it.
      if (this.lesson.value) this.navigations.value++;
      if (left.status.value === "kept" && left.summary.value.untouched) games.discard(left);
      this.profile.set(opponent === "link" ? { setup } : { ...seating, setup, opponent });
      this.resume(isCopy || opponent === "link" ? games.save(game, true) : game);
    });
  }

  /**
   * Starts a game on the board and against the opponent of another, with the sides swapped. After the
   * first game of a match that is the return game, and one that has been begun is taken up again.
   */
  rematch(game: Game): void {
    const summary = game.summary.value;
    if (summary.live) {
      this.resume(game);
      this.request({ kind: isWatched(summary.seats) ? "choose" : "rematch" });
      return;
    }
    const games = this.profile.games.summaries.value ?? [];
    const match = matchOf(games, summary);
    const isReturn = match !== undefined && !match.second;
    const begun = games.find((other) => !other.result && isReturnOf(summary, other));
    if (isReturn && begun) {
      void this.withListed(begun.id, (stored) => this.resume(stored));
      return;
    }
    const { opponent, side } = seatingOf(summary, this.profile.settings.value);
    const series = isReturn || opponent === "link" ? summary.series : undefined;
    this.start(undefined, { side: opponent === "here" ? side : otherSide(side) }, summary, series);
  }

  /** Deletes a game, and offers to undo that. */
  delete(game: Game): void {
    batch(() => {
      this.profile.games.delete(game);
      const news = hasSeat(game.summary.value) ? "seatDeleted" : "gameDeleted";
      this.tellOfDeletion(game, () => notices()[news]);
    });
  }

  tellOfDeletion(game: Game, text: Words): void {
    const action = () => {
      const restored = this.profile.games.save(game, true);
      if (showsBoard(this.screen.value)) this.resume(restored);
    };
    this.notice.value = { text, action };
  }

  /** Starts the scoreboard again. A second press leaves the first one's Undo in place. */
  resetScoreboard(): void {
    const text = () => notices().scoreboardReset;
    if (this.notice.value?.text() === text()) return;
    this.notice.value = { text, action: this.profile.resetScoreboard() };
  }
}

function hasSeat(game: Summary): boolean {
  return isLiveNow(game) && !!game.live && !isWatched(game.seats);
}
