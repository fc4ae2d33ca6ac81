// A network for live games that loses, repeats and reorders as a test tells it to. The protocol is the
// real one. Signatures and real relays have tests of their own.

import { publicKeyOf } from "../../../www/src/platform/nostr/keys";
import { invitationFragment } from "../../../www/src/seats/live/invitation";
import { LiveGames } from "../../../www/src/seats/live/live-games";
import { Device } from "./device";

export class Network {
  /** Deliveries on their way, oldest first. */
  flying: (() => void)[] = [];
  /** Every message that was ever posted. */
  readonly history = [];
  readonly people = new Set();
  private readonly ends = new Set();
  /** Each topic's latest message from each author. */
  private readonly kept = new Map();

  transport(person) {
    return ({ secret, key }, listener) => {
      const end = { person, secret, listener, author: key && publicKeyOf(key) };
      if (person.online) this.ends.add(end);
      this.connect(end);
      return {
        post: (text, time) => {
          if (end.message?.text === text) return;
          end.message = { secret, author: end.author, text, time };
          if (end.caughtUp) this.post(end);
        },
        signal: (text) => {
          if (this.ends.has(end))
            this.broadcast(secret, (to) => to.onSignal(end.author, text), end);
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
  inject({ secret, author, text }, sender = undefined) {
    this.broadcast(secret, (to) => to.onMessage(author, text), sender);
  }

  disconnect(person) {
    person.online = false;
    for (const end of this.ends) if (end.person === person) this.ends.delete(end);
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
    while (this.flying.length > 0) {
      for (const deliver of this.flying.splice(0)) deliver();
      await this.settle();
    }
  }

  private connect(end) {
    this.send(end, (to) => {
      end.caughtUp = false;
      for (const { secret, author, text } of [...this.kept.values()]) {
        if (secret === end.secret) to.onMessage(author, text);
      }
      to.onCaughtUp();
      end.caughtUp = true;
      if (end.message) this.post(end);
    });
  }

  private post(end) {
    const { message } = end;
    if (!this.ends.has(end)) return;
    this.history.push(message);
    this.flying.push(() => this.publish(message, end));
    this.send(end, (to) => to.onPosted(message.time));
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

  async invite(setup = "quantum 3x3 k3:", side = "X") {
    this.games.invite(setup, side, ["ws://127.0.0.1:1"]);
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

  goByLinks(on = true) {
    this.games.act((model) => model.setByLinks(on));
  }

  get game() {
    return this.page.game;
  }
  get live() {
    return this.page.cursor.model.live();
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
