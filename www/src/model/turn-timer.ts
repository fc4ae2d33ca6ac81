import type { Game } from "./game";
import type { Profile } from "./profile";

/** The device's clock is taken to have been set if it parts from the steady one by more than this. */
const JUMP_MILLIS = 2000;

/** Keeps one game's time. Setting the device's clock while it does so costs nobody any. */
export class TurnTimer {
  private last: { played: number; spent: number; now: number; elapsed: number } | undefined;

  constructor(
    private readonly profile: Profile,
    private readonly game: Game,
  ) {}

  /** It should be called a few times a second. Unless it `mayEnd` the game, it only watches for a jump. */
  tick(mayEnd: boolean): void {
    const { profile, game, last } = this;
    const [now, elapsed] = [profile.now(), profile.elapsed()];
    const passed = elapsed - (last?.elapsed ?? 0);
    if (last && Math.abs(now - last.now - passed) > JUMP_MILLIS) {
      profile.games.update(game, (model) =>
        model.setTurnTime(last.played, last.spent + passed, now),
      );
    }
    const { left, running } = game.model.clocks(now) ?? {};
    // A friend's receipt may start the count afresh, but between two here only these change anything.
    const isDue = !running || !left?.[running] || game.summary.value.live;
    if (mayEnd && isDue) profile.games.update(game, (model) => model.keepTime(now));
    const spent = game.model.clocks(now)?.spent;
    this.last =
      spent === undefined ? undefined : { played: game.summary.value.played, spent, now, elapsed };
  }
}
