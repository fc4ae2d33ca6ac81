// A network for live games that loses, repeats and reorders as a test tells it to. The protocol is the
// real one. Signatures and real relays have tests of their own.

import { publicKeyOf } from "../../../www/src/platform/nostr/keys";
import { invitationFragment } from "../../../www/src/seats/live/links";
import { LiveGames } from "../../../www/src/seats/live/live-games";
import { Device } from "./device";

export class Network {
  /** Deliveries on their way, oldest first. */
  flying: (() => void)[] = [];
  /** Every message that was ever posted. */
  readonly history = [];
  readonly people = new Set();
  private time = 0;
  private readonly ends = new Set();
  /** Each topic's latest message from each author. */
  private readonly kept = new Map();

  transport(person) {
    return ({ secret, key }, listener) => {
      const end = { person, secret, listener, author: key && publicKeyOf(key) };
      if (person.online) this.ends.add(end);
      this.connect(end);
      return {
        post: (message) => {
          end.message = message;
          if (end.caughtUp) this.post(end);
        },
        postAgain: () => this.post(end),
        signal: (text) => {
          const said = text();
          if (this.ends.has(end))
            this.broadcast(secret, (to) => to.onSignal(end.author, said), end);
        },
        refresh: async () => {
          this.connect(end);
          return this.ends.has(end);
        },
        close: () => this.ends.delete(end),
      };
    };
  }

  /** Has the relay keep a message and pass it on, unless it has a later one from that author. */
  publish(message, sender = undefined) {
    const place = message.secret + message.author;
    if (message.time <= (this.kept.get(place)?.time ?? 0)) return;
    this.kept.set(place, message);
    this.inject(message, sender);
  }

  /** Sends a message as anyone could who holds the author's key, or who had seen it before. */
  inject(message, sender = undefined) {
    for (const end of this.ends) {
      if (end.secret === message.secret && end !== sender)
        this.send(end, () => this.hand(end, message, true));
    }
  }

  disconnect(person) {
    person.online = false;
    for (const end of this.ends) if (end.person === person) this.ends.delete(end);
  }

  /** The same, and the page has noticed. */
  strand(person) {
    const reports = [{ url: "ws://127.0.0.1:1", state: "unreachable" }];
    for (const end of this.ends) if (end.person === person) end.listener.onRelays(reports);
    this.disconnect(person);
  }

  /** Every socket comes up again, which is all that a transport does about a loss. */
  reconnectAll() {
    for (const end of this.ends) this.connect(end);
  }

  /** Lets every page finish what it is doing. Nothing is delivered. */
  async settle() {
    for (const { page } of this.people) await page.settled();
  }

  async flush() {
    await this.settle();
    do {
      for (const deliver of this.flying.splice(0)) deliver();
      await this.settle();
      // A second tab posts only once it has left that to the first for a moment.
      for (const { channel } of this.flying.length ? [] : this.people)
        if (channel?.sendAt) channel.tick();
    } while (this.flying.length > 0);
  }

  private connect(end) {
    this.send(end, (to) => {
      [end.caughtUp, end.held, end.time] = [false, undefined, 0];
      for (const message of [...this.kept.values()]) {
        if (message.secret === end.secret) this.hand(end, message, false);
      }
      to.onCaughtUp();
      end.caughtUp = true;
      to.onRelays([{ url: "ws://127.0.0.1:1", state: "listening" }]);
      if (end.message?.body === end.held) end.held && to.onPosted(end.held);
      else if (end.message) this.post(end);
    });
  }

  private hand(end, message, fresh) {
    const sent = end.message;
    end.listener.onMessage({ away: false, ...message, fresh });
    if (message.author !== end.author || message.time < (end.time ?? 0)) return;
    // Another browser of the seat's has replaced the message on the relay.
    end.held = message.body;
    if (end.caughtUp && sent && sent === end.message && sent.body !== end.held) this.post(end);
  }

  private post(end) {
    if (!this.ends.has(end)) return;
    const message = { ...end.message, secret: end.secret, author: end.author, time: ++this.time };
    end.time = message.time;
    this.history.push(message);
    this.flying.push(() => this.publish(message, end));
    this.send(end, (to) => to.onPosted(message.body));
  }

  private broadcast(secret, deliver, sender) {
    for (const end of this.ends)
      if (end.secret === secret && end !== sender) this.send(end, deliver);
  }

  private send(end, deliver) {
    this.flying.push(() => this.ends.has(end) && deliver(end.listener));
  }
}

/** A tab with live play running. */
export class Person {
  page;
  games: LiveGames;
  online = true;

  private constructor(readonly network: Network) {}

  static async on(network, device = new Device()) {
    const person = new Person(network);
    person.page = await device.open();
    network.people.add(person);
    return person.start();
  }

  async reload() {
    this.network.disconnect(this);
    await this.page.reload();
    return this.start();
  }

  async invite(setup = "quantum 3x3 k3:", side = "X", terms = {}, replaces = undefined) {
    this.games.invite({ setup, relays: ["ws://127.0.0.1:1"], ...terms }, side, replaces);
    await this.page.settled();
    return invitationFragment(this.live.invitation);
  }

  async join(link) {
    await this.games.join(link);
    await this.page.settled();
    return this;
  }

  offer(kind) {
    this.games.act((model) => model.offer(kind));
    return this;
  }

  answer(yes) {
    const id = this.live.offer?.id ?? 0;
    this.games.act((model) => model.answer(id, yes));
  }

  /** Does what the page does with a loop under chance rules. */
  flip() {
    this.page.play(this.page.cursor.fall());
    return this;
  }

  goByLinks(on = true) {
    this.games.act((model) => model.setByLinks(on));
  }

  get game() {
    return this.page.game;
  }
  get live() {
    return this.page.cursor.model.live();
  }
  get channel() {
    return this.games.channel.value;
  }
  get json() {
    return this.page.cursor.game.value.json.value;
  }

  private async start() {
    this.online = true;
    this.games = new LiveGames(this.page.tab, this.network.transport(this));
    await this.page.settled();
    return this;
  }
}

/** Ada has invited Bob and plays X, and all that they have sent has arrived. */
export async function paired(setup = undefined) {
  const network = new Network();
  const [ada, bob] = [await Person.on(network), await Person.on(network)];
  const link = await ada.invite(setup);
  await bob.join(link);
  await network.flush();
  /** Has whoever is to act play each action, and delivers it. */
  const play = async (actions) => {
    for (const action of actions.split(" ")) {
      const own = ada.game.seats[ada.game.turn].kind === "here";
      (own ? ada : bob).page.play(action);
      await network.flush();
    }
  };
  return { network, ada, bob, link, play };
}

/** Another browser of someone's, which has their backup and their game open. */
export async function secondBrowser(network, { page, game }) {
  const person = await Person.on(network);
  await person.page.import(await page.export(true));
  await person.page.openGame(game.id);
  await network.flush();
  return person;
}
