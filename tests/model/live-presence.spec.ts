// Whether the friend in a live game is here or away.

import { expect, test } from "@playwright/test";
import { Presence } from "../../www/src/seats/live/presence";
import { Person, paired } from "./support/network";

test("a friend is still here after closing a second tab", async () => {
  const { network, ada, bob } = await paired();
  const second = await Person.on(network, bob.page.device);
  await network.flush();
  second.page.tab.visible.value = false;
  await network.flush();
  expect(ada.channel.presence.friendHere.value).toBe(true);
});

test("a receipt from a friend who is in another game doesn't make them here", async () => {
  const { network, ada, bob } = await paired();
  bob.page.tab.start(undefined, { opponent: "bot" });
  await network.flush();
  ada.page.play("1-2");
  await network.flush();
  expect([ada.live.delivery, ada.channel.presence.friendHere.value]).toEqual(["delivered", false]);
});

test("a friend is here until they say otherwise or fall silent, whatever is replayed", () => {
  let now = 1_800_000_000_000;
  const sent = [];
  const presence = new Presence(
    () => now,
    ({ says }) => sent.push(says),
  );
  const signal = (says) => JSON.stringify({ at: now - 7_200_000, says, seen: 0 });
  const wait = (seconds) => {
    now += seconds * 1000;
    presence.tick();
    return presence.friendHere.value;
  };
  presence.setHere(true);
  expect([wait(200), sent]).toEqual([false, ["hello"]]);
  const hello = signal("hello");
  presence.hear(hello);
  expect([wait(140), sent]).toEqual([true, ["hello", "here", "here"]]);
  expect(wait(10)).toBe(false);
  presence.hear(hello);
  expect(wait(1)).toBe(false);
  presence.hear(signal("here"));
  expect(wait(1)).toBe(true);
  presence.hear(signal("gone"));
  expect(wait(1)).toBe(false);
});
