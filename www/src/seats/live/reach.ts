import type { RelayReport } from "../../platform/transport";

/** `waiting` means that the only relays that carry the game have asked for fewer events. */
export type Reach = "up" | "waiting" | "connecting" | "down";

/** Whether any relay carries the game, or may yet. */
export function reachOf(relays: readonly RelayReport[]): Reach {
  const states = relays.map(({ state }) => state);
  if (states.includes("accepted") || states.includes("listening")) return "up";
  if (states.includes("waiting")) return "waiting";
  return states.includes("connecting") ? "connecting" : "down";
}

/** Those that the person can do something about come first. */
const CAUSES = ["offline", "wrongClock", "local", "insecure", "refused"] as const;

/** Why no relay carries the game. */
export function causeOf(relays: readonly RelayReport[]) {
  return CAUSES.find((cause) => relays.some(({ state }) => state === cause)) ?? "unreachable";
}
