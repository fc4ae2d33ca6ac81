import type { Environment } from "./environment";

/** Less than this is no fault worth telling of. */
const TOLERANCE_MILLIS = 600_000;

/**
 * The time to put on events for one relay. That is the device's own, until the relay refuses it. Nostr
 * has no way to ask a relay the time, so it is then estimated from the latest time that is known to
 * have passed: that of an event which the relay has passed on, or of the page's host.
 */
export class RelayClock {
  /** The estimate less `elapsed()`. */
  private offset: number | undefined;
  private isDeviceDoubted = false;

  constructor(private readonly environment: Environment) {}

  get isCorrected(): boolean {
    return Math.abs(this.millis() - this.environment.now()) > TOLERANCE_MILLIS;
  }

  seconds(): number {
    return Math.floor(this.millis() / 1000);
  }

  /** Notes a time that has passed. */
  witness(millis: number): void {
    this.offset = Math.max(this.offset ?? -Infinity, millis - this.environment.elapsed());
  }

  /** The relay has refused a time. If that was the estimate, the device's clock may have been put right. */
  doubt(): void {
    this.isDeviceDoubted = !this.isDeviceDoubted || this.offset === undefined;
    void this.environment.hostTime().then((time) => time && this.witness(time));
  }

  private millis(): number {
    const { environment, offset } = this;
    const isEstimated = this.isDeviceDoubted && offset !== undefined;
    return isEstimated ? environment.elapsed() + offset : environment.now();
  }
}
