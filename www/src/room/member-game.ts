import { batch, effect, signal, untracked } from "@preact/signals";
import { Game, isInArena } from "../model/game";
import type { Profile } from "../model/profile";
import { otherSide } from "../model/seats";
import type { MemberMessage, RoomView } from "./messages";

export type GameNews = NonNullable<RoomView["game"]>;

/** A member's latest game of an arena. It is stored with their other games, and holds no name. */
export class MemberGame {
  readonly game = signal<Game | undefined>(undefined);
  /** What the host is asked for. It stays as it is when the host confirms it, which saves a message. */
  submission: MemberMessage["game"];

  constructor(private readonly profile: Profile) {}

  /** Finds or starts the game that the host speaks of. Tells whether it is another than before. */
  async load({ id, setup, clock, side, opponent }: GameNews): Promise<boolean> {
    if (this.game.peek()?.id === id && this.game.peek()?.status.peek() === "kept") return false;
    const { games, now } = this.profile;
    const found = await games.find(id);
    const start = () =>
      Game.create({
        id,
        record: setup,
        opponent: { kind: "friend" },
        side,
        now: now(),
        practice: true,
        clock,
        arena: { bot: opponent === undefined ? otherSide(side) : undefined },
      });
    this.game.value = found instanceof Game ? found : games.save(start(), true);
    return true;
  }

  /** Merges the host's report. Tells whether this copy then has all of the game. */
  take({ report }: GameNews): boolean {
    const [game, { games, now }] = [this.game.peek(), this.profile];
    return !!game && batch(() => games.update(game, (model) => model.takeReport(report, now())));
  }

  /** Brings `submission` up to date, if the player has done something that the host has yet to confirm. */
  noteActions(): void {
    const current = this.game.peek()?.model.submission();
    if (current?.resigns || current?.actions.length) this.resync();
  }

  /** Brings `submission` up to date in any case. Tells whether that changed it. */
  resync(): boolean {
    const [game, before] = [this.game.peek(), JSON.stringify(this.submission)];
    this.submission = game && { id: game.id, ...game.model.submission() };
    return JSON.stringify(this.submission) !== before;
  }

  /** Ends a game that no host will rule on any more. */
  stop(): void {
    const game = this.game.peek();
    if (game) stopGame(this.profile, game);
  }
}

export function stopGame({ games }: Profile, game: Game): void {
  games.update(game, (model) => model.rule({ by: "stopped" }));
}

/** Ends whatever games an earlier room has left unfinished, once the stored games have been read. */
export function stopEarlierGames(profile: Profile): void {
  const [{ games }, now] = [profile, profile.now()];
  effect(function (this: { dispose(): void }) {
    if (!games.summaries.value) return;
    for (const summary of games.summaries.value) {
      if (!isInArena(summary) || summary.result || summary.changed >= now) continue;
      void untracked(() => games.find(summary.id)).then(
        (game) => game instanceof Game && stopGame(profile, game),
      );
    }
    this.dispose();
  });
}
