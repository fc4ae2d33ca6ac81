import type { Game } from "../../model/game";
import type { Profile } from "../../model/profile";
import { TurnTimer } from "../../model/turn-timer";
import type { PresenceSignal } from "./presence";

/** After a relay has been down for both, this is long enough for the friend to have come back too. */
const CONNECTED_BEFORE_CLAIM_MILLIS = 75_000;

/** What a live game's clocks need beyond the engine's count: whether this device can know what is so. */
export class LiveClock {
  private readonly timer;
  private connectedSince: number | undefined;

  constructor(
    private readonly profile: Profile,
    private readonly game: Game,
  ) {
    this.timer = new TurnTimer(profile, game);
  }

  setConnected(isConnected: boolean): void {
    this.connectedSince = isConnected ? (this.connectedSince ?? this.profile.elapsed()) : undefined;
  }

  tick(): void {
    // Another device of this seat's may have moved, so no time runs out before a relay has been read.
    if (this.game.summary.value.clock) this.timer.tick(this.connectedSince !== undefined);
  }

  /** The milliseconds until the game can be claimed from a silent friend, while that is to come. */
  claimIn(now: number): number | undefined {
    const claimIn = this.game.model.clocks(now)?.claimIn;
    if (claimIn === undefined || this.connectedSince === undefined) return undefined;
    const connectedFor = this.profile.elapsed() - this.connectedSince;
    return Math.max(claimIn, CONNECTED_BEFORE_CLAIM_MILLIS - connectedFor);
  }

  claimIfDue(): void {
    this.timer.tick(false);
    const now = this.profile.now();
    if (this.claimIn(now) === 0) this.profile.games.update(this.game, (it) => it.claimTimeout(now));
  }

  /** How long the player to act has had the turn, if their clock is running. */
  turn(): PresenceSignal["turn"] {
    const { spent, hasTurn } = this.game.model.clocks(this.profile.now()) ?? {};
    const { played } = this.game.summary.value;
    return hasTurn && spent !== undefined ? { played, spent } : undefined;
  }

  /** A device that takes over in mid-turn, or has slept, would otherwise show time that is gone. */
  catchUpWith(theirs: PresenceSignal["turn"]): void {
    const [ours, { seats, turn }] = [this.turn(), this.game.summary.value];
    if (!theirs || theirs.played !== ours?.played || theirs.spent <= ours.spent) return;
    if (seats[turn].kind !== "here") return;
    const now = this.profile.now();
    this.profile.games.update(this.game, (it) => it.setTurnTime(theirs.played, theirs.spent, now));
  }
}
