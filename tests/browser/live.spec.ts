import jsQR from "jsqr";
import { expect, PHONE } from "./support/game";
import { pair, test } from "./support/live";

test("a whole game with a collapse and reloads, then a review and a rematch @hosted", async ({
  person,
  relay,
}) => {
  const [ada, bob] = [await person(), await person(PHONE)];
  const link = await pair(ada, bob, relay);
  await expect(ada.page).toHaveTitle(/^Your turn/);
  await expect(bob.page).toHaveTitle("Quantum Tic-Tac-Toe");

  await ada.move("1-2");
  await expect(ada.card).toContainText("Delivered");
  await expect(bob.page).toHaveTitle(/^Your turn/);
  await bob.move("4-5");
  await ada.expectActions("1-2 4-5");
  await ada.page.reload();
  await ada.move("2-3");
  await bob.page.reload();
  await bob.move("5-6");
  await ada.move("3-6");

  await bob.use("Analysis");
  for (const aid of ["Show values", "Hint", "Review", "Undo", "Redo"]) {
    await expect(bob.button(aid)).toBeDisabled();
  }
  await bob.move("1-4");
  await ada.move("@4");
  await expect(ada.status).toContainText("You win on the tie-break");
  await expect(bob.status).toContainText("Your friend wins on the tie-break");
  await bob.expectScore("1", "0", "½");
  await bob.use("Review this game");
  await expect(bob.mistakes.first()).toBeVisible();

  const secret = new URLSearchParams(link.split("#")[1]).get("live");
  for (const { page, frames } of [ada, bob]) {
    expect(page.url()).toMatch(/#game=[^&]*&id=\w+&friend$/);
    expect(page.url() + frames.join()).not.toContain(secret);
    expect(frames.join()).not.toMatch(/quantum|1-2 4-5/);
  }

  await bob.use("Rematch");
  await ada.use("Accept the rematch");
  await bob.move("1-9");
  await expect(ada.status).toContainText("Your move as O");
  await ada.use("Games");
  await expect(ada.page.locator("[data-record]")).toContainText(["Your turn", "You won"]);
});

test("takebacks, a draw and a resignation", async ({ person, relay }) => {
  const [ada, bob] = [await person(), await person()];
  await pair(ada, bob, relay);
  await ada.move("1-2");
  await bob.move("4-5");
  await ada.expectActions("1-2 4-5");
  await ada.use("Ask for takeback");
  await expect(ada.status).toContainText("Waiting for an answer");
  await bob.use("Decline");
  await expect(ada.card).toContainText("declined the takeback");

  await ada.use("Offer draw");
  await expect(bob.card).toContainText("offers a draw");
  await ada.use("Withdraw");
  await expect(bob.card).toContainText("withdrew the offer");

  await ada.use("Ask for takeback");
  await bob.use("Accept");
  for (const each of [ada, bob]) await each.expectActions("");
  await ada.move("1-9");
  await bob.expectActions("1-9");

  await bob.use("Offer draw");
  await ada.use("Accept");
  for (const each of [ada, bob]) await expect(each.status).toContainText("Both players agreed");

  await bob.use("Rematch");
  await ada.use("Decline");
  await expect(bob.card).toContainText("declined the rematch");
  await ada.use("Rematch");
  await bob.use("Accept the rematch");
  await expect(ada.status).toContainText("You are O");
  await ada.use("Resign");
  await ada.use("Yes, resign");
  await expect(bob.status).toContainText("Your friend resigned");
  await expect(ada.card).toContainText("Delivered");
});

test("the form chooses a board, a side and a name, which stays text", async ({ person, relay }) => {
  const [ada, bob] = [await person(PHONE), await person()];
  const first = await ada.invite(relay);
  await ada.use("Change the board, side or clock");
  await ada.showAllBoards();
  await ada.dialog.getByRole("button", { name: /^Custom/ }).click();
  await ada.use("Classic");
  await ada.page.getByLabel("Columns").fill("21");
  await ada.page.getByLabel("Rows").fill("20");
  await ada.use("Play O");
  await ada.page.getByLabel("Your name").fill("<b>Ada</b> of the long, long name");
  await ada.page.getByLabel("Time for each player").selectOption("5 min each");
  await ada.use("Make the invitation");
  await expect(ada.dialog.getByRole("alert")).toContainText("has to go by links");
  await ada.page.getByLabel("Columns").fill("20");
  await ada.use("Make the invitation");
  const code = await ada.invitation();
  expect(code).not.toBe(first);
  await ada.unfold("About the connection");
  await expect(ada.dialog.getByRole("listitem")).toHaveText([`${relay.url} accepted the game`]);
  await expect(ada.dialog).toContainText("A relay sees your IP address");

  await bob.open();
  await bob.paste(code.slice(0, -8));
  await expect(bob.dialog.getByRole("alert")).toContainText("The invitation is incomplete");
  // The earlier code leads to the game as it was changed.
  await bob.paste(first);
  await expect(bob.page.getByRole("timer")).toHaveText(["5:00", "5:00"]);
  await bob.move("400");
  await expect(bob.page.locator(".player.O b").first()).toHaveText("<b>Ada</b> of the long,");
  await ada.expectActions("400");
  await ada.use("Games");
  await expect(ada.page.locator("[data-record]")).toHaveCount(1);
});

test("a friend who comes while the invitation is being changed is played", async ({
  person,
  relay,
}) => {
  const [ada, bob] = [await person(), await person()];
  const link = await ada.invite(relay);
  await ada.use("Change the board, side or clock");
  await bob.follow(link);
  await expect(ada.dialog).toBeHidden();
  await expect(ada.card).toContainText("Your friend is here");
});

test("the QR code holds the link @hosted-only", async ({ person, relay }) => {
  const ada = await person(PHONE);
  const link = await ada.invite(relay);
  const picture = await ada.page.getByRole("img", { name: "QR code" }).screenshot();
  const { data, width, height } = await ada.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
      return { data, width, height };
    },
    [...picture],
  );
  expect(jsQR(data, width, height).data).toBe(link);
});

test("whoever comes later watches, and changes nothing", async ({ person, relay }) => {
  const [ada, bob, eve] = [await person(), await person(), await person()];
  const link = await pair(ada, bob, relay);
  await ada.move("1-2");
  await eve.follow(link);
  await expect(eve.status).toContainText("You are watching");
  await eve.expectActions("1-2");
  await eve.square(7).press("Enter");
  await eve.square(8).press("Enter");
  await bob.move("1-2");
  await eve.page.reload();
  await ada.move("@1");
  for (const each of [ada, bob, eve]) await each.expectActions("1-2 1-2 @1");
  expect(eve.events).toEqual([]);
});

test("two guests race for the seat while the inviter is away", async ({ person, newRelay }) => {
  // Each guest reaches only a relay of their own, so neither can see the other's claim.
  const relays = [await newRelay(), await newRelay()];
  await Promise.all(relays.map((relay) => relay.start()));
  const ada = await person();
  const link = await ada.invite(...relays);
  await ada.use("Close");
  await ada.move("1-2");
  await expect(ada.card).toContainText("Sent");
  await expect(ada.status).toContainText("You are X");
  await ada.page.goto("about:blank");

  let apart = true;
  const guests = [await person(), await person()];
  for (const [index, guest] of guests.entries()) {
    await guest.page.routeWebSocket(`${relays[1 - index].url}/`, (socket) =>
      apart ? socket.close() : socket.connectToServer(),
    );
    await guest.follow(link);
    await guest.move(["3-4", "5-6"][index]);
    await expect(guest.card).toContainText("Waiting for your friend to confirm");
    await expect(guest.card).toContainText("Sent");
  }

  await ada.open();
  await expect.poll(() => ada.actions()).toHaveLength(2);
  const actions = (await ada.actions()).join(" ");
  const [winner, loser] = actions.endsWith("3-4") ? guests : guests.toReversed();
  await expect(winner.card).toContainText("Your friend is here");
  await expect(loser.page.getByRole("alert")).toContainText("Your seat has gone to someone else");
  apart = false;
  await ada.move("8-9");
  for (const guest of guests) await guest.expectActions(`${actions} 8-9`);
});

test("a game waits for a closed tab, and several run at once", async ({ person, relay }) => {
  const [ada, bob, cy] = [await person(), await person(), await person()];
  await pair(ada, bob, relay);
  await ada.move("1-2");
  await pair(ada, cy, relay);
  await expect(bob.card).toContainText("Your friend is away");
  await ada.move("5-9");
  await bob.move("3-4");
  await expect(ada.page.getByRole("alert")).toContainText("waiting for you in a live game");
  await expect(bob.card).toContainText("Delivered");

  const profile = ada.page.context();
  await ada.page.goto("about:blank");
  await expect(cy.card).toContainText("Your friend is away");
  await cy.move("1-5");
  await expect(cy.card).toContainText("Sent");
  await cy.page.close();

  const [later, second] = [await person({}, profile), await person({}, profile)];
  await later.open();
  await later.expectActions("5-9 1-5");
  await expect(later.page).toHaveTitle(/^Your turn in 2 games/);
  await second.page.goto("index.html#games");
  await second.page.locator('[data-record$="1-2 3-4"] .game-open').press("Enter");
  await second.move("6-7");
  await bob.expectActions("1-2 3-4 6-7");
});

test("a seat moves to another device, and a friend hands a lost one out again", async ({
  person,
  relay,
}) => {
  const [ada, bob, phone, tablet] = await Promise.all([1, 2, 3, 4].map(() => person()));
  await pair(ada, bob, relay);
  await ada.move("1-2");
  await ada.use("More about this game");
  await ada.use("Go on on another device");
  await phone.follow(await ada.page.getByLabel("Link to your seat").inputValue());
  await ada.page.close();
  expect(phone.page.url()).not.toContain("key=");

  await phone.expectActions("1-2");
  await phone.use("More about this game");
  await phone.use("Hand out your friend's seat again");
  await phone.use("Make a new link");
  await expect(bob.status).toContainText("You are watching");
  await tablet.follow(await phone.invitation());
  await tablet.move("3-4");
  await phone.move("5-6");
  for (const each of [tablet, bob]) await each.expectActions("1-2 3-4 5-6");
});
