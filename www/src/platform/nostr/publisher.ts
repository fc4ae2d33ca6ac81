import * as v from "valibot";
import type { Message } from "../transport";
import type { TopicEvents } from "./events";
import type { Outgoing, Priority, Sender } from "./outbox";
import type { Refusal } from "./refusals";
import type { RelayClock } from "./relay-clock";

/** An older message is posted anew, so that the relay's copy doesn't expire. */
const RENEW_SECONDS = 24 * 3600;

const MessageText = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ body: v.looseObject({}), away: v.boolean() }),
);

export function readMessage(text: string): Message | undefined {
  if (!v.safeParse(MessageText, text).success) return undefined;
  const { body, away } = JSON.parse(text);
  return { body: JSON.stringify(body), away };
}

export function writeMessage({ body, away }: Message): string {
  return `{"away":${away},"body":${body}}`;
}

/** A message of this seat's that is on a relay, or on its way there. */
interface Stored {
  time: number;
  /** None, if it is not known or is of no use. */
  body: string | undefined;
}

/** Keeps one seat's latest message on one relay, and sends it nothing that it has already. */
export class Publisher implements Sender {
  private message: Message | undefined;
  private isUrgent = false;
  private signalText: (() => string) | undefined;
  private held: Stored | undefined;
  private inFlight: Stored | undefined;

  constructor(
    private readonly key: string,
    private readonly events: TopicEvents,
    private readonly clock: RelayClock,
    private readonly onPosted: (body: string) => void,
  ) {}

  /** Whether the relay holds any message of this seat's. */
  get hasPosted(): boolean {
    return this.held !== undefined;
  }

  /** Whether the relay lacks a message that the friend needs. */
  get isBehind(): boolean {
    return this.isUrgent && this.message?.body !== this.held?.body;
  }

  post(message: Message, urgent: boolean): void {
    this.isUrgent = urgent || this.isBehind;
    this.message = message;
    if (message.body === this.held?.body) this.onPosted(message.body);
  }

  /** Takes it that the relay has lost the message. */
  postAgain(): void {
    this.held &&= { ...this.held, body: undefined };
    this.isUrgent = true;
  }

  signal(text: () => string): void {
    this.signalText = text;
  }

  /** On a new socket, only what the relay hands over tells what it holds. */
  restart(): void {
    this.held = this.inFlight = undefined;
    this.isUrgent = true;
  }

  /** The relay has a message of this seat's, from this tab or from elsewhere. */
  noteHeld(time: number, body: string | undefined): void {
    const { held } = this;
    if (held && time < held.time) return;
    // Of two messages from one second, relays differ in which they keep.
    const isTie = held?.time === time && held.body !== body;
    const isOld = this.clock.seconds() - time > RENEW_SECONDS;
    this.held = { time, body: isTie || isOld ? undefined : body };
    if (this.held.body) this.onPosted(this.held.body);
  }

  has(priority: Priority): boolean {
    if (priority === "signal") return this.signalText !== undefined;
    const isNews = this.message && this.message.body !== (this.inFlight ?? this.held)?.body;
    return !!isNews && this.isUrgent === (priority === "move");
  }

  take(priority: Priority): Outgoing {
    const { key, message, signalText } = this;
    if (priority === "signal" || !message) {
      this.signalText = undefined;
      const event = this.events.signal(key, signalText?.() ?? "", this.clock.seconds());
      const onAnswer = (refusal: Refusal | undefined) => {
        // With the time put right it will be taken. Any other refusal would only come again.
        if (refusal?.kind === "clock") this.signalText ??= signalText;
      };
      return { event, onAnswer };
    }
    // A relay replaces a message only with one that has a later time.
    const latest = Math.max(this.held?.time ?? 0, this.inFlight?.time ?? 0);
    const sent = { time: Math.max(this.clock.seconds(), latest + 1), body: message.body };
    this.inFlight = sent;
    return {
      event: this.events.message(key, writeMessage(message), sent.time),
      onAnswer: (refusal) => {
        if (this.inFlight === sent) this.inFlight = undefined;
        if (!refusal) this.noteHeld(sent.time, sent.body);
      },
    };
  }
}
