import { batch, computed, signal } from "@preact/signals";
import { linkIn, type Player, readTree } from "../generated/engine";
import { messageOf } from "../platform/errors";
import type { Platform } from "../platform/ports";
import { type Language, languageAmong } from "../text/language";
import { linkNews, notices } from "../text/notices";
import { Cursor } from "./cursor";
import { createGame, isByLink, isUntouched } from "./game";
import { hasChance, type Line, setupOf, startsWith } from "./line";
import { checksum, fieldsOf, isForLive, LINKED_PANELS, type Link, readLink } from "./link";
import { Profile } from "./profile";
import { receive } from "./receive";
import { type Screen, screenOf } from "./screen";
import { isWatched, otherSide, type Seating, seatingOf, seatsFor } from "./seats";
import { FIRST_BOARD, type Game } from "./stored/format";

/** Something to tell the person. It stays until it is dismissed, or they go on. */
export interface Notice {
  text: string;
  problem?: boolean;
  /** Reverses what it reports. */
  undo?(): void;
  undoLabel?: string;
  /** A refused link stays in the address, where it can be mended. */
  holdsAddress?: boolean;
}

/** Something for live play to do, once its code has loaded. */
export type Errand =
  | { kind: "link"; link: string }
  | { kind: "choose"; setup?: Line; side?: Player }
  | { kind: "rematch" };

/** Relays allow a connection about twenty subscriptions. */
const MOST_CONNECTED = 16;
/** For so long after its end, a game on the table still hears of a rematch. */
const AFTERMATH_MILLIS = 24 * 3600_000;

/** One tab: which game is on its table, and which screen it shows. */
export class Tab {
  readonly profile: Profile;
  readonly cursor: Cursor;
  /** Whether a game of an earlier visit was waiting. */
  readonly returning: boolean;
  readonly screen = signal<Screen>({ kind: "game" });
  readonly notice = signal<Notice | undefined>(undefined);
  /** The position that a link brought, whose last move the person did not see being made. */
  readonly arrived = signal<Line | undefined>(undefined);
  /** The latest position that a link brought to this tab, if it was nobody's game here. */
  readonly handout = signal<string | undefined>(undefined);
  /** Whether play has gone on from it. */
  readonly strayed = computed(() => {
    const [handout, { game, shown, played }] = [this.handout.value, this.cursor];
    if (handout === undefined) return false;
    const { record } = readTree(handout);
    const isCopy = hasChance(record) && startsWith(played.value, record);
    return (
      (isCopy || game.value.id === checksum(handout)) &&
      shown.value !== record &&
      played.value !== record
    );
  });
  /** Counts the steps that the browser's Back should undo. */
  readonly navigations = signal(0);

  /** The language in the address, which outranks the setting in this tab alone. */
  readonly linkedLanguage = signal<Language | undefined>(undefined);
  /** None, unless the browser's has been overridden. */
  readonly language = computed(
    () => this.linkedLanguage.value ?? languageAmong([this.profile.settings.value.language]),
  );

  readonly errand = signal<Errand | undefined>(undefined);

  /** The live games that need their relays. While there are none, nothing connects anywhere. */
  readonly connected = computed(() => {
    const [open, now] = [this.cursor.game.value, this.profile.now()];
    const recent = open.live && (!open.result || now < open.changed + AFTERMATH_MILLIS);
    const others = this.profile.archive.games.value
      .filter(({ id, live }) => live && now < live.listenUntil && !(recent && id === open.id))
      .sort((a, b) => b.changed - a.changed);
    return [...(recent ? [open] : []), ...others].slice(0, MOST_CONNECTED);
  });

  /** The seats of the game on the table, as a choice. */
  readonly seating = computed(() =>
    seatingOf(this.cursor.game.value.seats, this.profile.settings.value),
  );

  constructor(private readonly platform: Platform) {
    this.profile = new Profile(platform);
    const { archive, latest } = this.profile;
    const stored = archive.get(latest.value);
    const game = stored ?? this.blankGame();
    this.returning = stored !== undefined;
    latest.update(() => game.id);
    this.cursor = new Cursor(this.profile, game);
  }

  /** A game with no actions, as last chosen. It is stored once it has some. */
  blankGame(id = this.platform.newId()): Game {
    const settings = this.profile.settings.value;
    const create = (setup: Line) => createGame(id, setup, seatsFor(settings), this.profile.now());
    try {
      return create(setupOf(settings.setup));
    } catch {
      return create(FIRST_BOARD);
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
      this.notice.value = { text: notices().notChanged(messageOf(error)), problem: true };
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
      this.screen.value = screen;
      this.notice.value = undefined;
    });
  }

  /** Puts a game on the table, and shows it. */
  open(game: Game, line?: Line): void {
    batch(() => {
      this.cursor.open(game, line);
      this.arrived.value = undefined;
      this.show({ kind: "game" });
    });
  }

  /** Opens a game of the person's own, which the next visit will open too. */
  resume(game: Game): void {
    const stored = this.profile.archive.get(game.id);
    this.open(stored ?? game);
    // Stored again, it comes down from the attic, which a start does not wait for.
    if (stored) this.keep(stored);
    else this.profile.latest.update(() => game.id);
  }

  /** Opens a link or a record. A bad one throws, and changes nothing. */
  openText(text: string): void {
    const link = linkIn(text) ?? "";
    const screen = screenOf(link);
    if (isForLive(link)) this.openLive(link);
    else if (screen) this.show(screen);
    else this.openLink(readLink(text), fieldsOf(link));
  }

  /** Opens a position to be played from afresh. What was tried there before stays as a variation. */
  openHandout(text: string): void {
    this.navigate(() => {
      this.openText(text);
      const { shown, outline } = this.cursor;
      // Within one game a coin falls as it fell before, and a class wants to flip again.
      const flipped = outline.value.after(shown.value).some((node) => node.flipped);
      if (flipped) this.start(shown.value, { opponent: "here" });
      else this.cursor.playOn();
    });
  }

  returnToHandout(): void {
    if (this.handout.value !== undefined) this.openHandout(this.handout.value);
  }

  private openLive(link: string): void {
    // One that was cut short is refused here and now, like any other link.
    if (!fieldsOf(link).has("invite")) readLink(link);
    batch(() => {
      // The address has the only copy of the invitation until the game is stored.
      this.notice.value = { text: notices().openingLive, holdsAddress: true };
      this.errand.value = { kind: "link", link };
    });
  }

  private openLink(link: Link, fields: URLSearchParams): void {
    const panel = LINKED_PANELS.find((each) => each === fields.get("panel"));
    if (panel) this.profile.set({ panel });
    if (fields.has("odds")) this.profile.set({ showOdds: true });
    // An empty board is nobody's game.
    const known = link.id ? this.profile.archive.get(link.id) : undefined;
    if (link.tree === setupOf(link.tree) && !link.side && !known) {
      this.start(link.line, { opponent: "here" });
      return;
    }
    const { game, line, news, keep } = receive(link, this.profile.archive, this.profile.now());
    batch(() => {
      if (keep) this.keep(game);
      this.open(game, line);
      this.arrived.value = this.cursor.shown.value;
      if (fields.has("game") && game.id === checksum(link.tree)) this.handout.value = link.tree;
      // Unlike a letter, a link is not signed, so the person may refuse to leave the relays for it.
      const undo = known?.live && keep ? () => this.keep(known) : undefined;
      this.notice.value = news && { text: linkNews()[news], undo, undoLabel: notices().stayLive };
    });
  }

  /**
   * Starts another game: by default on the same board, with the same seats. Given a line with
   * actions, it goes on from there. A bad one throws, and changes nothing.
   */
  start(record = setupOf(this.cursor.game.value.tree), change: Partial<Seating> = {}): void {
    const { archive, now } = this.profile;
    const { opponent, side, level } = { ...this.seating.value, ...change };
    if (opponent === "live") {
      this.errand.value = { kind: "choose", setup: setupOf(record), side };
      return;
    }
    const seats = seatsFor({ opponent, side, level });
    const game = createGame(this.platform.newId(), readTree(record).record, seats, now());
    const left = archive.get(this.cursor.game.value.id);
    batch(() => {
      if (left && isUntouched(left)) archive.remove(left.id);
      const setup = setupOf(game.tree);
      this.profile.set(opponent === "link" ? { setup } : { setup, opponent, side, level });
      if (isByLink(game)) {
        // The friend knows nothing of it yet.
        this.keep({ ...game, unsent: true });
      } else if (game.head > 0) {
        // Otherwise a change of side would turn any loss to the bot into a win.
        this.keep({ ...game, scored: game.scored && opponent !== "bot" });
      }
      this.resume(game);
    });
  }

  /** Starts a game on the board and with the opponent of another, with the sides swapped. */
  rematch(game: Game): void {
    const { tree, seats } = game;
    const seating = seatingOf(seats, this.profile.settings.value);
    if (game.live) {
      this.resume(game);
      this.errand.value = { kind: isWatched(seats) ? "choose" : "rematch" };
      return;
    }
    const side = seating.opponent === "here" ? seating.side : otherSide(seating.side);
    this.start(setupOf(tree), { ...seating, side });
  }

  /** Deletes a game. Returns a function that brings it back. */
  remove(id: string): () => void {
    const { archive } = this.profile;
    const game = archive.get(id);
    const wasOpen = this.cursor.game.value.id === id;
    batch(() => {
      archive.remove(id);
      if (wasOpen) this.cursor.open(this.blankGame());
    });
    return () => {
      if (!game || archive.get(id)) return;
      archive.put(game);
      if (wasOpen && isUntouched(this.cursor.game.value)) this.cursor.open(game);
    };
  }

  private keep(game: Game): void {
    this.profile.archive.put(game);
    this.profile.latest.update(() => game.id);
  }
}
