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
/** Every relay gets and brings the same events, and a signature takes a phone a frame or two. */
const EVENTS_REMEMBERED = 32;

/** An event that has been checked and decrypted. */
export interface Opened {
  kind: number;
  author: string;
  /** When it was made, in seconds by its author's clock. */
  time: number;
  text: string;
  /** Whether it has been made or opened here before. */
  isKnown: boolean;
}

export class TopicEvents {
  private readonly topic: string;
  private readonly cipherKey: Uint8Array;
  private known: { event: Event; opened: Opened }[] = [];

  constructor(
    secret: string,
    private readonly lifeSeconds = MESSAGE_LIFE_SECONDS,
  ) {
    this.topic = derive("topic", secret);
    this.cipherKey = hexToBytes(derive("cipher", secret));
  }

  /** It sets no time limit, since clocks differ. */
  filter(authors: string[] | undefined): Filter {
    return { kinds: [MESSAGE, SIGNAL], "#d": [this.topic], ...(authors && { authors }) };
  }

  message(key: string, text: string, time: number): Event {
    return this.seal(key, MESSAGE, text, time, [["expiration", `${time + this.lifeSeconds}`]]);
  }

  signal(key: string, text: string, time: number): Event {
    return this.seal(key, SIGNAL, text, time + SIGNAL_LEAD_SECONDS, []);
  }

  /** Nothing, if it is too large, forged, or not for this topic. */
  open(event: Event): Opened | undefined {
    try {
      const known = this.known.find((each) => each.event.id === event.id);
      if (known) return { ...known.opened, isKnown: true };
      if (event.content.length > MAX_CONTENT || event.tags.length > 2) return undefined;
      const text = decrypt(event.content, this.cipherKey);
      return verifyEvent(event) ? this.remember(event, text) : undefined;
    } catch {
      return undefined;
    }
  }

  private seal(key: string, kind: number, text: string, time: number, tags: string[][]): Event {
    const same = this.known.find(
      ({ event, opened }) =>
        event.kind === kind && event.created_at === time && opened.text === text,
    );
    if (same) return same.event;
    const content = encrypt(text, this.cipherKey);
    const draft = { kind, created_at: time, tags: [["d", this.topic], ...tags], content };
    const event = finalizeEvent(draft, hexToBytes(key));
    this.remember(event, text);
    return event;
  }

  private remember(event: Event, text: string): Opened {
    const time = event.created_at - (event.kind === SIGNAL ? SIGNAL_LEAD_SECONDS : 0);
    const opened = { kind: event.kind, author: event.pubkey, time, text, isKnown: false };
    this.known = [{ event, opened }, ...this.known].slice(0, EVENTS_REMEMBERED);
    return opened;
  }
}
