import type { Event } from "nostr-tools/pure";
import type { Transport } from "../transport";
import { MESSAGE, TopicEvents } from "./events";
import { RelaySubscription, type Subscriber } from "./subscription";

/** Each relay brings the same events, and checking a signature takes a phone a frame or two. */
const EVENTS_REMEMBERED = 32;

/** Carries a topic's messages over Nostr relays. It works while any one of them does. */
export const overNostr: Transport = ({ secret, relays, key }, listener) => {
  const events = new TopicEvents(secret);
  let message: { text: string; event: Event } | undefined;
  let known: string[] = [];
  const remember = (event: Event) => {
    known = [event.id, ...known].slice(0, EVENTS_REMEMBERED);
    return event;
  };

  const subscriber: Subscriber = {
    message: () => message?.event,
    filter: () => events.filter(listener.authors()),
    onEvent(event, kept) {
      const stale = kept && event.kind !== MESSAGE;
      const stranger = listener.authors()?.includes(event.pubkey) === false;
      if (stale || stranger || known.includes(event.id)) return;
      const text = events.open(event);
      if (text === undefined) return;
      remember(event);
      if (event.kind === MESSAGE) listener.onMessage(event.pubkey, text);
      else listener.onSignal(event.pubkey, text);
    },
    onCaughtUp: () => listener.onCaughtUp(),
    onPosted: (event) => listener.onPosted(event.created_at),
    onReport: () => listener.onRelays(subscriptions.map(({ report }) => report)),
  };
  const subscriptions = relays.map((url) => new RelaySubscription(url, subscriber));

  return {
    post(text, time) {
      if (!key || text === message?.text) return;
      message = { text, event: remember(events.message(key, text, time)) };
      for (const subscription of subscriptions) subscription.post();
    },
    signal(text) {
      if (!key) return;
      const event = remember(events.signal(key, text));
      for (const subscription of subscriptions) subscription.signal(event);
    },
    close() {
      for (const subscription of subscriptions) subscription.close();
    },
  };
};
