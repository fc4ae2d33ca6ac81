import { signal } from "@preact/signals";
import type { GenericSchema } from "valibot";
import { forgetRoom, ROOM_LIFE_MILLIS, type RoomRole, roomKey } from "../model/room";
import { parseJson } from "../model/storage/schemas";
import { randomHex } from "../platform/nostr/keys";
import type { TextStore } from "../platform/ports";

/**
 * What this browser keeps of a room, as its host or as a member. It is in `localStorage`, so that a
 * move is stored before anyone is told of it. One tab runs the room: the latest that has opened it.
 */
export class RoomStore {
  /** Whether another tab has taken the room over. */
  readonly isElsewhere = signal(false);
  /** Whether the browser has refused to store something, which a reload would then lose. */
  readonly isRefused = signal(false);
  private readonly owner = randomHex(8);
  /** What has yet to be stored. Whatever the browser refuses is tried again with the next write. */
  private readonly pending = new Map<string, unknown>();
  private isOver = false;

  constructor(
    private readonly store: TextStore,
    readonly role: RoomRole,
    private readonly now: () => number,
  ) {
    this.write("owner", this.owner, true);
    store.watch(() => this.checkOwner());
  }

  /** Nothing, if there is none. One that is damaged throws. */
  read<T>(name: string, schema: GenericSchema<unknown, T>): T | undefined {
    const text = this.store.get(roomKey(this.role, name));
    const value = parseJson(schema, text);
    if (text !== null && value === undefined) throw new DamagedRoom();
    return value;
  }

  write(name: string, value: unknown, takesOver = false): void {
    if (this.isOver || !(takesOver || this.checkOwner())) return;
    this.pending.set(name, value);
    this.pending.set("until", this.now() + ROOM_LIFE_MILLIS);
    for (const [each, waiting] of this.pending) {
      if (!this.store.set(roomKey(this.role, each), JSON.stringify(waiting))) break;
      this.pending.delete(each);
    }
    this.isRefused.value = this.pending.size > 0;
  }

  /** Tells whether this tab still runs the room. */
  checkOwner(): boolean {
    const isOwn = this.store.get(roomKey(this.role, "owner")) === JSON.stringify(this.owner);
    if (!isOwn && !this.isOver && !this.pending.has("owner")) this.isElsewhere.value = true;
    return !this.isElsewhere.peek();
  }

  /** Deletes all of it, and takes no more. */
  forget(): void {
    if (this.checkOwner()) forgetRoom(this.store, this.role);
    this.isOver = true;
  }
}

export class DamagedRoom extends Error {}
