// All that the page knows of rooms until one is wanted.

import type { TextStore } from "../platform/ports";
import { KEYS } from "./storage/schemas";

export const ROOM_ROLES = ["host", "member"] as const;
export type RoomRole = (typeof ROOM_ROLES)[number];

/** A room that nobody has closed ends after so long without use. */
export const ROOM_LIFE_MILLIS = 7 * 24 * 3600_000;

export function roomKey(role: RoomRole, name: string): string {
  return `${KEYS.room}${role}.${name}`;
}

export function hasRoom(store: TextStore, role: RoomRole): boolean {
  return store.get(roomKey(role, "room")) !== null;
}

export function forgetRoom(store: TextStore, role: RoomRole): void {
  for (const key of store.keys()) if (key.startsWith(roomKey(role, ""))) store.set(key, null);
}

export function forgetOldRooms(store: TextStore, now: number): void {
  for (const role of ROOM_ROLES) {
    const until = store.get(roomKey(role, "until"));
    if (until !== null && Number(until) < now) forgetRoom(store, role);
  }
}
