import { batch, computed, signal } from "@preact/signals";
import { flipCoin, type Player } from "../generated/engine";
import {
  headOf,
  isByLink,
  isCalledOff,
  isDistant,
  isSame,
  withEnding,
  withHead,
  withLines,
  withoutLine,
} from "./game";
import { cut, extended, type Line, lengthOf, startsWith } from "./line";
import { turnFragment } from "./link";
import { Outline, type TreeNode } from "./outline";
import type { Profile } from "./profile";
import { HERE, isFriends, ownSide, rivalOf } from "./seats";
import type { Game, Seat } from "./stored/format";

/** The game on the table, and the position being looked at. Play moves the head; looking does not. */
export class Cursor {
  readonly game;
  /** Whether the latest change was made in another tab. */
  readonly following = signal(false);
  private readonly away = signal<Line | undefined>(undefined);
  /** Where the latest action led, if that was not the head. */
  private readonly tried = signal<Line | undefined>(undefined);

  readonly outline = computed(() => Outline.of(this.game.value.tree));
  readonly head = computed(() => cut(this.outline.value.mainLine, this.game.value.head));
  readonly shown = computed(() => this.inTree(this.away.value) ?? this.head.value);
  /** The line being played: the game itself, or a variation that is being tried. */
  readonly played = computed(() => this.inTree(this.tried.value) ?? this.head.value);
  readonly atHead = computed(() => this.shown.value === this.head.value);
  readonly inVariation = computed(() => !startsWith(this.outline.value.mainLine, this.shown.value));

  constructor(
    private readonly profile: Profile,
    game: Game,
  ) {
    this.game = signal(game);
    profile.archive.watch((id) => {
      if (id === undefined || id === this.game.value.id) this.catchUp();
    });
  }

  /** Puts a game on the table, at its head unless told. */
  open(game: Game, line?: Line): void {
    batch(() => {
      this.game.value = game;
      this.following.value = false;
      this.moveTo(line ?? headOf(game), true);
    });
  }

  /** Takes over what another tab, or a friend's move, has stored. */
  catchUp(): void {
    const stored = this.profile.archive.get(this.game.value.id);
    if (!stored || isSame(stored, this.game.value)) return;
    batch(() => {
      this.game.value = stored;
      this.following.value = true;
      this.moveTo(this.shown.value);
    });
  }

  /** Who may take a side's action in the position on show, if anyone. */
  seatOf(side: Player): Seat | undefined {
    const game = this.game.value;
    const pastTheEnd = !this.inVariation.value && startsWith(this.shown.value, this.head.value);
    const closed = isCalledOff(game) || game.live || !this.atHead.value;
    if (game.result && pastTheEnd && closed) return undefined;
    if (game.live?.paused && this.atHead.value) return undefined;
    // Once the game is over, a friend's moves may be tried out too.
    const free = game.result && isFriends(game.seats[side]) && !this.atHead.value;
    return free ? HERE : game.seats[side];
  }

  look(line: Line): void {
    if (this.outline.value.has(line)) this.moveTo(line);
  }

  /** Looks so many actions on or back. Going on stops at the head first. */
  step(by: number): void {
    const [shown, head] = [this.shown.value, this.head.value];
    const end = startsWith(head, shown) && shown !== head ? head : this.outline.value.endOf(shown);
    this.look(cut(end, Math.max(0, lengthOf(shown) + by)));
  }

  /** Plays an action in the position on show. Anywhere but at the head, that makes a variation. */
  play(action: string): void {
    const from = this.shown.value;
    const line = extended(from, [action]);
    batch(() => {
      this.change((game, now) =>
        from === headOf(game) && !isCalledOff(game) && !game.live?.paused
          ? withHead(game, line, now)
          : withLines(game, line),
      );
      this.moveTo(this.inTree(line) ?? from, true);
    });
  }

  /** How the coin falls on the loop on show: as it fell before, if it has. */
  fall(): string {
    const [shown, { id }] = [this.shown.value, this.game.value];
    const known = this.outline.value.continuations(shown)[0];
    return known?.action ?? flipCoin(shown, id + this.profile.coinSeed());
  }

  /** Adds the lines of a record or a tree as variations, and stays where it is. */
  addLines(text: string): void {
    this.change((game) => withLines(game, text));
  }

  /** Where Undo goes: back to the last decision that a person made. */
  private readonly undoTarget = computed(() => {
    const [game, shown] = [this.game.value, this.shown.value];
    const path = this.outline.value.path(shown);
    // What a friend has played or been sent stands.
    const last = path.at(-1);
    const own = game.unsent && last?.player === ownSide(game.seats) && !last.flipped;
    if (isDistant(game) && !own && this.movesHead()) return undefined;
    const index = path.findLastIndex((node) => this.isPersons(node));
    return index < 0 ? undefined : cut(shown, index);
  });

  /** Where Redo goes: on to the next one. */
  private readonly redoTarget = computed(() => {
    const [shown, head] = [this.shown.value, this.head.value];
    const { result, live } = this.game.value;
    const ahead = this.outline.value.after(shown);
    if (ahead.length === 0 || ((result || live) && this.atHead.value)) return undefined;
    const decision = ahead.findIndex((node, index) => index > 0 && this.isPersons(node));
    const actions = ahead.slice(0, decision < 0 ? undefined : decision).map((node) => node.action);
    const target = extended(shown, actions);
    return shown !== head && startsWith(head, shown) && startsWith(target, head) ? head : target;
  });

  readonly canUndo = computed(() => this.undoTarget.value !== undefined);
  readonly canRedo = computed(() => this.redoTarget.value !== undefined);

  /** Takes back a turn. Away from the head, or in a finished game, it only looks back. */
  undo(): void {
    this.catchUp();
    this.goTo(this.undoTarget.value);
  }

  redo(): void {
    this.catchUp();
    this.goTo(this.redoTarget.value);
  }

  /** Whether the game may go on from the position on show. Against a friend, never from an earlier one. */
  readonly canPlayOn = computed(() => {
    const game = this.game.value;
    return (
      !game.result &&
      !game.live &&
      !this.atHead.value &&
      !(isByLink(game) && startsWith(this.head.value, this.shown.value))
    );
  });

  /** Makes the position on show the one where the game stands. */
  playOn(): void {
    this.catchUp();
    if (this.canPlayOn.value) this.moveHead(this.shown.value);
  }

  /** Makes the variation on show, to its end, the main line. */
  promote(): void {
    this.catchUp();
    if (this.canPlayOn.value) this.moveHead(this.outline.value.endOf(this.shown.value));
  }

  /** Deletes the innermost variation on show. Returns the tree as it was. */
  deleteVariation(): string | undefined {
    this.catchUp();
    const [shown, { tree }] = [this.shown.value, this.game.value];
    const start = this.outline.value.path(shown).findLastIndex((node) => node.opensVariation);
    if (start < 0) return undefined;
    batch(() => {
      this.change((game) => withoutLine(game, cut(shown, start + 1)));
      this.moveTo(cut(shown, start));
    });
    return tree;
  }

  /** Who would resign: the person here, or of two, the one to act. */
  readonly resigner = computed(() => {
    const { seats, turn } = this.game.value;
    return rivalOf(seats).kind === "here" ? turn : ownSide(seats);
  });

  resign(): void {
    const loser = this.resigner.value;
    batch(() => {
      this.change((game, now) =>
        game.result ? game : { ...withEnding(game, loser, now), unsent: isByLink(game) },
      );
      this.moveTo(this.head.value);
    });
  }

  /** Notes that a friend has been sent a link, unless the game has moved on since. */
  markSent(fragment: string): void {
    this.change((game) => (turnFragment(game) === fragment ? { ...game, unsent: false } : game));
  }

  /** Changes the game as it is stored now, and stores it. */
  change(edit: (game: Game, now: number) => Game): void {
    const { archive, latest, now } = this.profile;
    const before = archive.get(this.game.value.id) ?? this.game.value;
    const game = edit(before, now());
    batch(() => {
      this.game.value = game;
      this.following.value = false;
      if (isSame(game, before)) return;
      archive.put(game);
      latest.update(() => game.id);
    });
  }

  private movesHead(): boolean {
    return this.atHead.value && !this.game.value.result;
  }

  private goTo(line: Line | undefined): void {
    if (line === undefined) return;
    if (this.movesHead()) this.moveHead(line);
    else this.moveTo(line);
  }

  private moveHead(line: Line): void {
    batch(() => {
      this.change((game, now) => withHead(game, line, now));
      this.moveTo(line);
    });
  }

  private moveTo(line: Line, byAction = false): void {
    const away = line === this.head.value ? undefined : line;
    batch(() => {
      this.away.value = away;
      if (byAction || away === undefined) this.tried.value = away;
    });
  }

  private isPersons({ player, flipped }: TreeNode): boolean {
    return !flipped && this.game.value.seats[player].kind !== "bot";
  }

  private inTree(line: Line | undefined): Line | undefined {
    return line !== undefined && this.outline.value.has(line) ? line : undefined;
  }
}
