import { signal } from "@preact/signals";
import type { Reach } from "../seats/live/reach";

/** A longer gap between two ticks means that the host's device has slept. */
const MAX_TICK_MILLIS = 3000;
/** After an outage, the members' devices get this long to connect again. */
const RECONNECT_MILLIS = 8000;

/** The time of an arena and its clocks. It passes only while moves can reach the host. */
export class ArenaTime {
  readonly isPaused = signal(true);
  private lastTick;
  /** What the time was when a relay last showed that it works. A reload goes on from here. */
  confirmed;
  private isConnected = false;
  private resumesAt = -Infinity;

  constructor(
    private readonly elapsed: () => number,
    public millis: number,
  ) {
    this.lastTick = Math.floor(elapsed());
    this.confirmed = millis;
  }

  /** A relay has been heard from. */
  confirm(): void {
    this.confirmed = this.millis;
  }

  /** Hears of each change in the host's connection, however brief. */
  noteReach(reach: Reach): void {
    const isConnected = reach === "up" || reach === "waiting";
    // A dead socket is noticed late, and nobody should pay for the time until then.
    if (this.isConnected && !isConnected) this.millis = this.confirmed;
    if (!this.isConnected) this.resumesAt = this.elapsed() + RECONNECT_MILLIS;
    this.isConnected = isConnected;
  }

  tick(reach: Reach): void {
    const now = Math.floor(this.elapsed());
    const gap = now - this.lastTick;
    this.lastTick = now;
    if (gap > MAX_TICK_MILLIS) this.resumesAt = now + RECONNECT_MILLIS;
    this.isPaused.value = reach !== "up" || now < this.resumesAt;
    if (!this.isPaused.peek()) this.millis += gap;
  }

  /** Makes it run at once, since no clock is waiting for anyone. */
  start(): void {
    this.lastTick = Math.floor(this.elapsed());
    this.resumesAt = -Infinity;
    this.isPaused.value = !this.isConnected;
    this.confirm();
  }
}
