import { batch, computed, signal } from "@preact/signals";
import type { GameModel, Summary } from "../../generated/engine";
import type { Platform } from "../../platform/ports";
import { Game, withCopy } from "../game";
import {
  type Added,
  addCopies,
  allRows,
  type Database,
  damagedRow,
  gameRow,
  mergeInto,
  put,
  ROWS_AT_ONCE,
  type Row,
  type Rows,
  transact,
} from "./database";
import { KEYS } from "./schemas";
import { StorageStatus } from "./status";

/** A game, or why there is none. "unread" means that storage failed, so the game may well be there. */
export type Found = Game | "absent" | "deleted" | "unread";

/** A change that has yet to be committed. */
type Write =
  | { kind: "save"; game: Game; asked: boolean }
  | { kind: "delete" | "discard" }
  | { kind: "put"; row: Row };

/** A game in use, and the stored text that it is known to include. */
interface InMemory {
  game: WeakRef<Game>;
  includes: string | undefined;
}

/**
 * Every game that this browser holds. A game in use is one object in memory. A change to it shows at
 * once, is then merged into the database, and comes back with whatever other tabs have stored.
 */
export class GameStore {
  readonly status: StorageStatus;
  private readonly inMemory = new Map<string, InMemory>();
  /** Drops the entry of a game that nothing uses any more. */
  private readonly unused = new FinalizationRegistry<string>((id) => this.inUse(id));
  /** Games that were deleted during this visit, so that the deletion can be undone. */
  private readonly deleted = new Map<string, Game>();
  private readonly writes = new Map<string, Write>();
  private writing = false;

  private readonly index = new Map<string, Summary | "damaged">();
  private readonly indexVersion = signal(0);
  private readonly indexComplete = signal(false);

  /** How every game stands. There is no list until all have been read. */
  readonly summaries = computed(() => {
    this.indexVersion.value;
    if (!this.indexComplete.value) return undefined;
    return [...this.index.values()].filter((entry) => entry !== "damaged");
  });
  /** How many stored texts can't be read. */
  readonly damaged = computed(() => {
    this.indexVersion.value;
    return [...this.index.values()].filter((entry) => entry === "damaged").length;
  });

  constructor(
    private readonly platform: Platform,
    open: () => Promise<Database>,
  ) {
    this.status = new StorageStatus(open);
    platform.tabs.listen((ids) => void (ids ? this.refresh(ids) : this.retry()));
    platform.onLeave(() => this.rescueUnsaved());
    platform.later(() => void this.retry());
  }

  /** Reads a game, unless it is in memory already. */
  async find(id: string): Promise<Found> {
    if (this.deleted.has(id)) return "deleted";
    const inUse = this.inUse(id);
    if (inUse) return inUse;
    let row: Row | undefined;
    try {
      row = await this.status.read((database) => database.get("games", id));
    } catch {
      return "unread";
    }
    // Someone else may have asked for it meanwhile.
    return this.inUse(id) ?? this.take(row);
  }

  /** Changes a game and stores it. A draft becomes a game by its first change. */
  update<T>(game: Game, edit: (model: GameModel) => T): T {
    const [json, progress] = [game.json.peek(), progressOf(game)];
    return batch(() => {
      const outcome = game.change(edit);
      if (progressOf(game) !== progress) game.change((it) => it.noteTime(this.platform.now()));
      if (game.json.peek() !== json && game.status.peek() !== "deleted") this.save(game, false);
      return outcome;
    });
  }

  /**
   * Stores a game, and returns the object that stands for it from now on. If the person has `asked`
   * for it, a deleted game comes back. Otherwise a deletion holds.
   */
  save(game: Game, asked: boolean): Game {
    const { id } = game;
    if (!asked && this.deleted.has(id)) return this.markDeleted(game);
    const kept = this.inUse(id) ?? game;
    const earlier = this.writes.get(id);
    batch(() => {
      if (kept !== game) kept.change((model) => model.merge(game.model));
      if (!this.inUse(id)) this.hold(kept);
      this.deleted.delete(id);
      kept.status.value = "kept";
      this.setIndex(id, kept.summary.peek());
    });
    const wasAsked = earlier?.kind === "save" && earlier.asked;
    this.enqueue(id, { kind: "save", game: kept, asked: asked || wasAsked });
    return kept;
  }

  /** Deletes a game. Saving it as asked for undoes that. */
  delete(game: Game): void {
    this.markDeleted(game);
    this.enqueue(game.id, { kind: "delete" });
  }

  /** Drops a game that nobody would miss, unless another tab has just played in it. */
  discard(game: Game): void {
    this.inMemory.delete(game.id);
    this.setIndex(game.id, undefined);
    this.enqueue(game.id, { kind: "discard" });
  }

  /** Takes note that a game is deleted. Returns the fullest copy of it that is left. */
  markDeleted(copy: Game): Game {
    const game = this.deleted.get(copy.id) ?? copy;
    this.deleted.set(game.id, game);
    this.inMemory.delete(game.id);
    batch(() => {
      game.status.value = "deleted";
      this.setIndex(game.id, undefined);
    });
    return game;
  }

  /** Keeps a text that could not be read. */
  keepDamaged(text: string): void {
    const row = damagedRow(text);
    this.enqueue(row.id, { kind: "put", row });
  }

  /** Imports copies, a batch at a time. It throws if storage fails, and earlier batches are kept. */
  async import(texts: readonly string[]): Promise<Added[]> {
    const outcomes: Added[] = [];
    for (let start = 0; start < texts.length; start += ROWS_AT_ONCE) {
      const some = texts.slice(start, start + ROWS_AT_ONCE);
      const added = await this.status.run((database) => addCopies(database, some, true));
      this.afterCommit(added.flatMap((each) => ("row" in each ? each.row : [])));
      outcomes.push(...added);
    }
    return outcomes;
  }

  /** Every row, with the changes that are not yet committed. It throws unless all can be read. */
  async readAll(): Promise<Row[]> {
    const rows = new Map<string, Row>();
    await this.scan((row) => rows.set(row.id, row));
    for (const [id, write] of this.writes) if (write.kind === "delete") rows.delete(id);
    for (const row of this.unsaved()) rows.set(row.id, row);
    return [...rows.values()];
  }

  /** The games whose latest changes are only in memory. */
  unsaved(): Row[] {
    return [...this.writes.values()].flatMap((write) =>
      write.kind === "save" ? gameRow(write.game.model) : [],
    );
  }

  /** Reads the list of games afresh, and writes whatever was refused. */
  async retry(): Promise<void> {
    void this.flush();
    // The status has recorded a failure, and the list stays incomplete.
    await this.scan().catch(() => {});
  }

  private async scan(onRow?: (row: Row) => void): Promise<void> {
    await this.status.read(async (database, noteProgress) => {
      for await (const rows of allRows(database)) {
        noteProgress();
        batch(() => {
          for (const row of rows) this.absorb(row);
        });
        if (onRow) for (const row of rows) onRow(row);
      }
    });
    batch(() => {
      this.indexComplete.value = true;
      this.status.readFailed.value = false;
    });
  }

  private async refresh(ids: readonly string[]): Promise<void> {
    const read = (database: Database) => {
      const { store } = database.transaction("games");
      return Promise.all(ids.map((id) => store.get(id)));
    };
    const rows = await this.status.read(read).catch(() => []);
    batch(() => {
      for (const [at, row] of rows.entries()) {
        if (row) this.absorb(row);
        else this.setIndex(ids[at] as string, undefined);
      }
    });
  }

  private enqueue(id: string, write: Write): void {
    this.writes.set(id, write);
    void this.flush();
  }

  private async flush(): Promise<void> {
    if (this.writing || this.writes.size === 0) return;
    this.writing = true;
    try {
      while (this.writes.size > 0) await this.commit();
      this.status.writeFailed.value = false;
    } catch {
      // The writes stay in the queue, and are tried again with the next one.
      this.status.writeFailed.value = true;
    }
    this.writing = false;
  }

  private async commit(): Promise<void> {
    const [writes, rows] = await this.status.run((database) => {
      const writes = [...this.writes];
      const applyAll = (rows: Rows) => Promise.all(writes.map((each) => this.apply(rows, ...each)));
      return Promise.all([writes, transact(database, applyAll)]);
    });
    for (const [id, write] of writes) if (this.writes.get(id) === write) this.writes.delete(id);
    const discarded = writes.flatMap(([id], at) => (rows[at] ? [] : id));
    this.afterCommit(
      rows.filter((row) => row !== undefined),
      discarded,
    );
  }

  private async apply(rows: Rows, id: string, write: Write): Promise<Row | undefined> {
    if (write.kind === "put") return put(rows, write.row);
    if (write.kind === "delete") return put(rows, { kind: "deleted", id });
    const stored = await rows.get(id);
    if (write.kind !== "save") {
      if (stored?.kind !== "game" || !stored.summary.untouched) return stored;
      await rows.delete(id);
      return undefined;
    }
    const [json, inMemory] = [write.game.json.peek(), this.inMemory.get(id)];
    const isIncluded = !stored || (stored.kind === "game" && stored.json === inMemory?.includes);
    if (!isIncluded || !inMemory) return mergeInto(rows, stored, json, write.asked);
    // Nobody else has written, so the game in memory is the merge already.
    inMemory.includes = json;
    return put(rows, { kind: "game", id, json, summary: write.game.summary.peek() });
  }

  private afterCommit(rows: readonly Row[], discarded: readonly string[] = []): void {
    batch(() => {
      for (const row of rows) this.absorb(row);
    });
    this.platform.tabs.tell([...rows.map(({ id }) => id), ...discarded]);
  }

  /** Brings the list, and a game that is in memory, up to date with a row. */
  private absorb(row: Row): void {
    const [game, write] = [this.inUse(row.id), this.writes.get(row.id)];
    // The row is about to be replaced by what the person has asked for.
    if (write && (write.kind !== "save" || (write.asked && row.kind === "deleted"))) return;
    if (row.kind === "damaged") {
      this.setIndex(row.id, "damaged");
    } else if (row.kind === "deleted") {
      if (game) this.markDeleted(game);
      else this.setIndex(row.id, undefined);
    } else {
      this.deleted.delete(row.id);
      if (game) this.mergeRow(game, row.json);
      this.setIndex(row.id, game?.summary.peek() ?? row.summary);
    }
  }

  private mergeRow(game: Game, json: string): void {
    const inMemory = this.inMemory.get(game.id);
    if (!inMemory || inMemory.includes === json) return;
    try {
      withCopy(json, (copy) => game.change((model) => model.merge(copy)));
      inMemory.includes = json;
    } catch {
      // A damaged row adds nothing. The game's next write sets it aside.
    }
  }

  private take(row: Row | undefined): Found {
    if (row?.kind !== "game") return row?.kind === "deleted" ? "deleted" : "absent";
    try {
      const game = Game.fromJson(row.json);
      game.status.value = "kept";
      this.hold(game, row.json);
      return game;
    } catch {
      this.setIndex(row.id, "damaged");
      return "unread";
    }
  }

  private hold(game: Game, includes?: string): void {
    this.inMemory.set(game.id, { game: new WeakRef(game), includes });
    this.unused.register(game, game.id);
  }

  private inUse(id: string): Game | undefined {
    const game = this.inMemory.get(id)?.game.deref();
    if (!game) this.inMemory.delete(id);
    return game;
  }

  private setIndex(id: string, entry: Summary | "damaged" | undefined): void {
    if (entry === this.index.get(id)) return;
    if (entry) this.index.set(id, entry);
    else this.index.delete(id);
    this.indexVersion.value = this.indexVersion.peek() + 1;
  }

  /** A closing tab can't wait for the database, so the next visit finishes its writes. */
  private rescueUnsaved(): void {
    for (const row of this.unsaved()) {
      const key = KEYS.unsaved + this.platform.newId();
      if (row.kind === "game") this.platform.store.set(key, row.json);
    }
  }
}

/** Changes with each move and each ending, and not with a variation or a receipt. */
function progressOf(game: Game): string {
  const result = game.summary.peek().result;
  return [game.head.peek(), result?.by, result?.winner].join();
}
