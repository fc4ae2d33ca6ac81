import { computed, effect, signal, untracked } from "@preact/signals";
import type { GameModel, Player, Summary, TimeControl } from "../../generated/engine";
import { Game } from "../../model/game";
import type { Path } from "../../model/path";
import { otherSide } from "../../model/seats";
import type { Notice, Tab } from "../../model/tab";
import { newKey, publicKeyOf, randomHex } from "../../platform/nostr/keys";
import type { Transport } from "../../platform/transport";
import { liveNews } from "../../text/live";
import { GameChannel } from "./game-channel";
import { checked, gameId, liveGame, readInvitation } from "./invitation";
import { joined } from "./joining";
import { invitationFragment } from "./links";
import { cleanName } from "./message";
import { isCall, isNewOffer, newsFromElsewhere, newsOf } from "./news";
import { rematchKey } from "./rematch";
import { gamesToConnect } from "./wanted";

/** A changed page could send its guests round in a circle of invitations. */
const MAX_FORWARDS = 20;

/** What an inviter chooses. */
export interface Terms {
  setup: Path;
  relays: string[];
  clock?: TimeControl | undefined;
}

/** The live games of one tab. It keeps a channel open for each game that needs one. */
export class LiveGames {
  /** Counts the times that a game has come to need the person. */
  readonly calls = signal(0);
  /** The IDs of games whose keys or invitation are damaged, and that can't connect. */
  readonly damaged = signal<readonly string[]>([]);
  private readonly channels = signal<ReadonlyMap<string, GameChannel>>(new Map());
  private readonly wanted = computed(() => gamesToConnect(this.tab));
  /** For each wanted game, a function that stops following it. */
  private readonly followed = new Map<string, () => void>();
  /** The latest notice of a takeback, which the next move makes stale. */
  private passing: Notice | undefined;
  private forwards = 0;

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
      const isShown = tab.visible.value && tab.screen.value.kind === "game" && this.view.value;
      const [open, channels] = [this.channel.value, [...this.channels.value.values()]];
      untracked(() => channels.map((each) => each.presence.setHere(!!isShown && each === open)));
    });
    effect(() => {
      const isDown = this.channel.value?.reach.value === "down";
      tab.cursor.stranded.value = isDown && !!this.view.value;
    });
    tab.cursor.changes.subscribe(() => this.channel.peek()?.noteUse());
    let before: { game: Game; next: string | undefined } | undefined;
    this.view.subscribe((view) => {
      const [game, next] = [tab.cursor.game.value, view?.next];
      const isAgreed = next && game === before?.game && !before.next;
      before = { game, next };
      if (isAgreed && tab.screen.value.kind === "game") tab.later(() => void this.open(next));
    });
  }

  /**
   * Starts a game, and waits for a guest. Whoever has the invitation of a game that it `replaces` is
   * sent on to this one. A board or a relay that won't do throws.
   */
  invite({ clock, ...terms }: Terms, side: Player, replaces?: Game): void {
    const key = newKey();
    const own = { secret: randomHex(16), host: publicKeyOf(key), side: otherSide(side) };
    const invitation = checked({ ...terms, ...own, ...(clock && { clock }) });
    const { games, now } = this.tab.profile;
    this.sitDown(liveGame(invitation, { now: now(), seat: { side, key, name: this.name() } }));
    if (replaces)
      games.update(replaces, (it) => it.replaceInvitation(invitationFragment(invitation)));
  }

  /** Opens a link to a live game: as it is here already, or else in the seat offered. A bad one throws. */
  async join(link: string): Promise<void> {
    const { invitation, seat } = readInvitation(link);
    await this.tab.withStored(gameId(invitation), (found) => {
      const visitor = { name: this.name(), now: this.tab.profile.now() };
      this.sitDown(joined(invitation, seat, found instanceof Game ? found : undefined, visitor));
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
      const offer = model.live()?.offer;
      model.setRematchKey(key);
      if (offer) model.answer(offer.id, true);
      else model.offer("rematch");
      // The answer is listened for from now, however long ago the game ended.
      model.noteTime(this.tab.profile.now());
    });
  }

  tick(): void {
    for (const channel of this.channels.value.values()) channel.tick();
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
      stopWatching = effect(() => {
        game.json.value;
        this.tab.cursor.game.value;
        this.tab.later(() => isStopped || this.send(game));
      });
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
      this.leaveIfReplaced(game);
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

  /** An invitation that has been replaced is needed only until it has sent its guest on. */
  private leaveIfReplaced(game: Game): void {
    const [{ cursor, profile, screen }, live] = [this.tab, game.model.live()];
    if (!live?.replacedBy || game.status.value === "deleted") return;
    const isOpen = cursor.game.value === game;
    if (isOpen && screen.value.kind === "game" && this.forwards++ < MAX_FORWARDS) {
      // An invitation that can't be read leaves the person where they are.
      this.join(live.replacedBy).catch(() => {});
    }
    const isHost = live.side === otherSide(live.invitation.side);
    if (!isOpen && (!isHost || this.channels.value.get(game.id)?.isPosted))
      profile.games.delete(game);
  }

  private tell(before: Summary, after: Summary): void {
    const { cursor, notice, arrived, screen } = this.tab;
    if (isCall(before, after)) this.calls.value++;
    if (cursor.game.value.id !== after.id || screen.value.kind !== "game") {
      // A notice that can be acted on is not swept away, unless the friend waits for an answer.
      const isNewsworthy =
        isNewOffer(before, after) || (!notice.value && screen.value.kind !== "games");
      if (!isCall(before, after) || !isNewsworthy) return;
      const [text, open] = [newsFromElsewhere(after), () => void this.open(after.id)];
      notice.value = { text, action: open, actionLabel: () => liveNews().goThere };
      return;
    }
    const text = newsOf(before, after);
    if (text) {
      notice.value = { text };
      this.passing = after.played < before.played && after.tookBack ? notice.value : undefined;
    } else if (after.played !== before.played) {
      if (notice.value === this.passing) notice.value = undefined;
      // Too much has come at once to be seen happening.
      if (after.played > before.played + 1) arrived.value = cursor.model.record(cursor.head.value);
    }
  }

  private name(): string {
    return cleanName(this.tab.profile.settings.value.name);
  }
}
