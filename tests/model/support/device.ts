// A browser's storage, tabs and history, in memory. The model and the engine are the real ones.

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { initSync } from "../../../www/src/generated/engine";
import { initSync as initSearch } from "../../../www/src/generated/library";
import { followAddress } from "../../../www/src/model/address";
import { turnFragment } from "../../../www/src/model/link";
import { actionsOf } from "../../../www/src/model/path";
import { tallyOf } from "../../../www/src/model/score";
import { exportFiles, openAnything } from "../../../www/src/model/storage/transfer";
import { Tab } from "../../../www/src/model/tab";
import { HistoryBar } from "../../../www/src/platform/address";

const unpacked = (name) =>
  gunzipSync(Buffer.from(readFileSync(`www/src/generated/${name}.wasm.txt`, "utf8"), "base64"));
initSync({ module: unpacked("engine") });
initSearch({ module: unpacked("library") });

/** X must choose a collapse, and `@4` wins on the tie-break. */
export const W = "1-2 4-5 2-3 5-6 3-6 1-4";

export const linkTo = (record) => `#${new URLSearchParams({ game: record })}`;
export const fixture = (name) => readFileSync(`tests/data/${name}`, "utf8");

let [time, ids] = [1_800_100_000_000, 0];

// Each device names its databases differently, so that a write can be traced to it.
const devices = new Map<string, Device>();
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (row, key) {
  const device = devices.get(this.transaction.db.name.split("/")[0]);
  if (device.room-- <= 0) {
    this.transaction.abort();
    throw new DOMException("full", "QuotaExceededError");
  }
  device.writes.push(row.id);
  return put.call(this, row, key);
};

/** Returns a function that waits for the storage of every device made from now on. */
export function watchNewDevices() {
  const earlier = devices.size;
  return () => Promise.all([...devices.values()].slice(earlier).map((device) => device.settle()));
}

export class Device {
  /** Its `localStorage`. */
  readonly stored = new Map<string, string>();
  readonly pages = new Set<Page>();
  /** The IDs of the rows written, in order. */
  writes: string[] = [];
  /** How many more rows the database will take. */
  room = Infinity;
  /** A second passes at each look. */
  clock = () => (time += 1000);
  elapsed = () => this.clock();
  /** Whether IndexedDB refuses to open. */
  denied = false;
  /** The requests to the database that are running, and those that `stall` holds back. */
  running = 0;
  stalled: (() => void)[] | undefined;
  private readonly name = `device${++ids}`;
  private readonly factory = new IDBFactory();
  private tasks: (() => void)[] = [];

  constructor(stored = {}) {
    for (const [key, text] of Object.entries<string>(stored)) this.stored.set(key, text);
    devices.set(this.name, this);
  }

  /** Someone who has been here before, and plays a friend at one screen. */
  static forTwo() {
    return new Device({ "qttt.v2.settings": '{"opponent":"here"}' });
  }

  open(fragment = "", state = null) {
    return new Page(this, fragment, state).reload();
  }

  indexedDB() {
    if (this.denied) throw new DOMException("denied", "SecurityError");
    return { open: (name, version) => this.factory.open(`${this.name}/${name}`, version) };
  }

  /** Makes the database stop answering. Returns a function that lets it go on. */
  stall() {
    this.stalled = [];
    return () => {
      const waiting = this.stalled;
      this.stalled = undefined;
      for (const resume of waiting) resume();
      return this.settle();
    };
  }

  later(task) {
    this.tasks.push(task);
  }

  /** Lets every write finish, and every tab hear of it. */
  async settle() {
    do {
      while (this.tasks.length > 0) this.tasks.shift()();
      await setImmediate();
    } while (this.tasks.length > 0 || this.running > 0);
  }

  tellOthers(sender, deliver) {
    for (const page of this.pages) if (page !== sender) page.later(() => deliver(page));
  }

  /** Works on a database directly, as an earlier release or damage would. */
  async inDatabase(name, store, use) {
    const request = this.indexedDB().open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(store);
    await new Promise((done) => (request.onsuccess = done));
    const transaction = request.result.transaction(store, "readwrite");
    const outcome = use(transaction.objectStore(store));
    await new Promise((done) => (transaction.oncomplete = done));
    return outcome?.result;
  }

  /** What is committed. */
  async rows() {
    await this.settle();
    return this.inDatabase("qttt-games", "games", (rows) => rows.getAll());
  }
}

export class Page {
  tab: Tab;
  entries: { fragment: string; state: unknown }[];
  at = 0;
  /** How the browser refuses to write history, if it does. */
  rationing: "throws" | "ignores" | undefined;
  timers = [];
  /** What the page has asked the browser to tell it of. A reload starts another. */
  private listeners = undefined;

  constructor(
    readonly device: Device,
    fragment,
    state,
  ) {
    this.entries = [{ fragment, state }];
  }

  async reload() {
    const { device } = this;
    await device.settle();
    this.close();
    const listeners = { keys: [] };
    [this.listeners, this.timers] = [listeners, []];
    device.pages.add(this);
    const address = new HistoryBar(this.window());
    this.tab = new Tab({
      address,
      store: {
        get: (key) => device.stored.get(key) ?? null,
        set: (key, text) => {
          if (text === null) device.stored.delete(key);
          else device.stored.set(key, text);
          device.tellOthers(this, (page) => page.listeners.keys.map((hear) => hear(key)));
          return true;
        },
        keys: () => [...device.stored.keys()],
        watch: (listener) => listeners.keys.push(listener),
      },
      indexedDB: () => device.indexedDB(),
      tabs: {
        tell: (ids) => device.tellOthers(this, (page) => page.listeners.games(ids)),
        listen: (listener) => (listeners.games = listener),
      },
      now: () => device.clock(),
      elapsed: () => device.elapsed(),
      newId: () => `new${++ids}`,
      later: (task) => this.later(task),
      onLeave: (task) => (listeners.leave = task),
    });
    this.countRequests(listeners);
    void followAddress(this.tab, address);
    return this.settled();
  }

  close() {
    this.listeners?.leave();
    this.listeners = undefined;
    this.device.pages.delete(this);
  }

  /** Closes the tab, and opens the page in a new one. */
  async returnLater(fragment = "") {
    await this.settled();
    this.close();
    return this.device.open(fragment);
  }

  later(task) {
    const { listeners } = this;
    this.device.later(() => listeners && this.listeners === listeners && task());
  }

  /** Pastes a link over the address. */
  visit(fragment) {
    this.entries.length = ++this.at;
    this.entries[this.at] = { fragment, state: null };
    this.listeners.pop();
    return this.settled();
  }

  /** Back, or Forward. */
  travel(by) {
    if (this.entries[this.at + by]) {
      this.at += by;
      this.listeners.pop();
    }
    return this.settled();
  }

  play(actions) {
    for (const action of actions.split(" ")) this.cursor.play(action);
    return this;
  }

  /** Looks at the position after these actions. */
  look(actions) {
    this.cursor.look(this.cursor.model.find(`${this.game.setup} ${actions}`));
  }

  /** Presses Send your move, and returns the link. */
  send() {
    const link = this.cursor.model.linkToSend();
    this.cursor.change((model) => model.noteLinkSent(link));
    return turnFragment(link);
  }

  /** Presses a row of Games. */
  async openGame(id) {
    await this.tab.withListed(id, (game) => this.tab.resume(game));
    return this;
  }

  async export(withSecrets = false) {
    const { profile } = this.tab;
    return exportFiles(profile, await profile.games.readAll(), withSecrets)[0].text();
  }

  /** Returns what the page says of it. */
  async import(text) {
    await openAnything(this.tab, text, true);
    return this.notice;
  }

  async games() {
    await this.settled();
    return this.tab.profile.games.summaries.value;
  }

  /** "first second draws", as the cards show them beside the open game, or beside one like `other`. */
  async score(other = {}) {
    const games = await this.games();
    const tally =
      games && tallyOf(games, this.tab.profile.scoreboard.value, { ...this.game, ...other });
    return tally && `${tally.first} ${tally.second} ${tally.draws}`;
  }

  async settled() {
    await this.device.settle();
    return this;
  }

  get fragment() {
    return this.entries[this.at].fragment;
  }
  get cursor() {
    return this.tab.cursor;
  }
  get game() {
    return this.cursor.summary.value;
  }
  get notice() {
    return this.tab.notice.value?.text();
  }
  get status() {
    return this.tab.profile.games.status;
  }
  get owesLink() {
    return this.cursor.model.linkToSend() !== undefined;
  }
  // The rest leave out the setup.
  get tree() {
    return actionsOf(this.cursor.model.treeRecord()).join(" ");
  }
  get head() {
    return actionsOf(this.cursor.model.record(this.cursor.head.value)).join(" ");
  }
  get shown() {
    return actionsOf(this.cursor.shownPath.value).join(" ");
  }
  get addressed() {
    return actionsOf(new URLSearchParams(this.fragment.slice(1)).get("game")).join(" ");
  }

  /** Lets `settle` know when the database is idle, and `stall` hold it back. */
  private countRequests(listeners) {
    const [{ device, status }, run] = [this, this.status.run];
    status.run = async (request) => {
      if (device.stalled) await new Promise((resume) => device.stalled.push(resume));
      // A tab that has closed makes no more requests.
      if (this.listeners !== listeners) return new Promise(() => {});
      device.running++;
      return run.call(status, request).finally(() => device.running--);
    };
  }

  private window() {
    const [page, { listeners }] = [this, this];
    const write = (push) => (state, _, fragment) => {
      if (this.rationing === "throws") throw new Error("too many calls");
      if (this.rationing || this.listeners !== listeners) return;
      if (push) this.entries.length = ++this.at;
      this.entries[this.at] = { fragment, state: structuredClone(state) };
    };
    return {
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
      addEventListener: (_, listener) => (listeners.pop = listener),
      setTimeout: (task) => this.timers.push(task),
    };
  }
}

/** Seats for `Page.score`. */
export const against = (rival) => ({ seats: { X: { kind: "here" }, O: rival } });
