import { batch, computed, signal } from "@preact/signals";
import { drawChance, type GameModel, type Player, type Seat } from "../generated/engine";
import { type Game, isByLink, isCalledOff, isDistant, isInArena, type NodeId, ROOT } from "./game";
import type { Profile } from "./profile";
import { HERE, isFriends, ownSide, rivalOf } from "./seats";

/**
 * The open game, and the position in it that is on show. Playing moves the game's head, which is
 * where it stands. Looking back moves only this cursor.
 */
export class Cursor {
  readonly game;
  /** The position being looked at, unless that is the head. */
  private readonly lookedAt = signal<NodeId | undefined>(undefined);
  /** Where the latest action led, if it was played in a variation. */
  private readonly tried = signal<NodeId | undefined>(undefined);
  /** The head as this tab left it. */
  private readonly ownHead;

  readonly summary = computed(() => this.game.value.summary.value);
  readonly head = computed(() => this.game.value.head.value);
  readonly shown = computed(() => this.orHead(this.lookedAt.value));
  /** The end of the line being played: the head, or a variation that is being tried. */
  readonly played = computed(() => this.orHead(this.tried.value));
  readonly shownPath = computed(() => this.model.record(this.shown.value));
  readonly playedPath = computed(() => this.model.record(this.played.value));
  /** The number of actions that lead to the position on show. */
  readonly depth = computed(() => this.model.depth(this.shown.value));
  readonly atHead = computed(() => this.shown.value === this.head.value);
  readonly inVariation = computed(
    () => !this.model.continues(this.model.endOf(ROOT), this.shown.value),
  );
  /** Whether the latest move came from another tab, or from a friend. */
  readonly following = computed(() => this.head.value !== this.ownHead.value);

  /** Counts the changes that have been made in this tab. */
  readonly changes = signal(0);
  /** Whether the open game is live, and no relay carries it. */
  readonly stranded = signal(false);
  /** What to send the friend, in a game by links or in one that no relay carries. */
  readonly link = computed(() => {
    const { model } = this;
    return this.stranded.value && model.live()?.owesLink ? model.turnLink() : model.linkToSend();
  });
  /** Whether the friend will hear nothing until that link is sent. */
  readonly unsent = computed(() => {
    const { unsent, live, played } = this.summary.value;
    const isStuck = () =>
      this.model.live()?.delivery === "unsent" || (live?.inviting && played === 0);
    return unsent || !!(live && this.link.value && isStuck());
  });

  constructor(
    private readonly profile: Profile,
    game: Game,
  ) {
    this.game = signal(game);
    this.ownHead = signal(game.head.peek());
    // If the game catches up with the position on show, the cursor follows it from then on.
    this.head.subscribe((head) => head === this.lookedAt.peek() && this.moveTo(head));
  }

  get model(): GameModel {
    return this.game.value.model;
  }

  /** Opens a game, at its head unless told. */
  open(game: Game, node = game.head.peek()): void {
    batch(() => {
      this.game.value = game;
      this.ownHead.value = game.head.peek();
      this.moveTo(node, true);
      this.prepareCoin(game);
    });
  }

  /** Who may take a side's action in the position on show, if anyone. */
  seatOf(side: Player): Seat | undefined {
    const [game, atHead] = [this.summary.value, this.atHead.value];
    const pastTheEnd = this.model.continues(this.shown.value, this.head.value);
    const closed = isCalledOff(game) || game.live || !atHead;
    if (game.result && pastTheEnd && closed) return undefined;
    if (game.live?.paused && atHead) return undefined;
    // Once the game is over, a friend's moves may be tried out too.
    return game.result && isFriends(game.seats[side]) && !atHead ? HERE : game.seats[side];
  }

  look(node: NodeId): void {
    if (this.model.has(node)) this.moveTo(node);
  }

  /** Looks so many actions on or back. Going on stops at the head first. */
  step(by: number): void {
    const { model } = this;
    const end = this.isBeforeHead() ? this.head.value : model.endOf(this.shown.value);
    this.look(model.nodeAt(end, this.depth.value + by));
  }

  /** Plays an action in the position on show. Anywhere but at the head, that makes a variation. */
  play(action: string): void {
    const from = this.shown.value;
    batch(() => {
      const node = this.change((model) => model.play(from, action));
      this.moveTo(node, true);
    });
  }

  /** The flip on show, if two distant friends settle it together. */
  readonly flip = computed(() => (this.atHead.value ? this.model.flip() : undefined));

  /** What chance picks in the position on show: the same as before, if it has picked here. */
  fall(): string {
    const flip = this.flip.value;
    if (flip?.kind === "ready") return flip.action;
    const known = this.model.next(this.shown.value)?.action;
    return known ?? drawChance(this.shownPath.value, this.game.value.id + this.profile.coinSeed());
  }

  /** Where Undo goes: back to before the last decision that a person made. */
  private readonly undoTarget = computed(() => {
    const [{ model }, game] = [this, this.summary.value];
    let node = model.node(this.shown.value);
    if (isInArena(game) && this.movesHead()) return undefined;
    if (isDistant(game) && this.movesHead()) {
      // Against a friend, only one's own decision can be undone, and only until it is sent.
      const isOwn = node?.player === ownSide(game.seats) && !node.byChance;
      return node && isOwn && model.canMoveHead(node.parent) ? node.parent : undefined;
    }
    while (node && !this.isPersons(node)) node = model.node(node.parent);
    return node?.parent;
  });

  /** Where Redo goes: on to just before the next such decision, or to the head if that is nearer. */
  private readonly redoTarget = computed(() => {
    const [{ model }, { result, live }] = [this, this.summary.value];
    if ((result || live) && this.atHead.value) return undefined;
    let node = model.next(this.shown.value);
    while (node && node.id !== this.head.value) {
      const next = model.next(node.id);
      if (!next || this.isPersons(next)) break;
      node = next;
    }
    return node?.id;
  });

  readonly canUndo = computed(() => this.undoTarget.value !== undefined);
  readonly canRedo = computed(() => this.redoTarget.value !== undefined);

  /** Takes back a turn. Away from the head, or in a finished game, it only looks back. */
  undo(): void {
    this.goTo(this.undoTarget.value);
  }

  redo(): void {
    this.goTo(this.redoTarget.value);
  }

  /** Whether the game may go on from the position on show. Against a friend, never from an earlier one. */
  readonly canPlayOn = computed(
    () =>
      !this.atHead.value &&
      this.model.canMoveHead(this.shown.value) &&
      !(isByLink(this.summary.value) && this.isBeforeHead()),
  );

  /** Makes the position on show the one where the game stands. */
  playOn(): void {
    if (this.canPlayOn.value) this.moveHead(this.shown.value);
  }

  /** Makes the variation on show, to its end, the main line. */
  promote(): void {
    if (this.canPlayOn.value) this.moveHead(this.model.endOf(this.shown.value));
  }

  /** Deletes the innermost variation on show. Returns a function that brings it back. */
  deleteVariation(): (() => void) | undefined {
    const [{ model }, game] = [this, this.game.value];
    let node = model.node(this.shown.value);
    while (node && !node.opensVariation) node = model.node(node.parent);
    if (!node) return undefined;
    const [{ id, parent }, before] = [node, model.treeRecord()];
    batch(() => {
      this.change((model) => model.deletePath(id));
      this.moveTo(parent);
    });
    return () => this.profile.games.update(game, (model) => model.addPaths(before));
  }

  /** Who would resign: the person here, or of two, the one to act. */
  readonly resigner = computed(() => {
    const { seats, turn } = this.summary.value;
    return rivalOf(seats).kind === "here" ? turn : ownSide(seats);
  });

  resign(): void {
    const loser = this.resigner.value;
    batch(() => {
      this.change((model) => model.resign(loser));
      this.moveTo(this.head.value);
    });
  }

  /** Changes the open game and stores it. It is then the one that the next visit opens. */
  change<T>(edit: (model: GameModel) => T): T {
    const game = this.game.value;
    return batch(() => {
      const outcome = this.profile.games.update(game, edit);
      this.prepareCoin(game);
      this.ownHead.value = game.head.value;
      this.changes.value = this.changes.peek() + 1;
      this.profile.noteLatest(game);
      return outcome;
    });
  }

  private prepareCoin(game: Game): void {
    if (game.status.peek() !== "kept" || !isDistant(game.summary.peek())) return;
    this.profile.games.update(game, (model) => model.prepareCoin(this.profile.coinSeed()));
  }

  private movesHead(): boolean {
    return this.atHead.value && !this.summary.value.result;
  }

  private isBeforeHead(): boolean {
    return !this.atHead.value && this.model.continues(this.head.value, this.shown.value);
  }

  private goTo(node: NodeId | undefined): void {
    if (node === undefined) return;
    if (this.movesHead()) this.moveHead(node);
    else this.moveTo(node);
  }

  private moveHead(node: NodeId): void {
    batch(() => {
      this.change((model) => model.moveHead(node));
      this.moveTo(node);
    });
  }

  private moveTo(node: NodeId, byAction = false): void {
    const away = node === this.head.peek() ? undefined : node;
    batch(() => {
      this.lookedAt.value = away;
      if (byAction || away === undefined) this.tried.value = away;
    });
  }

  private isPersons({ player, byChance }: { player: Player; byChance: boolean }): boolean {
    return !byChance && this.summary.value.seats[player].kind !== "bot";
  }

  private orHead(node: NodeId | undefined): NodeId {
    return node !== undefined && this.model.has(node) ? node : this.head.value;
  }
}
