import { computed, effect, untracked } from "@preact/signals";
import { rivalOf } from "../model/seats";
import type { Tab } from "../model/tab";
import { TurnTimer } from "../model/turn-timer";

const TICK_MILLIS = 100;

/** Runs the clocks of two players at one screen, for as long as their game is on it. */
export function keepTimeForTwo(tab: Tab): void {
  const { cursor, profile } = tab;
  const timed = computed(() => {
    const { clock, seats, result } = cursor.summary.value;
    const isShown = tab.visible.value && tab.screen.value.kind === "game";
    return clock && !result && isShown && rivalOf(seats).kind === "here" && cursor.game.value;
  });
  effect(() => {
    const game = timed.value;
    if (!game) return undefined;
    const turnTimer = new TurnTimer(profile, game);
    const timer = setInterval(() => turnTimer.tick(true), TICK_MILLIS);
    return () => {
      clearInterval(timer);
      untracked(() => profile.games.update(game, (model) => model.pauseClock(profile.now())));
    };
  });
}
