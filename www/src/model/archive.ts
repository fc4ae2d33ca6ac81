import { batch, computed, signal } from "@preact/signals";
import { isPlayable, united } from "./game";
import { Game, KEYS, parsed } from "./stored/format";
import type { Shelf } from "./stored/shelf";

/** Few enough to read between two frames on a phone. */
const GAMES_A_SLICE = 500;

interface Item {
  text: string;
  /** None if the text is damaged, or from a later release. */
  game: Game | undefined;
  /** Whether the engine has replayed it. */
  checked: boolean;
}

/** Every stored game, each under a key of its own. One is read at once, and all by degrees. */
export class Archive {
  private readonly items = new Map<string, Item>();
  private readonly revision = signal(0);
  /** Whether every game has been read. */
  readonly complete = signal(false);

  private readonly all = computed(() => {
    this.revision.value;
    return [...this.items.values()];
  });
  readonly games = computed(() => this.all.value.flatMap(({ game }) => game ?? []));
  /** The texts that can't be read. They stay where they are. */
  readonly unreadable = computed(() =>
    this.all.value.flatMap(({ game, text }) => (game ? [] : text)),
  );

  private readonly listeners: ((id: string | undefined) => void)[] = [];

  constructor(
    private readonly shelf: Shelf,
    private readonly later: (task: () => void) => void,
  ) {
    shelf.watch((key) => {
      if (key !== null && !key.startsWith(KEYS.game)) return;
      const id = key?.slice(KEYS.game.length);
      this.scan(id === undefined ? [...this.items.keys(), ...this.ids()] : [id]);
      this.tell(id);
    });
  }

  /** The game as it is stored at this moment, if it is there and can be played. */
  get(id: string): Game | undefined {
    const item = this.read(id);
    if (item?.game && !item.checked) {
      item.checked = true;
      if (!isPlayable(item.game)) this.note(id, { ...item, game: undefined });
    }
    return this.items.get(id)?.game;
  }

  /** Whether the browser has refused a game's latest change. */
  isUnsaved(id: string): boolean {
    return this.shelf.refused.value && this.shelf.holds(KEYS.game + id);
  }

  put(game: Game): void {
    const before = this.get(game.id) ? undefined : this.items.get(game.id);
    if (before) this.shelf.setAside(before.text);
    const text = JSON.stringify(game);
    batch(() => {
      this.shelf.set(KEYS.game + game.id, text, (stored) => {
        const other = parsed(Game, stored);
        return other && isPlayable(other) ? JSON.stringify(united(other, game)) : stored;
      });
      this.note(game.id, { text, game, checked: true });
      this.tell(game.id);
    });
  }

  remove(id: string): void {
    this.shelf.set(KEYS.game + id, null);
    this.note(id, undefined);
  }

  /** Reads every game, without holding up the page. */
  readByDegrees(done: () => void): void {
    this.scan(this.ids(), () => {
      this.complete.value = true;
      done();
    });
  }

  /** Reads at once whatever that has not yet reached. */
  readAll(): void {
    batch(() => {
      for (const id of this.ids()) this.read(id);
    });
  }

  /** Hears which game has been stored, here or in another tab. With no ID, it may be any. */
  watch(listener: (id: string | undefined) => void): void {
    this.listeners.push(listener);
  }

  private tell(id: string | undefined): void {
    for (const listener of this.listeners) listener(id);
  }

  private ids(): string[] {
    return this.shelf.keys(KEYS.game).map((key) => key.slice(KEYS.game.length));
  }

  private scan(ids: string[], done?: () => void): void {
    batch(() => {
      for (const id of ids.splice(0, GAMES_A_SLICE)) this.read(id);
      if (ids.length > 0) this.later(() => this.scan(ids, done));
      else done?.();
    });
  }

  private read(id: string): Item | undefined {
    const text = this.shelf.get(KEYS.game + id);
    if (text === null) {
      this.note(id, undefined);
    } else if (text !== this.items.get(id)?.text) {
      const game = parsed(Game, text);
      this.note(id, { text, game: game?.id === id ? game : undefined, checked: false });
    }
    return this.items.get(id);
  }

  private note(id: string, item: Item | undefined): void {
    if (item) this.items.set(id, item);
    else if (!this.items.delete(id)) return;
    this.revision.value = this.revision.peek() + 1;
  }
}
