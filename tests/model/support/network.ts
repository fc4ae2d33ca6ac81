// A network for live games that loses, repeats and reorders as a test tells it to. The protocol is the
// real one. Signatures and real relays have tests of their own.

import { publicKeyOf } from "../../../www/src/platform/nostr/keys";
import { answered, offered } from "../../../www/src/seats/live/deeds";
import { ownLetter, pendingOffer } from "../../../www/src/seats/live/game";
import { invitationFragment } from "../../../www/src/seats/live/invitation";
import { Lobby } from "../../../www/src/seats/live/lobby";
import { Device } from "./device";

export class Network {
  /** Messages on their way, oldest first. */
  flying: (() => void)[] = [];
  /** Every letter that was ever posted. */
  readonly history = [];
  private readonly ends = new Set();
  /** Each room's latest letter from each author. */
  private readonly kept = new Map();

  transport(person) {
    return ({ secret, key }, listener) => {
      const end = { person, secret, listener, author: key && publicKeyOf(key) };
      this.ends.add(end);
      this.connect(end);
      return {
        post: (text, time) => {
          if (end.letter?.text === text) return;
          end.letter = { secret, author: end.author, text, time };
          this.post(end);
        },
        signal: (text) => this.broadcast(secret, (to) => to.onSignal(end.author, text)),
        close: () => this.ends.delete(end),
      };
    };
  }

  /** Sends a letter as anyone could who holds the author's key, or who had seen it before. */
  inject({ secret, author, text }) {
    this.broadcast(secret, (to) => to.onLetter(author, text));
  }

  disconnect(person) {
    for (const end of this.ends) if (end.person === person) this.ends.delete(end);
  }

  /** Every socket comes up again, which is all that a transport does about a loss. */
  reconnectAll() {
    for (const end of this.ends) this.connect(end);
  }

  flush() {
    while (this.flying.length > 0) this.flying.shift()();
  }

  private connect(end) {
    this.send(end, (to) => {
      for (const { secret, author, text } of [...this.kept.values()]) {
        if (secret === end.secret) to.onLetter(author, text);
      }
      to.onCaughtUp();
      if (end.letter) this.post(end);
    });
  }

  private post(end) {
    const { letter } = end;
    if (!this.ends.has(end)) return;
    this.history.push(letter);
    this.flying.push(() => {
      const place = letter.secret + letter.author;
      if (letter.time <= (this.kept.get(place)?.time ?? 0)) return;
      this.kept.set(place, letter);
      this.inject(letter);
    });
    this.send(end, (to) => to.onPosted(letter.time));
  }

  private broadcast(secret, deliver) {
    for (const end of this.ends) if (end.secret === secret) this.send(end, deliver);
  }

  private send(end, deliver) {
    this.flying.push(() => {
      if (!this.ends.has(end)) return;
      deliver(end.listener);
      end.person.page.device.settle();
    });
  }
}

/** A tab with live play running. */
export class Person {
  page;
  lobby;

  constructor(
    readonly network: Network,
    device = new Device(),
  ) {
    this.page = device.open();
    this.start();
  }

  reload() {
    this.network.disconnect(this);
    this.page.reload();
    this.start();
  }

  invite(setup = "quantum 3x3 k3:", side = "X") {
    this.lobby.invite(setup, side, ["ws://127.0.0.1:1"]);
    return this.settled().link;
  }

  join(link) {
    this.lobby.join(link);
    return this.settled();
  }

  offer(kind) {
    return this.act((game, now) => offered(game, kind, now));
  }

  answer(yes) {
    return this.act((game, now) => answered(game, pendingOffer(game)?.id, yes, now));
  }

  resign() {
    this.page.cursor.resign();
    return this.settled();
  }

  act(deed) {
    this.lobby.act(deed);
    return this.settled();
  }

  get game() {
    return this.lobby.game.value;
  }
  get link() {
    return invitationFragment(this.game.live.invitation);
  }
  get letter() {
    return ownLetter(this.game);
  }

  private start() {
    this.lobby = new Lobby(this.page.tab, this.network.transport(this));
    this.settled();
  }

  private settled() {
    this.page.device.settle();
    return this;
  }
}

/** Ada has invited Bob and plays X, and all that they have sent has arrived. */
export function paired(setup = undefined) {
  const network = new Network();
  const [ada, bob] = [new Person(network), new Person(network)];
  const link = ada.invite(setup);
  bob.join(link);
  network.flush();
  /** Has whoever is to act play each action, and delivers it. */
  const play = (actions) => {
    for (const action of actions.split(" ")) {
      const own = ada.game.seats[ada.game.turn].kind === "here";
      (own ? ada : bob).page.play(action);
      network.flush();
    }
  };
  return { network, ada, bob, link, play };
}
