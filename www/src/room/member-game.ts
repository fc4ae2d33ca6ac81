import { batch, signal } from "@preact/signals";
import { Game } from "../model/game";
import type { Profile } from "../model/profile";
import { otherSide } from "../model/seats";
import type { MemberMessage, RoomView } from "./messages";

export type GameNews = NonNullable<RoomView["game"]>;

/** A member's latest game of an arena. It is stored with their other games, and holds no name. */
export class MemberGame {
  readonly game = signal<Game | undefined>(undefined);
  private submitted: MemberMessage["game"];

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

  /** What the host is asked for. It stays as it is when the host confirms it, which saves a message. */
  submission(afresh: boolean): MemberMessage["game"] {
    const game = this.game.peek();
    const submission = game && { id: game.id, ...game.model.submission() };
    if (afresh || submission?.resigns || submission?.actions.length) this.submitted = submission;
    return this.submitted;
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
