// A topic's messages as Nostr events (NIP-01), encrypted as in NIP-44 under the topic's own key.

import { hexToBytes } from "@noble/hashes/utils.js";
import type { Filter } from "nostr-tools/filter";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { type Event, finalizeEvent, verifyEvent } from "nostr-tools/pure";
import { derive } from "./keys";

/** Addressable, so a relay keeps each author's latest. */
export const MESSAGE = 37_683;
/** Ephemeral, so a relay only passes it on. */
export const SIGNAL = 27_683;

/** The strictest relay that was tried takes no more. */
export const MAX_CONTENT = 4096;
const MESSAGE_LIFE_SECONDS = 60 * 24 * 3600;
/** Relays commonly refuse a signal from a minute ago, but take one from a quarter of an hour ahead. */
const SIGNAL_LEAD_SECONDS = 7 * 60;

export class TopicEvents {
  private readonly topic: string;
  private readonly cipherKey: Uint8Array;

  constructor(private readonly secret: string) {
    this.topic = derive("topic", secret);
    this.cipherKey = hexToBytes(derive("cipher", secret));
  }

  /** It sets no time limit, since clocks differ. */
  filter(authors: string[] | undefined): Filter {
    return { kinds: [MESSAGE, SIGNAL], "#d": [this.topic], ...(authors && { authors }) };
  }

  message(key: string, text: string, time: number): Event {
    return this.seal(key, MESSAGE, text, time, [["expiration", `${time + MESSAGE_LIFE_SECONDS}`]]);
  }

  signal(key: string, text: string): Event {
    return this.seal(key, SIGNAL, text, Math.floor(Date.now() / 1000) + SIGNAL_LEAD_SECONDS, []);
  }

  /** The text of an event, unless it is too large, forged, or not for this topic. */
  open(event: Event): string | undefined {
    try {
      if (event.content.length > MAX_CONTENT || event.tags.length > 2) return undefined;
      const text = decrypt(event.content, this.cipherKey);
      return verifyEvent(event) ? text : undefined;
    } catch {
      return undefined;
    }
  }

  private seal(key: string, kind: number, text: string, time: number, tags: string[][]): Event {
    // Only the same text gets the same nonce, so that a relay knows a message that is sent again.
    const nonce = hexToBytes(derive("nonce", this.secret, key, text));
    const content = encrypt(text, this.cipherKey, nonce);
    const event = { kind, created_at: time, tags: [["d", this.topic], ...tags], content };
    return finalizeEvent(event, hexToBytes(key));
  }
}
