import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { classes } from "../board/classes";
import type { Player } from "../generated/engine";
import type { Tab } from "../model/tab";
import { t } from "../text/language";
import { durationText } from "../text/names";

const LOW_MILLIS = 10_000;

/** The time, for a component that is drawn again so often while it `runs`. */
export function useNow({ profile }: Tab, runs: boolean, everyMillis: number): number {
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = runs ? setInterval(() => ticks.value++, everyMillis) : undefined;
    return () => clearInterval(timer);
  }, [runs]);
  ticks.value;
  return profile.now();
}

interface Props {
  tab: Tab;
  side: Player;
  /** By default, the device's time. */
  now?: (() => number) | undefined;
}

/** A side's time, in a game that has clocks. */
export function Clock({ tab, side, now = tab.profile.now }: Props) {
  const clocks = tab.cursor.model.clocks(now());
  const [isRunning, left] = [clocks?.running === side, clocks?.left[side] ?? 0];
  useNow(tab, isRunning, 200);
  return (
    <span
      role="timer"
      aria-label={t("{side}'s clock", { side })}
      class={classes("clock", isRunning && "running", left < LOW_MILLIS && "low")}
    >
      {durationText(left)}
    </span>
  );
}
