// What a relay means by a refusal. NIP-01 defines the prefixes, and the rest is what relays really say.

import type { Backoff } from "./environment";

const MAX_REASON = 120;

export interface Refusal {
  /** `silence` stands for no answer at all. */
  kind: "rate" | "barred" | "clock" | "other" | "silence";
  /** The relay's own words. */
  reason: string;
}

/** How long a relay is left alone. No proof of work is done, since what is asked would take minutes. */
export const BACKOFFS: Record<Refusal["kind"], Backoff> = {
  // A move gets three more tries before its player can lose on time for the delay.
  rate: { first: 30_000, longest: 300_000, steady: 2 },
  barred: { first: 600_000, longest: 7200_000 },
  clock: { first: 2000, longest: 60_000 },
  other: { first: 5000, longest: 600_000 },
  silence: { first: 5000, longest: 600_000 },
};

const PATTERNS = [
  ["barred", /^(blocked|restricted|pow|banned|auth-required)\b/i],
  ["rate", /^rate.?limit/i],
  ["clock", /created_at|creation date|timestamp|in the future|too old|event expired/i],
] as const;

export function refusalOf(words: unknown): Refusal {
  const reason = typeof words === "string" ? words.slice(0, MAX_REASON) : "";
  return { kind: PATTERNS.find(([, pattern]) => pattern.test(reason))?.[0] ?? "other", reason };
}

/** Whether a "no" only means that the relay has the event already, or has nobody to pass it on to. */
export function isHarmless(words: unknown): boolean {
  return typeof words === "string" && /^(duplicate|mute)\b/.test(words);
}
