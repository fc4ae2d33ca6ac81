import { expect, test } from "@playwright/test";
import { MAX_CONTENT, TopicEvents } from "../../www/src/platform/nostr/events";
import { publicKeyOf } from "../../www/src/platform/nostr/keys";
import { writeMessage } from "../../www/src/platform/nostr/publisher";
import { MAX_SQUARES } from "../../www/src/seats/live/invitation";
import { MAX_NAME } from "../../www/src/seats/live/message";

const [KEY, OTHER_KEY] = ["1".repeat(64), "2".repeat(64)];
const topic = new TopicEvents("a secret");
/** As it comes off the wire, with no note from the library that it has been verified. */
const sealed = (text, key = KEY, events = topic) =>
  JSON.parse(JSON.stringify(events.message(key, text, 1_800_000_000)));

test("a message opens in its topic, and shows a relay nothing of itself", () => {
  const event = sealed("1-2 4-5");
  expect(new TopicEvents("a secret").open(event).text).toBe("1-2 4-5");
  expect(JSON.stringify(event)).not.toMatch(/1-2 4-5|a secret/);
  // The nonce is random.
  expect(sealed("1-2 4-5", KEY, new TopicEvents("a secret")).content).not.toBe(event.content);
});

test("a forged, changed, foreign, oversized or malformed event does not open", () => {
  const [event, another] = [sealed("mine"), sealed("theirs", OTHER_KEY)];
  for (const bad of [
    { ...another, pubkey: publicKeyOf(KEY) },
    { ...event, content: another.content },
    { ...event, created_at: event.created_at + 1 },
    { ...event, sig: another.sig },
    sealed("mine", KEY, new TopicEvents("another secret")),
    sealed("x".repeat(MAX_CONTENT)),
    { ...event, content: null },
    { ...event, tags: undefined },
    {},
    null,
  ]) {
    expect(new TopicEvents("a secret").open(bad)).toBeUndefined();
  }
});

test("the longest message that a game can need fits in an event", () => {
  const squares = Array.from({ length: MAX_SQUARES }, (_, index) => index + 1);
  const [id, at] = [9_999_999_999, MAX_SQUARES];
  const offer = { id, kind: "takeback", round: 99_999, at, withdrawn: true };
  const seat = {
    counter: id,
    takebackTo: at,
    name: "😀".repeat(MAX_NAME),
    round: 99_999,
    line: `classic 100x4 k100: ${squares.join(" ")}`,
    offer,
    answer: { id, yes: false },
    resigned: false,
    over: false,
    rematch: KEY,
    rematchOffer: offer,
    rematchAnswer: { id, yes: false },
  };
  const friend = { handouts: 99_999, status: "confirmed", key: KEY };
  const message = { side: "X", handouts: 99_999, proof: "0".repeat(32), seat, friend };
  const body = JSON.stringify({
    ...message,
    byLinks: 99_999,
    timeLeft: { X: id, O: id },
    outOfTime: true,
  });
  expect(sealed(writeMessage({ body, away: false })).content.length).toBeLessThanOrEqual(
    MAX_CONTENT,
  );
});
