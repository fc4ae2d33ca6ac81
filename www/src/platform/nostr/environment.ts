// What the transport needs of a browser. Its tests supply relays and time of their own.

import type { Obstacle } from "../transport";

export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

export interface Environment {
  /** Milliseconds since 1970, by the device's clock, which may be wrong or be changed. */
  now(): number;
  /** Milliseconds from any start, which a change of the clock doesn't affect. */
  elapsed(): number;
  /** Runs a task later. Returns a function that cancels it. */
  after(millis: number, task: () => void): () => void;
  /** From 0 up to 1. */
  random(): number;
  /** Throws if the browser forbids it. */
  open(url: string): Socket;
  obstacle(url: string): Obstacle;
  /** Milliseconds since 1970, by the clock of the page's host, if that can be learnt. */
  hostTime(): Promise<number | undefined>;
}

/** A task that is planned for later. Planning another replaces it. */
export class Timer {
  cancel = () => {};

  constructor(private readonly environment: Environment) {}

  set(millis: number, task: () => void): void {
    this.cancel();
    this.cancel = this.environment.after(millis, task);
  }
}

/** The wait after a failure, in milliseconds. */
export interface Backoff {
  first: number;
  longest: number;
  /** How many failures after the first leave it as it is. */
  steady?: number;
}

/** It doubles with each failure in a row, and varies, so that a class doesn't retry all at once. */
export function waitAfter(failures: number, backoff: Backoff, environment: Environment): number {
  const { first, longest, steady = 0 } = backoff;
  return (
    Math.min(first * 2 ** Math.max(0, failures - steady), longest) * (1 + environment.random() / 2)
  );
}
