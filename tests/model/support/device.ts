// A browser's storage, tabs and history, in memory. The model and the engine are the real ones.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { initSync } from "../../../www/src/generated/engine";
import { followAddress } from "../../../www/src/model/address";
import { actionsOf } from "../../../www/src/model/line";
import { turnFragment } from "../../../www/src/model/link";
import { tallyOf } from "../../../www/src/model/score";
import { Tab } from "../../../www/src/model/tab";
import { HistoryBar } from "../../../www/src/platform/address";

const packed = readFileSync("www/src/generated/engine.wasm.txt", "utf8");
initSync({ module: gunzipSync(Buffer.from(packed, "base64")) });

/** X must choose a collapse, and `@4` wins on the tie-break. */
export const W = "1-2 4-5 2-3 5-6 3-6 1-4";

export const linkTo = (record) => `#${new URLSearchParams({ game: record })}`;

let [time, ids] = [1_800_000_000_000, 0];

export class Device {
  readonly stored = new Map<string, string>();
  readonly attic = new Map<string, string>();
  atticWorks = true;
  /** The most characters that can be stored, outside the attic. */
  quota = Infinity;
  readonly pages = new Set<Page>();
  /** The keys written, in order. */
  writes: string[] = [];
  full = false;
  /** Whether tabs hear of each other's writes only at `settle`. */
  lagging = false;
  private tasks: (() => void)[] = [];

  constructor(stored = {}) {
    for (const [key, text] of Object.entries<string>(stored)) this.stored.set(key, text);
  }

  /** Someone who has been here before, and plays a friend at one screen. */
  static forTwo() {
    return new Device({ "qttt.v2.settings": '{"opponent":"here"}' });
  }

  open(fragment = "", state = null) {
    return new Page(this, fragment, state);
  }

  later(task) {
    this.tasks.push(task);
  }

  settle() {
    while (this.tasks.length > 0) this.tasks.shift()();
  }

  write(writer, key, text) {
    const size = () => [...this.stored].reduce((sum, [, each]) => sum + each.length, text.length);
    if (text !== null && (this.full || (this.quota < Infinity && size() > this.quota)))
      throw new Error("full");
    if (text === null) this.stored.delete(key);
    else this.stored.set(key, text);
    this.writes.push(key);
    for (const page of this.pages) {
      const { watchers } = page;
      if (page === writer) continue;
      this.later(() => {
        if (page.watchers === watchers) for (const watcher of watchers) watcher(key);
      });
    }
  }

  /** What a tab opened now would find. Nothing is written. */
  inspect() {
    const page = new Device(Object.fromEntries(this.stored)).open();
    return { games: page.games, score: (opponent = "here") => page.score(opponent) };
  }
}

export class Page {
  tab: Tab;
  entries: { fragment: string; state: unknown }[];
  at = 0;
  /** How the browser refuses to write history, if it does. */
  rationing: "throws" | "ignores" | undefined;
  watchers = [];
  timers = [];
  private onPop = () => {};

  constructor(
    readonly device: Device,
    fragment,
    state,
  ) {
    this.entries = [{ fragment, state }];
    device.pages.add(this);
    this.reload();
  }

  reload() {
    const [page, { device }] = [this, this];
    this.watchers = [];
    this.timers = [];
    const write = (push) => (state, _, fragment) => {
      if (this.rationing === "throws") throw new Error("too many calls");
      if (this.rationing) return;
      if (push) this.entries.length = ++this.at;
      this.entries[this.at] = { fragment, state: structuredClone(state) };
    };
    const address = new HistoryBar({
      history: {
        get state() {
          return page.entries[page.at].state;
        },
        pushState: write(true),
        replaceState: write(false),
      },
      location: {
        get hash() {
          return page.fragment;
        },
      },
      addEventListener: (_, listener) => (this.onPop = listener),
      setTimeout: (task) => this.timers.push(task),
    });
    this.tab = new Tab({
      address,
      store: {
        get: (key) => device.stored.get(key) ?? null,
        set: (key, text) => device.write(this, key, text),
        keys: () => [...device.stored.keys()],
        watch: (watcher) => this.watchers.push(watcher),
      },
      attic: {
        load: (done) => device.later(() => done(device.atticWorks ? [...device.attic] : undefined)),
        put: (texts, done) =>
          device.later(() => {
            if (device.atticWorks) for (const [key, text] of texts) device.attic.set(key, text);
            done(device.atticWorks);
          }),
        remove: (key, done) => device.later(() => done(device.attic.delete(key))),
      },
      now: () => (time += 1000),
      newId: () => `new${++ids}`,
      later: (task) => device.later(task),
    });
    followAddress(this.tab, address, () => {});
    return this.settled();
  }

  /** Closes the tab, and opens the page in a new one. */
  returnLater() {
    this.device.pages.delete(this);
    return this.device.open();
  }

  /** Pastes a link over the address. */
  visit(fragment) {
    this.entries.length = ++this.at;
    this.entries[this.at] = { fragment, state: null };
    this.onPop();
    return this.settled();
  }

  /** Back, or Forward. */
  travel(by) {
    if (!this.entries[this.at + by]) return this;
    this.at += by;
    this.onPop();
    return this.settled();
  }

  play(actions) {
    for (const action of actions.split(" ")) this.cursor.play(action);
    return this.settled();
  }

  /** Presses Send your move, and returns the link. */
  send() {
    const fragment = turnFragment(this.game);
    this.cursor.markSent(fragment);
    return fragment;
  }

  /** "first second draws" */
  score(opponent = this.tab.seating.value.opponent) {
    const tally = tallyOf(this.games, this.tab.profile.scoreboard.value, opponent);
    return `${tally.first} ${tally.second} ${tally.draws}`;
  }

  get fragment() {
    return this.entries[this.at].fragment;
  }
  get cursor() {
    return this.tab.cursor;
  }
  get game() {
    return this.cursor.game.value;
  }
  get games() {
    this.device.settle();
    return this.tab.profile.archive.games.value;
  }
  get notice() {
    return this.tab.notice.value?.text;
  }
  // The rest leave out the setup.
  get tree() {
    return actionsOf(this.game.tree).join(" ");
  }
  get head() {
    return actionsOf(this.cursor.head.value).join(" ");
  }
  get shown() {
    return actionsOf(this.cursor.shown.value).join(" ");
  }
  get addressed() {
    return actionsOf(new URLSearchParams(this.fragment.slice(1)).get("game")).join(" ");
  }

  private settled() {
    if (!this.device.lagging) this.device.settle();
    return this;
  }
}
