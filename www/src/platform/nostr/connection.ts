import { AbstractRelay } from "nostr-tools/abstract-relay";

const CONNECT_MILLIS = 15_000;
/** Retries slow to one in 4 s, and after two minutes of that to one in 30 s. */
const RETRY = { first: 250, usual: 4000, usualCount: 30, late: 30_000 };
/** A last signal needs the socket for a moment longer, and a rematch uses it again. */
const LINGER_MILLIS = 1000;

export interface ConnectionUser {
  onOpen(relay: AbstractRelay): void;
  /** `again` tells that it was not open before, either. */
  onLost(again: boolean): void;
}

/** The one socket to a relay, which is kept open for as long as any game uses it. */
export class Connection {
  private static readonly all = new Map<string, Connection>();
  private readonly users = new Set<ConnectionUser>();
  private relay: AbstractRelay | undefined;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(private readonly url: string) {}

  static to(url: string): Connection {
    const connection = Connection.all.get(url) ?? new Connection(url);
    Connection.all.set(url, connection);
    return connection;
  }

  /** Tries at once each relay that is waiting for its next try. */
  static wakeAll(): void {
    for (const connection of Connection.all.values()) connection.wake();
  }

  join(user: ConnectionUser): void {
    this.users.add(user);
    if (this.relay?.connected) user.onOpen(this.relay);
    else this.wake();
  }

  leave(user: ConnectionUser): void {
    this.users.delete(user);
    setTimeout(() => this.users.size === 0 && this.hangUp(), LINGER_MILLIS);
  }

  /** Closes the socket. If it is still in use, another takes its place. */
  hangUp(): void {
    // The library would take leave of each subscription on a socket that it has already closed.
    for (const subscription of this.relay?.openSubs.values() ?? []) subscription.closed = true;
    this.relay?.close();
  }

  wake(): void {
    if (this.relay || this.users.size === 0) return;
    clearTimeout(this.timer);
    // Signatures are checked later, and only of events that are worth it.
    const relay = new AbstractRelay(this.url, { verifyEvent: () => true, enablePing: true });
    let opened = false;
    const lose = () => this.relay === relay && this.lose(!opened);
    this.relay = relay;
    relay.onclose = lose;
    relay.onnotice = () => {};
    relay.connect({ timeout: CONNECT_MILLIS }).then(() => {
      opened = true;
      for (const user of this.users) user.onOpen(relay);
    }, lose);
  }

  /** A relay that has answered is tried again promptly. One that only hangs up is not. */
  noteAnswer(): void {
    this.failures = 0;
  }

  private lose(again: boolean): void {
    this.relay = undefined;
    const failures = this.failures++;
    for (const user of this.users) user.onLost(again || failures > 0);
    const prompt = Math.min(RETRY.first * 2 ** failures, RETRY.usual);
    this.timer = setTimeout(() => this.wake(), failures < RETRY.usualCount ? prompt : RETRY.late);
  }
}
