// Relays and time in memory, under the page's real transport. The relays behave as public ones are
// reported to: they count events by address, ban, answer late, and refuse a wrong time.

import { NostrTransport } from "../../../www/src/platform/nostr/transport";
import { Device } from "./device";
import { Person } from "./network";

const START = 1_800_000_000_000;
const LATENCY_MILLIS = 20;
const TICK_MILLIS = 500;

export class World {
  time = START;
  readonly people = new Set();
  private readonly relays = new Map<string, Relay>();
  private timers = [];
  private seed = 2006;

  relay(options = {}) {
    const relay = new Relay(this, `ws://127.0.0.1:${this.relays.size + 1}`);
    Object.assign(relay, options);
    this.relays.set(relay.url, relay);
    return relay;
  }

  /** Someone whose device's clock is `ahead` by so many seconds. Only a `hosted` page can ask the time. */
  async person({ ahead = 0, hosted = false, stored = {} } = {}) {
    const device = Object.assign(new Device(stored), { ahead, hosted });
    device.clock = () => this.time + device.ahead * 1000;
    device.elapsed = () => this.time - START;
    return Person.on(this, device);
  }

  /** Ada has invited Bob over every relay, and plays X. */
  async pair({ setup = undefined, clock = undefined, ada = {}, bob = {} } = {}) {
    const people = [await this.person(ada), await this.person(bob)];
    const link = await people[0].invite(setup, "X", { relays: [...this.relays.keys()], clock });
    await this.pass(10);
    await people[1].join(link);
    await this.pass(10);
    return people;
  }

  transport(person) {
    const { device } = person.page;
    const run = { sockets: [] };
    person.run = run;
    const after = (millis, task) => this.after(millis, () => person.run === run && task());
    person.nostr = new NostrTransport({
      now: device.clock,
      elapsed: device.elapsed,
      after,
      random: () => {
        this.seed = (this.seed * 48_271) % 2_147_483_647;
        return this.seed / 2_147_483_647;
      },
      open: (url) => run.sockets[run.sockets.push(this.relays.get(url).connect(person)) - 1],
      obstacle: () => "unreachable",
      hostTime: async () => (device.hosted ? this.time : undefined),
    });
    const tick = () => {
      person.games.tick();
      after(TICK_MILLIS, tick);
    };
    after(TICK_MILLIS, tick);
    return person.nostr.open;
  }

  /** Closes someone's tab. */
  disconnect(person) {
    this.cutSockets(person);
    person.run = undefined;
  }

  /** Their sockets die without a word, as in a change of network. */
  cutSockets(person) {
    for (const socket of person.run?.sockets ?? []) socket.isDead = true;
  }

  after(millis, task) {
    const timer = { at: this.time + Math.ceil(millis), task };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => (this.timers = this.timers.filter((other) => other !== timer));
  }

  pass(seconds) {
    const end = this.time + seconds * 1000;
    this.after(seconds * 1000, () => {});
    return this.until(() => this.time >= end, seconds + 1);
  }

  /** Lets time pass until something is so. Returns the seconds that it took. */
  async until(isDone, mostSeconds = 600) {
    const start = this.time;
    for (;;) {
      for (const { page } of this.people) await page.settled();
      if (isDone()) return (this.time - start) / 1000;
      const { at, task } = this.timers.shift();
      if (at - start > mostSeconds * 1000)
        throw new Error(`not so after ${mostSeconds} s: ${isDone}`);
      this.time = at;
      task();
    }
  }
}

class Relay {
  /** Events a minute, from everyone together, since they share an address. */
  limit = Infinity;
  /** It bans after so many events over the limit. */
  patience = 10;
  subscriptions = 20;
  answerSeconds = 0;
  /** Gives the reason for refusing an event, if it does. */
  refuse = (_event) => undefined;
  namesEventInRefusal = true;
  isDown = false;
  violations = 0;
  /** Every event that it was sent, with its sender, its time of arrival and any refusal. */
  readonly log = [];
  readonly sockets = [];
  readonly kept = new Map();

  constructor(
    private readonly world: World,
    readonly url: string,
  ) {}

  connect(person) {
    const socket = {
      person,
      filters: new Map(),
      isDead: !person.online || this.isDown,
      send: (text) => this.later(socket, () => this.receive(socket, JSON.parse(text))),
      close: () => this.world.after(2 * LATENCY_MILLIS, () => (socket.isDead = true)),
    };
    this.sockets.push(socket);
    this.world.after(LATENCY_MILLIS, () => socket[socket.isDead ? "onclose" : "onopen"]?.());
    return socket;
  }

  /** Drops every socket, as a relay that is stopped does. */
  stop() {
    this.isDown = true;
    for (const socket of this.sockets.splice(0)) {
      socket.isDead = true;
      socket.onclose?.();
    }
  }

  /** How many events someone has sent it since a time. */
  countFrom(person, since = 0) {
    return this.log.filter((entry) => entry.person === person && entry.at >= since).length;
  }

  private receive(socket, [type, first, filter]) {
    if (type === "CLOSE") socket.filters.delete(first);
    if (type === "EVENT") this.take(socket, first);
    if (type !== "REQ") return;
    if (socket.filters.size >= this.subscriptions) {
      this.tell(socket, ["CLOSED", first, "rate-limited: too many subscriptions"]);
      return;
    }
    socket.filters.set(first, filter);
    for (const event of this.kept.values()) {
      if (matches(filter, event)) this.tell(socket, ["EVENT", first, event]);
    }
    this.tell(socket, ["EOSE", first]);
  }

  private take(socket, event) {
    const refusal = this.refusalOf(event);
    this.log.push({ person: socket.person, at: this.world.time, event, refusal });
    const id = refusal && !this.namesEventInRefusal ? "" : event.id;
    this.world.after(this.answerSeconds * 1000, () =>
      this.tell(socket, ["OK", id, !refusal, refusal ?? ""]),
    );
    if (refusal) return;
    const place = event.pubkey + event.tags[0][1];
    if (event.kind >= 30_000) {
      if (event.created_at <= (this.kept.get(place)?.created_at ?? 0)) return;
      this.kept.set(place, event);
    }
    for (const other of this.sockets) {
      if (other === socket && this.answerSeconds) continue;
      for (const [id, filter] of other.filters) {
        if (matches(filter, event)) this.tell(other, ["EVENT", id, event]);
      }
    }
  }

  private refusalOf(event) {
    const { time } = this.world;
    const recent = this.log.filter(({ at, refusal }) => !refusal && time - at < 60_000);
    const lead = event.created_at - time / 1000;
    if (this.violations >= this.patience) return "banned: too many rate-limit violations";
    if (recent.length >= this.limit) {
      this.violations++;
      return "rate-limited: you are noting too much";
    }
    if (lead > 900) return "invalid: created_at too late";
    if (lead < -60 && event.kind < 30_000) return "invalid: ephemeral event expired";
    return this.refuse(event);
  }

  private tell(socket, frame) {
    this.later(socket, () => socket.onmessage?.({ data: JSON.stringify(frame) }));
  }

  private later(socket, task) {
    this.world.after(LATENCY_MILLIS, () => socket.isDead || this.isDown || task());
  }
}

function matches(filter, { kind, pubkey, tags }) {
  const isByAuthor = filter.authors?.includes(pubkey) ?? true;
  return (
    !filter.ids && filter.kinds.includes(kind) && filter["#d"].includes(tags[0][1]) && isByAuthor
  );
}
