// What live play needs of a network. Its tests supply this without one.

/** Where one game's messages are posted. Only those who know the secret can read them. */
export interface Topic {
  secret: string;
  relays: readonly string[];
  /** The private key that signs this device's messages. Without one it only listens. */
  key: string | undefined;
}

export interface RelayReport {
  url: string;
  /** `listening` is all that is asked of a relay until there is a message to keep. */
  state: "connecting" | "listening" | "accepted" | "refused" | "unreachable" | "insecure";
  /** The relay's own words for a refusal. */
  reason?: string;
}

/** Messages may come late, twice, out of order or never. Each is known to be its author's. */
export interface TopicListener {
  /** The public keys worth hearing, once no others are. */
  authors(): string[] | undefined;
  onMessage(author: string, text: string): void;
  onSignal(author: string, text: string): void;
  /** A relay has handed over what it kept. */
  onCaughtUp(): void;
  /** A relay has taken the message of that time. */
  onPosted(time: number): void;
  onRelays(reports: RelayReport[]): void;
}

export interface Channel {
  /** Has every relay keep this message in place of earlier ones, now or once it can be reached. */
  post(text: string, time: number): void;
  /** Tells whoever is listening at this moment. */
  signal(text: string): void;
  close(): void;
}

export type Transport = (topic: Topic, listener: TopicListener) => Channel;
