import { test as base, expect, GamePage } from "./game";
import { Relay } from "./relay";
import { Served } from "./served";

/** Someone with a browser profile of their own. */
export class Person extends GamePage {
  readonly card = this.page.getByRole("region", { name: "Live game" });
  readonly dialog = this.page.getByRole("dialog");
  /** The address of every socket that the page has opened, and all that it has sent on them. */
  readonly sockets: string[] = [];
  readonly frames: string[] = [];
  /** The relays' reasons for each event that they have refused. */
  readonly refusals: string[] = [];

  constructor(page) {
    super(page);
    page.on("websocket", (socket) => {
      this.sockets.push(socket.url());
      socket.on("framesent", ({ payload }) => this.frames.push(payload));
      socket.on("framereceived", ({ payload }) => {
        const [type, , accepted, reason] = JSON.parse(payload);
        if (type === "OK" && !accepted) this.refusals.push(reason);
      });
    });
  }

  get events() {
    return this.frames.filter((frame) => frame.startsWith('["EVENT"'));
  }

  /** Opens a folded section of the dialog. */
  async unfold(name) {
    await this.dialog.getByText(name).press("Enter");
  }

  /** Starts a game as X over these relays. Returns its link, or from disk its code. */
  async invite(...relays) {
    await this.page.goto(`index.html#invite${relays.map(({ url }) => `&relay=${url}`).join("")}`);
    return this.invitation();
  }

  invitation() {
    return this.page.locator("[data-invite]").getAttribute("data-invite");
  }

  async follow(link) {
    await this.page.goto(link.startsWith("#") ? `index.html${link}` : link);
    await expect(this.card).toBeVisible();
  }

  /** Plays actions once it is this person's turn. By keyboard, which is never taken for an accident. */
  async move(actions) {
    for (const action of actions.split(" ")) {
      const before = await this.record();
      await expect(this.status).toContainText(action[0] === "@" ? "You choose" : "Your move");
      if (action[0] === "@") await this.outcome(action).press("Enter");
      else for (const square of action.split("-")) await this.square(square).press("Enter");
      await expect.poll(() => this.record()).not.toBe(before);
    }
  }

  async use(name) {
    await expect(this.button(name)).toBeEnabled();
    await this.button(name).press("Enter");
  }
}

/** Has `guest` join a new game of `host`'s, and waits until both know. */
export async function pair(host, guest, ...relays) {
  const link = await host.invite(...relays);
  await guest.follow(link);
  for (const person of [host, guest]) await expect(person.card).toContainText("friend is here");
  await expect(host.dialog).toBeHidden();
  return link;
}

/** Gives a spec a running `relay`, `newRelay` for ones to start and kill, `qttt serve`, and `person`. */
export const test = base.extend({
  relay: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const relay = await Relay.create();
      await use(await relay.start());
      await relay.remove();
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  newRelay: async ({}, use) => {
    const relays = [];
    await use(async () => relays[relays.push(await Relay.create()) - 1]);
    for (const relay of relays) await relay.remove();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  served: async ({}, use) => {
    const served = new Served();
    await use(await served.start());
    await served.remove();
  },
  person: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options = {}, context = undefined) => {
      context ??= contexts[contexts.push(await browser.newContext(options)) - 1];
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      return new Person(page);
    });
    for (const context of contexts) await context.close();
    // The browser itself logs each socket that it can't open.
    expect(errors.filter((error) => !/^WebSocket connection to/.test(error))).toEqual([]);
  },
});
