import { signal } from "@preact/signals";
import * as v from "valibot";
import {
  type BotLevel,
  drawChance,
  type GameModel,
  type Ruling,
  type Submission,
} from "../generated/engine";
import { Game } from "../model/game";
import { otherSide } from "../model/seats";
import { Count, Id, Side } from "../model/storage/schemas";
import { randomHex } from "../platform/nostr/keys";
import type { ArenaRules } from "./messages";
import type { RoomStore } from "./room-store";
import { type Players, SIDES, sideOf } from "./standings";

/** How long the host waits before its own action, so that the one before can be seen. */
const PAUSE_MILLIS = { draw: 300, bot: 900 };
const RECHECK_MILLIS = 3000;

const ArenaGame = v.object({
  id: Id,
  /** The index of its arena. */
  arena: Count,
  players: v.object({ X: v.optional(v.string()), O: v.optional(v.string()) }),
  /** The engine's copy, which holds no name. */
  json: v.string(),
  result: v.optional(
    v.object({
      by: v.picklist(["play", "time", "resignation", "forfeit", "stopped"]),
      winner: v.optional(Side),
      points: v.object({ X: v.number(), O: v.number() }),
      /** In the arena's time. */
      at: v.number(),
    }),
  ),
});

export type ArenaGame = v.InferOutput<typeof ArenaGame>;

/** Asks for a bot's action, and answers with none if the search fails. */
export type Bot = (record: string, level: BotLevel, answer: (action?: string) => void) => void;

/** What the games need of the host. */
export interface Arbiter {
  bot: Bot;
  /** The arena's time. */
  time(): number;
  /** Runs a task once the relays are known to hold nothing newer from a member. */
  afterReading(key: string, task: () => void): void;
  onChange(players: Players): void;
}

interface Running {
  index: number;
  game: Game;
  /** What has been set going for the turn that is being taken. */
  turn: { since: number; isBotAsked?: boolean; botAction?: string; checkedAt?: number };
}

/** Every game of a room's arenas, as its host holds them. The engine judges each action and clock. */
export class ArenaGames {
  /** In the order in which they began. It changes only when a game begins or ends. */
  readonly all = signal<readonly ArenaGame[]>([]);
  private readonly running = new Map<string, Running>();
  private readonly latest = new Map<string | undefined, number>();

  constructor(
    private readonly store: RoomStore,
    private readonly arbiter: Arbiter,
  ) {
    const all: ArenaGame[] = [];
    for (let entry = this.read(0); entry; entry = this.read(all.length)) {
      this.hold(all.length, entry, entry.result ? undefined : Game.fromJson(entry.json));
      all.push(entry);
    }
    this.all.value = all;
  }

  get isAnyRunning(): boolean {
    return this.running.size > 0;
  }

  latestOf(key: string): ArenaGame | undefined {
    return this.all.peek()[this.latest.get(key) ?? -1];
  }

  /** The game as it stands. A finished one is read afresh. */
  gameOf({ id, json }: ArenaGame): Game {
    return this.running.get(id)?.game ?? Game.fromJson(json);
  }

  start(arena: number, { setup, clock }: ArenaRules, players: Players): void {
    const game = Game.create({
      id: randomHex(8),
      record: setup,
      opponent: { kind: "friend" },
      side: undefined,
      now: this.arbiter.time(),
      practice: true,
      clock,
      arena: { bot: SIDES.find((side) => !players[side]) },
    });
    const entry = { id: game.id, arena, players, json: game.json.peek() };
    const index = this.all.peek().length;
    this.store.write(`game.${index}`, entry);
    this.hold(index, entry, game);
    this.all.value = [...this.all.peek(), entry];
    this.arbiter.onChange(players);
  }

  /** Lets a member act in their own game, as their own side. */
  take(key: string, { id, ...submission }: { id: string } & Submission): void {
    const entry = this.latestOf(key);
    const side = entry?.id === id && sideOf(entry.players, key);
    if (side) this.change(id, (it) => it.takeSubmission(side, submission, this.arbiter.time()));
  }

  /** Gives a member's game to their opponent. */
  forfeit(key: string): void {
    const entry = this.latestOf(key);
    const side = entry && sideOf(entry.players, key);
    if (side) this.rule(entry.id, { by: "forfeit", winner: otherSide(side) });
  }

  stopAll(): void {
    for (const id of [...this.running.keys()]) this.rule(id, { by: "stopped" });
  }

  /** Draws for chance, plays the bots, and rules against whoever has let their time pass. */
  tick(level: BotLevel): void {
    for (const [id, running] of [...this.running]) {
      const { game, turn, index } = running;
      const [now, { record, turn: side }] = [this.arbiter.time(), game.summary.peek()];
      const key = this.all.peek()[index]?.players[side];
      if (game.model.awaitsDraw()) {
        if (hasPassed(PAUSE_MILLIS.draw, turn.since, now))
          this.play(id, drawChance(record, randomHex(16)));
      } else if (!key) {
        this.playBot(running, level);
      } else if (game.model.dueRuling(now) && hasPassed(RECHECK_MILLIS, turn.checkedAt, now)) {
        turn.checkedAt = now;
        // The host's own socket may have died unnoticed, with the move waiting on the relay.
        this.arbiter.afterReading(key, () =>
          this.rule(id, game.model.dueRuling(this.arbiter.time())),
        );
      }
    }
  }

  private playBot({ game, turn }: Running, level: BotLevel): void {
    if (!turn.isBotAsked) {
      turn.isBotAsked = true;
      this.arbiter.bot(game.summary.peek().record, level, (action) => {
        if (action) turn.botAction = action;
        else this.rule(game.id, { by: "stopped" });
      });
    }
    // The engine's count leaves out the time in which a flip is shown.
    const { spent } = game.model.report(game.summary.peek().played, this.arbiter.time());
    if (turn.botAction && spent >= PAUSE_MILLIS.bot) this.play(game.id, turn.botAction);
  }

  private play(id: string, action: string): void {
    this.change(id, (model) => model.playAsHost(action, this.arbiter.time()));
  }

  private rule(id: string, ruling: Ruling | undefined): void {
    if (ruling) this.change(id, (model) => model.rule(ruling));
  }

  private change(id: string, edit: (model: GameModel) => void): void {
    const running = this.running.get(id);
    if (!running) return;
    const { game, index } = running;
    const [before, now] = [game.json.peek(), this.arbiter.time()];
    game.change(edit);
    if (game.json.peek() === before) return;

    const { result } = game.summary.peek();
    const stored = { ...this.all.peek()[index], json: game.json.peek() };
    const entry = v.parse(ArenaGame, { ...stored, result: result && { ...result, at: now } });
    this.store.write(`game.${index}`, entry);
    running.turn = { since: now };
    if (result) {
      this.running.delete(id);
      this.all.value = this.all.peek().with(index, entry);
    }
    this.arbiter.onChange(entry.players);
  }

  private hold(index: number, { id, players }: ArenaGame, game: Game | undefined): void {
    for (const side of SIDES) this.latest.set(players[side], index);
    if (game) this.running.set(id, { index, game, turn: { since: this.arbiter.time() } });
  }

  private read(index: number): ArenaGame | undefined {
    return this.store.read(`game.${index}`, ArenaGame);
  }
}

/** The arena's time is put back after an outage, and nothing should then wait for it to catch up. */
function hasPassed(millis: number, since: number | undefined, now: number): boolean {
  return since === undefined || now < since || now >= since + millis;
}
