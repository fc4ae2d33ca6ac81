import { computed, signal } from "@preact/signals";
import { GameModel, type NewGame, type Summary } from "../generated/engine";
import { isFriends, rivalOf } from "./seats";

/** Names a position in one game's tree. */
export type NodeId = number;

/** The empty board. */
export const ROOT: NodeId = 0;

/** A draft is a position that nobody has played on from yet, and is not stored. */
export type GameStatus = "draft" | "kept" | "deleted";

/** A game in memory. The engine holds it, and this tells the page when it has changed. */
export class Game {
  readonly id: string;
  /** All its facts, as they are stored. */
  readonly json;
  readonly status = signal<GameStatus>("draft");
  readonly summary = computed(() => this.model.summary());
  readonly head = computed(() => this.model.head());

  constructor(private readonly engine: GameModel) {
    this.json = signal(engine.json());
    this.id = this.summary.peek().id;
  }

  /** A bad record throws. */
  static create(game: NewGame): Game {
    return new Game(GameModel.create(game));
  }

  /** A damaged copy throws. */
  static fromJson(json: string): Game {
    return new Game(GameModel.fromJson(json));
  }

  /** For reading. Whatever reads it follows the game's changes. */
  get model(): GameModel {
    this.json.value;
    return this.engine;
  }

  /** Changes it in memory only. `GameStore.update` also stores the change. */
  change<T>(edit: (model: GameModel) => T): T {
    const outcome = edit(this.engine);
    this.json.value = this.engine.json();
    return outcome;
  }
}

/** Reads a copy for a moment, and then frees its memory. A damaged one throws. */
export function withCopy<T>(json: string, use: (copy: GameModel) => T): T {
  const copy = GameModel.fromJson(json);
  try {
    return use(copy);
  } finally {
    copy.free();
  }
}

export function isByLink({ seats }: Summary): boolean {
  return rivalOf(seats).kind === "link";
}

/** Whether a friend far away has a seat, by link or live. */
export function isDistant({ seats }: Summary): boolean {
  return isFriends(rivalOf(seats));
}

/** Whether it is live or in an arena, and has not ended. Values, hints and reviews are off until it does. */
export function isLiveNow(game: Summary): boolean {
  return (game.live !== undefined || isInArena(game)) && !game.result;
}

/** Whether a room's host is its arbiter. */
export function isInArena({ seats }: Summary): boolean {
  return rivalOf(seats).kind === "arena";
}

/** Whether it ended off the board, and so takes no more actions. */
export function isCalledOff({ result }: Summary): boolean {
  return result !== undefined && result.by !== "play";
}

/** Whether the next step is for the person here: to act, or to send a link. */
export function waitsForMe({ unsent, result, seats, turn }: Summary): boolean {
  return unsent || (!result && !isFriends(seats[turn]));
}
