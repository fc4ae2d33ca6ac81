// What live play and rooms need of a network. Their tests supply this without one.

/** Where one game's messages are posted. Only those who know the secret can read them. */
export interface Topic {
  secret: string;
  relays: readonly string[];
  /** The private key that signs this device's messages. Without one it only listens. */
  key: string | undefined;
  /** How long a relay should keep a message. By default, as long as a slow game needs. */
  lifeSeconds?: number;
  /** Whether it is one of many, which are then read together. Its listener must name its authors. */
  batched?: boolean;
}

/** Why no socket to a relay opens, as far as the browser lets that be known. */
export type Obstacle = "unreachable" | "offline" | "insecure" | "local";

export interface RelayReport {
  url: string;
  /**
   * `listening` is all that is asked of a relay until there is a message to keep. `waiting` means that
   * it has asked for fewer events, and a message that the friend needs waits its turn.
   */
  state: "connecting" | "listening" | "accepted" | "waiting" | "refused" | "wrongClock" | Obstacle;
  /** The relay's own words for a refusal. */
  reason?: string;
  /** Whether this device's clock was too far off for it, so that events go by the relay's time. */
  clockCorrected?: boolean;
}

export interface Message {
  /** The engine's JSON. */
  body: string;
  /** Whether its author had something else on screen. */
  away: boolean;
}

export interface ReceivedMessage extends Message {
  author: string;
  /** In seconds. Of one author's messages, that with the latest time was posted last. */
  time: number;
  /** Whether it was posted just now, and not kept by a relay. */
  fresh: boolean;
}

/** Messages may come late, twice, out of order or never. Each is known to be its author's. */
export interface TopicListener {
  /** The public keys worth hearing, once no others are. */
  authors(): string[] | undefined;
  onMessage(message: ReceivedMessage): void;
  onSignal(author: string, text: string): void;
  /** A relay has handed over what it kept. */
  onCaughtUp(): void;
  /** A relay holds the message with this body. */
  onPosted(body: string): void;
  onRelays(reports: RelayReport[]): void;
}

export interface Channel {
  /**
   * Has every relay keep this message in place of earlier ones, now or once it can be reached. Where
   * a relay takes few events, one that is not `urgent` may wait.
   */
  post(message: Message, urgent: boolean): void;
  /** Posts the latest message anew, since a relay may take one and then lose it. */
  postAgain(): void;
  /** Tells whoever is listening. The text is made when it goes, and a later signal replaces it. */
  signal(text: () => string): void;
  /** Reads the relays afresh. Tells whether all that have carried the other player's messages answered. */
  refresh(): Promise<boolean>;
  /** Tries at once any relay that is out of reach. */
  reconnect(): void;
  close(): void;
}

export type Transport = (topic: Topic, listener: TopicListener) => Channel;
