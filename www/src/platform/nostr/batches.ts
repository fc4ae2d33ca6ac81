// Relays allow a connection about twenty subscriptions, and a room's host has a topic for each member.
// So those topics share subscriptions, unknown to each `Subscription`.

import type { Filter } from "nostr-tools/filter";
import type { Event } from "nostr-tools/pure";
import type { Connection, Frame } from "./connection";
import { type Environment, Timer } from "./environment";

/** A change makes the relay hand over a whole batch again, so a batch is kept small. */
const TOPICS_IN_BATCH = 20;
/** Requests that come this close together go as one. */
const GATHER_MILLIS = 20;

interface Batch {
  /** The ID under which the relay knows it. */
  id: string | undefined;
  /** The filter of each subscription in it, by that subscription's own ID. */
  filters: Map<string, Filter>;
  timer: Timer;
}

/** Joins one relay's subscriptions into batches, and splits the relay's answers again. */
export class Batches {
  private batches: Batch[] = [];

  constructor(
    private readonly environment: Environment,
    private readonly connection: Connection,
    private readonly newId: () => string,
  ) {}

  /** Takes a `REQ` for one topic, or a `CLOSE`. */
  send([type, id, filter]: Frame): void {
    if (type === "REQ") this.add(id as string, filter as Filter);
    else this.remove(id as string);
  }

  /** A frame from the relay, as each subscription that it concerns would have got it alone. */
  split(frame: Frame): Frame[] {
    const [type, id, detail] = frame;
    const batch = this.batches.find((each) => each.id !== undefined && each.id === id);
    if (!batch) return [frame];
    const topic = type === "EVENT" && (detail as Event | undefined)?.tags?.[0]?.[1];
    const concerned = [...batch.filters].filter(
      ([, filter]) => type !== "EVENT" || filter["#d"]?.[0] === topic,
    );
    if (type === "CLOSED") this.drop(batch);
    return concerned.map(([ownId]) => [type, ownId, detail]);
  }

  /** The socket is gone, and the relay has forgotten every request. */
  reset(): void {
    for (const batch of this.batches) this.drop(batch);
  }

  private add(id: string, filter: Filter): void {
    const withRoom = this.batches.find(({ filters }) => filters.size < TOPICS_IN_BATCH);
    const batch = withRoom ?? {
      id: undefined,
      filters: new Map(),
      timer: new Timer(this.environment),
    };
    if (!withRoom) this.batches.push(batch);
    batch.filters.set(id, filter);
    // What still comes for the old request would pass for the answer to the new one.
    this.unsubscribe(batch);
    batch.timer.set(GATHER_MILLIS, () => {
      const filters = [...batch.filters.values()];
      const topics = filters.flatMap((each) => each["#d"] ?? []);
      const authors = [...new Set(filters.flatMap((each) => each.authors ?? []))];
      batch.id = this.newId();
      this.connection.send(["REQ", batch.id, { ...filter, "#d": topics, authors }]);
    });
  }

  private remove(id: string): void {
    const batch = this.batches.find(({ filters }) => filters.has(id));
    batch?.filters.delete(id);
    if (batch?.filters.size !== 0) return;
    this.unsubscribe(batch);
    this.drop(batch);
  }

  private unsubscribe(batch: Batch): void {
    if (batch.id) this.connection.send(["CLOSE", batch.id]);
    batch.id = undefined;
  }

  private drop(batch: Batch): void {
    batch.timer.cancel();
    this.batches = this.batches.filter((other) => other !== batch);
  }
}
