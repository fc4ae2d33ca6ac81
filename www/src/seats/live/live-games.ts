import { computed, effect, signal, untracked } from "@preact/signals";
import type { GameModel, Player, Summary } from "../../generated/engine";
import { Game } from "../../model/game";
import type { Path } from "../../model/path";
import { isWatched, otherSide } from "../../model/seats";
import type { Tab } from "../../model/tab";
import { derive, publicKeyOf, randomHex } from "../../platform/nostr/keys";
import type { Transport } from "../../platform/transport";
import { liveNews } from "../../text/live";
import { linkNews } from "../../text/notices";
import { GameChannel } from "./game-channel";
import { checked, gameId, liveGame, readInvitation } from "./invitation";
import { cleanName } from "./message";
import { rematchKey } from "./rematch";
import { gamesToConnect } from "./wanted";

/** The live games of one tab. It keeps a channel open for each game that needs one. */
export class LiveGames {
  /** Whether the person can see the page. */
  readonly visible = signal(true);
  /** Counts the times that a game has come to need the person. */
  readonly calls = signal(0);
  /** The IDs of games whose keys or invitation are damaged, and that can't connect. */
  readonly damaged = signal<readonly string[]>([]);
  private readonly channels = signal<ReadonlyMap<string, GameChannel>>(new Map());
  private readonly wanted = computed(() => gamesToConnect(this.tab));
  /** For each wanted game, a function that stops following it. */
  private readonly followed = new Map<string, () => void>();

  /** How the open game is going, if it is live. */
  readonly view = computed(() => {
    const { summary, model } = this.tab.cursor;
    return summary.value.live && model.live();
  });
  readonly channel = computed(() => this.channels.value.get(this.tab.cursor.game.value.id));

  /** How many games need the person. */
  readonly waiting = computed(() => this.wanted.value.filter(({ live }) => live?.wantsMe).length);

  constructor(
    readonly tab: Tab,
    private readonly transport: Transport,
  ) {
    this.wanted.subscribe((games) => this.followOnly(games.map(({ id }) => id)));
    effect(() => {
      const isShown = this.visible.value && tab.screen.value.kind === "game" && this.view.value;
      const [open, channels] = [this.channel.value, [...this.channels.value.values()]];
      untracked(() => channels.map((each) => each.presence.setHere(!!isShown && each === open)));
    });
    let before: { game: Game; next: string | undefined } | undefined;
    this.view.subscribe((view) => {
      const [game, next] = [tab.cursor.game.value, view?.next];
      const isAgreed = next && game === before?.game && !before.next;
      before = { game, next };
      if (isAgreed && tab.screen.value.kind === "game") tab.later(() => void this.open(next));
    });
  }

  /** Starts a game, and waits for a guest. A board or a relay that won't do throws. */
  invite(setup: Path, side: Player, relays: readonly string[]): void {
    const key = newKey();
    const invitation = checked({
      secret: randomHex(16),
      host: publicKeyOf(key),
      side: otherSide(side),
      setup,
      relays: [...relays],
    });
    const now = this.tab.profile.now();
    this.sitDown(liveGame(invitation, { side, key, name: this.name() }, { now }));
  }

  /** Opens an invitation: its game if that is here already, or else as a guest. A bad one throws. */
  async join(link: string): Promise<void> {
    const invitation = readInvitation(link);
    await this.tab.withStored(gameId(invitation), (found) => {
      const [key, now] = [newKey(), this.tab.profile.now()];
      const seat = { side: invitation.side, key, name: this.name() };
      const guest = { status: "arriving", key: publicKeyOf(key) } as const;
      if (!(found instanceof Game)) return this.sitDown(liveGame(invitation, seat, { now, guest }));
      // A copy from a plain export has no invitation, and needs it to hear its relays again.
      this.sitDown(
        found.summary.value.hasSecret ? found : liveGame(invitation, undefined, { now }),
      );
    });
  }

  /** Opens another game, if it is still there. */
  open(id: string): Promise<void> {
    return this.tab.withListed(id, (game) => this.tab.navigate(() => this.tab.resume(game)));
  }

  /** Does something to the open game. Its channel then sends the change. */
  act(edit: (model: GameModel) => void): void {
    this.tab.act(() => this.tab.cursor.change(edit));
  }

  /** Offers a rematch of the open game, or accepts one. */
  wantRematch(): void {
    const key = rematchKey(this.tab.cursor.game.value);
    if (!key) return;
    this.act((model) => {
      model.wantRematch(key);
      // The answer is listened for from now, however long ago the game ended.
      model.noteTime(this.tab.profile.now());
    });
  }

  tick(): void {
    for (const channel of this.channels.value.values()) channel.presence.tick();
  }

  private sitDown(game: Game): void {
    this.tab.resume(this.tab.profile.games.save(game, true));
  }

  private followOnly(ids: readonly string[]): void {
    for (const [id, stop] of this.followed) {
      if (ids.includes(id)) continue;
      this.followed.delete(id);
      stop();
    }
    for (const id of ids) if (!this.followed.has(id)) this.followed.set(id, this.follow(id));
  }

  /** Connects a game and sends each change to it. Returns a function that stops that. */
  private follow(id: string): () => void {
    let [isStopped, stopWatching] = [false, () => {}];
    void this.tab.profile.games.find(id).then((game) => {
      if (isStopped || !(game instanceof Game)) return;
      // Signing takes a while, and the move should be drawn first.
      stopWatching = game.json.subscribe(() => this.tab.later(() => isStopped || this.send(game)));
    });
    return () => {
      isStopped = true;
      stopWatching();
      this.setChannel(id, undefined);
    };
  }

  private send(game: Game): void {
    try {
      // The seat may have gone to another visitor, or an import may have brought its key.
      const running = this.channels.value.get(game.id);
      if (!running || running.key !== game.model.live()?.privateKey) {
        const onNews = (before: Summary, after: Summary) => this.tell(before, after);
        this.setChannel(game.id, new GameChannel(this.tab.profile, this.transport, game, onNews));
      }
      this.channels.value.get(game.id)?.send();
    } catch {
      this.setChannel(game.id, undefined);
      if (!this.damaged.value.includes(game.id))
        this.damaged.value = [...this.damaged.value, game.id];
    }
  }

  private setChannel(id: string, channel: GameChannel | undefined): void {
    const channels = new Map(this.channels.peek());
    channels.get(id)?.close();
    if (channel) channels.set(id, channel);
    else channels.delete(id);
    this.channels.value = channels;
  }

  /** Tells the person what a message has brought, if they might otherwise miss it. */
  private tell(before: Summary, after: Summary): void {
    const { cursor, notice, arrived, screen } = this.tab;
    const isShown = cursor.game.value.id === after.id && screen.value.kind === "game";
    const isCalled = after.live?.wantsMe && !before.live?.wantsMe;
    if (isCalled || (after.result && !before.result && !isWatched(after.seats))) this.calls.value++;
    if (!isShown) {
      if (isCalled && screen.value.kind !== "games")
        notice.value ??= { text: () => liveNews().elsewhere };
    } else if (isWatched(after.seats) && !isWatched(before.seats)) {
      notice.value = { text: () => liveNews().seatTaken };
    } else if (before.live && !after.live) {
      notice.value = { text: () => linkNews().leftLive };
    } else if (before.result && before.result.by !== after.result?.by) {
      notice.value = { text: () => linkNews().endingsCrossed };
    } else if (after.played > before.played + 1) {
      // Too much has come at once to be seen happening.
      arrived.value = cursor.model.record(cursor.head.value);
    } else if (after.played < before.played) {
      notice.value = { text: () => liveNews().takenBack };
    }
  }

  private name(): string {
    return cleanName(this.tab.profile.settings.value.name);
  }
}

function newKey(): string {
  return derive("key", randomHex(32));
}
