import { parse } from "../model/storage/schemas";
import type { Topic } from "../platform/transport";
import { type HostMessage, MemberMessage } from "./messages";
import { RoomChannel, type Surroundings } from "./room-channel";

/** Mere standings go to a member no more often, so their traffic doesn't grow with the class. */
const STANDINGS_MILLIS = 8000;

/** What there is to tell a member. */
export interface Briefing {
  /** Changes with whatever they need at once. */
  news: string;
  /** Changes with whatever else their screen shows. */
  rest: string;
  compose(): HostMessage;
}

/** The host's end of the channel to one member. */
export class MemberLink {
  readonly channel;
  /** Their latest message. */
  said: MemberMessage | undefined;
  private told: { news: string; rest: string; at: number } | undefined;

  constructor(
    private readonly surroundings: Surroundings,
    topic: Topic,
    key: string,
    listener: {
      onMessage(said: MemberMessage): void;
      onCaughtUp(): void;
    },
  ) {
    this.channel = new RoomChannel(
      surroundings,
      { ...topic, batched: true },
      {
        peer: key,
        onCaughtUp: listener.onCaughtUp,
        onMessage: (says) => {
          const said = parse(MemberMessage, says);
          if (!said) return;
          this.said = said;
          listener.onMessage(said);
        },
      },
    );
  }

  tell({ news, rest, compose }: Briefing): void {
    const [told, at] = [this.told, this.surroundings.elapsed()];
    const isNews = news !== told?.news;
    if (told && !isNews && (rest === told.rest || at - told.at < STANDINGS_MILLIS)) return;
    this.told = { news, rest, at };
    this.channel.send(compose, isNews);
  }
}
