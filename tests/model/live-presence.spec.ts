// Whether the friend in a live game is here or away.

import { expect, test } from "@playwright/test";
import { Presence } from "../../www/src/seats/live/presence";
import { Person, paired } from "./support/network";

test("a friend is still here after closing a second tab", async () => {
  const { network, ada, bob } = await paired();
  const second = await Person.on(network, bob.page.device);
  await network.flush();
  second.games.visible.value = false;
  await network.flush();
  expect(ada.games.channel.value.presence.friendHere.value).toBe(true);
});

test("a friend is here until they say otherwise or fall silent, whatever is replayed", () => {
  let now = 1_800_000_000_000;
  const sent = [];
  const presence = new Presence(
    () => now,
    ({ says }) => sent.push(says),
  );
  const signal = (says) => JSON.stringify({ at: now - 300_000, says, seen: 0 });
  const wait = (seconds) => {
    now += seconds * 1000;
    presence.tick();
    return presence.friendHere.value;
  };
  presence.setHere(true);
  expect([wait(60), sent]).toEqual([false, ["hello"]]);
  const hello = signal("hello");
  presence.hear(hello);
  expect([wait(20), sent]).toEqual([true, ["hello", "here", "here"]]);
  expect(wait(20)).toBe(false);
  presence.hear(hello);
  expect(wait(1)).toBe(false);
  presence.hear(signal("here"));
  expect(wait(1)).toBe(true);
  presence.hear(signal("gone"));
  expect(wait(1)).toBe(false);
});
