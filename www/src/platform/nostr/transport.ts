import type { Event } from "nostr-tools/pure";
import type { Transport } from "../transport";
import { Envelopes, LETTER } from "./envelopes";
import { Mailbox, type MailboxOwner } from "./mailbox";

/** Each relay brings the same events, and checking a signature takes a phone a frame or two. */
const EVENTS_REMEMBERED = 32;

/** Carries a room's messages over Nostr relays. It works while any one of them does. */
export const overNostr: Transport = ({ secret, relays, key }, listener) => {
  const envelopes = new Envelopes(secret);
  let letter: { text: string; event: Event } | undefined;
  let known: string[] = [];
  const remember = (event: Event) => {
    known = [event.id, ...known].slice(0, EVENTS_REMEMBERED);
    return event;
  };

  const owner: MailboxOwner = {
    letter: () => letter?.event,
    filter: () => envelopes.filter(listener.authors()),
    onEvent(event, kept) {
      const stale = kept && event.kind !== LETTER;
      const stranger = listener.authors()?.includes(event.pubkey) === false;
      if (stale || stranger || known.includes(event.id)) return;
      const text = envelopes.open(event);
      if (text === undefined) return;
      remember(event);
      if (event.kind === LETTER) listener.onLetter(event.pubkey, text);
      else listener.onSignal(event.pubkey, text);
    },
    onCaughtUp: () => listener.onCaughtUp(),
    onPosted: (event) => listener.onPosted(event.created_at),
    onReport: () => listener.onRelays(mailboxes.map(({ report }) => report)),
  };
  const mailboxes = relays.map((url) => new Mailbox(url, owner));

  return {
    post(text, time) {
      if (!key || text === letter?.text) return;
      letter = { text, event: remember(envelopes.letter(key, text, time)) };
      for (const mailbox of mailboxes) mailbox.post();
    },
    signal(text) {
      if (!key) return;
      const event = remember(envelopes.signal(key, text));
      for (const mailbox of mailboxes) mailbox.signal(event);
    },
    close() {
      for (const mailbox of mailboxes) mailbox.close();
    },
  };
};
