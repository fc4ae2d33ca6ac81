// Live play when relays fail, and what a host may change.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { mergeTests } from "@playwright/test";
import { expect } from "./support/game";
import { test as hosting, SINGLE_FILE, SITE, stored, upload } from "./support/hosting";
import { test as live, pair } from "./support/live";

const test = mergeTests(live, hosting);

test.beforeEach(({ folder }) => upload(SITE, folder));

test("a relay is killed in mid-game, and comes back with nothing", async ({ person, newRelay }) => {
  const relay = await (await newRelay()).start();
  const [ada, bob] = [await person(), await person()];
  await pair(ada, bob, relay);
  await ada.move("1-2");
  await bob.expectActions("1-2");

  await relay.kill({ forgetting: true });
  await expect(bob.card).toContainText("No relay answers");
  await bob.move("4-5");
  await expect(bob.card).toContainText("Not sent yet");
  await bob.page.reload();
  await relay.start();
  await ada.move("2-3");
  await bob.expectActions("1-2 4-5 2-3");
  await expect(ada.card).toContainText(/friend is here.*Delivered/);
});

test("a game goes on while either of two relays is up", async ({ person, newRelay }) => {
  const [first, second] = [await (await newRelay()).start(), await newRelay()];
  const [ada, bob] = [await person(), await person()];
  await pair(ada, bob, first, second);
  await ada.move("1-2");
  await ada.use("More about this game");
  await ada.unfold("About the connection");
  const relays = ada.dialog.getByRole("listitem");
  await expect(relays).toContainText(["accepted the game", "does not answer"]);

  await second.start();
  await first.kill();
  await bob.move("4-5");
  await expect(relays).toContainText(["does not answer", "accepted the game"]);
  await ada.expectActions("1-2 4-5");
});

test("when no relay takes the game, it goes on by links", async ({ person, newRelay }) => {
  const relay = await (await newRelay()).start();
  const [ada, bob] = [await person(), await person()];
  await pair(ada, bob, relay);
  await ada.move("1-2");
  await bob.expectActions("1-2");
  await relay.kill();
  await bob.move("4-5");
  await expect(bob.status).toContainText("Send your move");
  await bob.use("Send your move");
  await ada.page.goto(await bob.page.getByLabel("For your friend").inputValue());
  await expect(ada.page.getByRole("alert")).toContainText("gone over to links");
  await ada.move("2-3");
  await expect(ada.button("Send your move")).toBeVisible();
  await relay.start();
  await bob.move("5-6");
  await ada.expectActions("1-2 4-5 2-3 5-6");
  await ada.use("Games");
  await expect(ada.page.locator("[data-record]")).toHaveCount(1);
});

test("at 6 events a minute from one address, a game ends, and the page says when it waits @waits", async ({
  person,
  newRelay,
}) => {
  const relay = await (await newRelay()).start({ limit: 6 });
  const [ada, bob] = [await person(), await person()];
  await ada.page.goto(`index.html#invite&relay=${relay.url}&game=classic:`);
  await bob.follow(await ada.invitation());
  await expect(ada.dialog).toBeHidden();
  let waits = 0;
  for (const [index, action] of ["1", "4", "2", "5", "3"].entries()) {
    const [mover, other] = index % 2 ? [bob, ada] : [ada, bob];
    await mover.move(action);
    await expect(mover.card).toContainText(/Sent|Delivered|Waiting to send/);
    if ((await mover.card.innerText()).includes("will go by itself")) waits++;
    await expect.poll(() => other.actions(), { timeout: 150_000 }).toContain(action);
  }
  await expect(bob.status).toContainText("Your friend wins");
  const refusals = [...ada.refusals, ...bob.refusals];
  expect([waits > 0, new Set(refusals)]).toEqual([true, new Set(["rate-limited: slow down"])]);
  expect(refusals.length).toBeLessThanOrEqual(4);
});

test("qttt serve gives the page and its relay, and keeps a game over a restart", async ({
  person,
  served,
}) => {
  const [ada, bob] = [await person(), await person()];
  await ada.page.goto(served.address);
  await ada.use("Play a friend");
  await ada.use("Make the invitation");
  await bob.follow(await ada.invitation());
  await expect(ada.dialog).toBeHidden();
  await bob.page.goto("about:blank");
  await ada.move("1-2");
  await expect(ada.card).toContainText("Sent");
  await ada.page.goto("about:blank");

  await served.kill();
  await served.start();
  await bob.page.goto(served.address);
  await bob.move("4-5");
  await ada.page.goto(served.address);
  for (const [index, action] of ["2-3", "5-6", "3-6", "1-4", "@4"].entries()) {
    await [ada, bob][index % 2].move(action);
  }
  await expect(bob.status).toContainText("Your friend wins on the tie-break");
  expect(new Set([...ada.sockets, ...bob.sockets])).toEqual(new Set([served.url]));
});

test("a device whose clock is two hours ahead is told so, and is here", async ({
  person,
  served,
}) => {
  const [ada, bob] = [await person(), await person()];
  await ada.page.clock.setSystemTime(Date.now() + 7_200_000);
  await ada.page.goto(`${served.address}#invite`);
  await bob.follow(await ada.invitation());
  await expect(ada.card).toContainText(/friend is here.*clock seems to be wrong/);
  await expect(bob.card).toContainText("friend is here");
  await ada.move("1-2");
  await bob.expectActions("1-2");
});

test("an invitation that every relay refuses says so", async ({ person, newRelay }) => {
  const [refusing, down] = [await (await newRelay()).start({ refusing: true }), await newRelay()];
  const ada = await person();
  await ada.invite(refusing, down);
  await expect(ada.dialog.getByRole("alert")).toContainText("The relays refuse this game");
  await ada.use("Go on by links");
  await ada.move("1-2");
  await expect(ada.status).toContainText("Send your move");
});

test("nothing of live play loads or connects until it is wanted", async ({ person, relay }) => {
  const [ada, bob] = [await person({ serviceWorkers: "block" }), await person()];
  const requests = [];
  ada.page.on("request", (request) => requests.push(request.url()));
  const isQuiet = async () => {
    await ada.use("Games");
    await expect(ada.page.getByRole("heading", { name: "Results" })).toBeVisible();
    await ada.use("Back to the board");
    expect([...ada.sockets, ...requests.filter((url) => /live\.js|relays\.js/.test(url))]).toEqual(
      [],
    );
  };
  await ada.openForTwo();
  await ada.play("1-2");
  await isQuiet();

  await pair(ada, bob, relay);
  await ada.use("Resign");
  await ada.use("Yes, resign");
  await expect(ada.card).toContainText("Delivered");
  await ada.use("Vs Bot");
  await ada.page.goto("about:blank");
  // For a day it listens for an offer of a rematch.
  await ada.page.clock.setSystemTime(Date.now() + 25 * 3_600_000);
  ada.sockets.length = requests.length = 0;
  await ada.open();
  await isQuiet();
});

test("a host edits the relays, and the site still works offline", async ({
  person,
  relay,
  host,
  folder,
}) => {
  const ada = await person();
  writeFileSync(new URL("relays.js", folder), 'globalThis.qtttRelays = ["ws://127.0.0.1:1"];');
  await ada.open();
  await stored(ada.page);
  writeFileSync(new URL("relays.js", folder), `globalThis.qtttRelays = ["${relay.url}"];`);
  for (const _ of ["online", "offline"]) {
    await ada.page.reload();
    await ada.menu("Play a friend");
    await ada.use("Make the invitation");
    await ada.unfold("About the connection");
    await expect(ada.dialog.getByRole("listitem")).toHaveText([`${relay.url} accepted the game`]);
    host.stop();
  }
});

test("the single file plays live from disk, over relays edited in", async ({
  person,
  relay,
  folder,
}) => {
  const [edited, plain] = [new URL("edited.html", folder), new URL("plain.html", folder)];
  const html = readFileSync(SINGLE_FILE, "utf8");
  writeFileSync(edited, html.replace(/data-relays="wss:[^"]*"/, `data-relays="${relay.url}"`));
  copyFileSync(SINGLE_FILE, plain);
  const [ada, bob] = [await person(), await person()];
  await ada.page.goto(`${edited}#invite`);
  await bob.page.goto(plain.href);
  await bob.paste(await ada.invitation());
  await expect(ada.dialog).toBeHidden();
  await ada.move("1-2");
  await bob.expectActions("1-2");
  expect([...ada.sockets, ...bob.sockets]).toEqual([`${relay.url}/`, `${relay.url}/`]);
});

test("a link with a bad relay is refused, and stays in the address", async ({ person }) => {
  const ada = await person();
  await ada.page.goto("index.html#invite&relay=http://127.0.0.1:1");
  await expect(ada.page.getByRole("alert")).toContainText("is not a relay's address");
  expect(ada.page.url()).toContain("#invite");
  expect(ada.sockets).toEqual([]);
});
