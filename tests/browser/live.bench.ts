// Run by `cargo xtask bench`.

import { test } from "./support/live";

/** Runs in the page. Resolves to the time of the first frame that holds a mark. */
function watchFor(mark) {
  window.shown = new Promise((resolve) => {
    new MutationObserver(() => {
      if (!document.querySelector(`[data-mark="${mark}"]`)) return;
      requestAnimationFrame(() => resolve(Date.now()));
    }).observe(document, { subtree: true, childList: true });
  });
}

test("from a move to the other screen, over each relay on loopback", async ({
  person,
  relay,
  served,
}) => {
  for (const [name, { url }] of Object.entries({ "nostr-relay": relay, "qttt serve": served })) {
    console.log(`${name}: ${await measure(person, url)}`);
  }
});

async function measure(person, url) {
  const people = [await person(), await person()];
  await people[0].page.goto(`index.html#invite&relay=${url}&game=6x6:`);
  await people[1].follow(await people[0].invitation());
  const times = [];
  for (let move = 1; move <= 31; move++) {
    const [mover, other] = move % 2 ? people : people.toReversed();
    await mover.page.waitForTimeout(500);
    await other.page.evaluate(watchFor, `${move % 2 ? "X" : "O"}${move}`);
    await mover.square(move).press("Enter");
    await mover.page.waitForTimeout(100);
    const pressed = await mover.square(move + 1).evaluate((square) => {
      const time = Date.now();
      square.click();
      return time;
    });
    times.push((await other.page.evaluate(() => window.shown)) - pressed);
  }
  times.sort((a, b) => a - b);
  const events = people[0].events.length + people[1].events.length;
  return `${times[15]} ms for the median move, ${times.at(-1)} ms for the slowest, ${events} events`;
}
