import { computed, effect, signal, untracked } from "@preact/signals";
import type { Player } from "../../generated/engine";
import { headOf } from "../../model/game";
import type { Line } from "../../model/line";
import { otherSide } from "../../model/seats";
import type { Tab } from "../../model/tab";
import { derive, publicKeyOf, randomHex } from "../../platform/nostr/keys";
import type { Transport } from "../../platform/transport";
import { liveNews } from "../../text/live";
import { asLive, cleanName, type LiveGame } from "./format";
import { createLive, sideOf } from "./game";
import { checked, gameId, readInvitation } from "./invitation";
import { type Deed, Match } from "./match";
import { wantsMe } from "./progress";

/** The live games of one tab. It keeps a match running for each game that needs one. */
export class Lobby {
  /** Whether the person can see the page. */
  readonly visible = signal(true);
  /** Counts the times that a game has come to need the person. */
  readonly calls = signal(0);
  private readonly matches = signal<ReadonlyMap<string, Match>>(new Map());

  /** The game on the table, if it is a live one. */
  readonly game = computed(() => asLive(this.tab.cursor.game.value));
  readonly match = computed(() => this.matches.value.get(this.tab.cursor.game.value.id));

  /** How many games need the person. */
  readonly waiting = computed(
    () => this.tab.connected.value.map(asLive).filter((game) => game && wantsMe(game)).length,
  );

  constructor(
    readonly tab: Tab,
    private readonly transport: Transport,
  ) {
    tab.connected.subscribe(() => this.connect());
    tab.profile.archive.watch((id) => {
      // Signing takes a while, and the move should be drawn first.
      for (const [each, match] of this.matches.peek()) {
        if ((id ?? each) === each) tab.later(() => match.send());
      }
    });
    effect(() => {
      const present = this.visible.value && tab.screen.value.kind === "game" && this.match.value;
      const matches = [...this.matches.value.values()];
      untracked(() => matches.map((match) => match.presence.setHere(match === present)));
    });
    let before: LiveGame | undefined;
    this.game.subscribe((game) => {
      const agreed = game?.id === before?.id && !before?.live.next ? game?.live.next : undefined;
      before = game;
      if (agreed && tab.screen.value.kind === "game") tab.later(() => this.open(agreed));
    });
  }

  /** Starts a game, and waits for a guest. A board or a relay that won't do throws. */
  invite(setup: Line, side: Player, relays: readonly string[]): void {
    const key = newKey();
    const invitation = checked({
      secret: randomHex(16),
      host: publicKeyOf(key),
      side: otherSide(side),
      setup,
      relays: [...relays],
    });
    this.seat(createLive(invitation, { side, key, name: this.name() }, undefined, this.now()));
  }

  /** Opens an invitation: its game if that is here already, or else as a guest. A bad one throws. */
  join(link: string): void {
    const invitation = readInvitation(link);
    const known = this.tab.profile.archive.get(gameId(invitation));
    const key = newKey();
    const seat = { side: invitation.side, key, name: this.name() };
    this.seat(known ?? createLive(invitation, seat, publicKeyOf(key), this.now()));
  }

  /** Puts another game on the table, if it is still there. */
  open(id: string): void {
    const game = this.tab.profile.archive.get(id);
    if (game) this.tab.navigate(() => this.tab.resume(game));
  }

  /** Does something to the game on the table. */
  act(deed: Deed): void {
    const game = this.game.value;
    if (game && !this.match.value) {
      // It ended long ago, and nothing has connected for it.
      this.tab.cursor.change((game, now) => ({ ...game, changed: now }));
    }
    // Inside a batch, the change has yet to reach whatever subscribes to it.
    this.connect();
    this.tab.act(() => this.match.value?.change(deed));
  }

  tick(): void {
    for (const match of this.matches.value.values()) match.presence.tick();
  }

  private seat(game: Parameters<Tab["resume"]>[0]): void {
    this.tab.profile.archive.put(game);
    this.tab.resume(game);
  }

  private connect(): void {
    const before = this.matches.peek();
    const wanted = this.tab.connected.peek().flatMap((game) => asLive(game) ?? []);
    // An import may bring the key to a game that was only watched.
    const running = ({ id, live }: LiveGame) =>
      before.get(id)?.key === live.key ? before.get(id) : undefined;
    if (wanted.length === before.size && wanted.every(running)) return;
    const matches = new Map(wanted.map((game) => [game.id, running(game) ?? this.start(game)]));
    for (const [id, match] of before) if (matches.get(id) !== match) match.close();
    this.matches.value = matches;
  }

  private start(game: LiveGame): Match {
    const onNews = (before: LiveGame, after: LiveGame) => this.announce(before, after);
    const match = new Match(this.tab.profile, this.transport, game, onNews);
    this.tab.later(() => match.send());
    return match;
  }

  private announce(before: LiveGame, after: LiveGame): void {
    const { cursor, notice, arrived, screen } = this.tab;
    const onTable = cursor.game.value.id === after.id && screen.value.kind === "game";
    const called = wantsMe(after) && !wantsMe(before);
    if (called || (after.result && !before.result && sideOf(after))) this.calls.value++;
    if (!onTable) {
      if (called && screen.value.kind !== "games") notice.value ??= { text: liveNews().elsewhere };
    } else if (sideOf(before) && !sideOf(after)) {
      notice.value = { text: liveNews().seatTaken };
    } else if (after.head > before.head + 1) {
      // Too much has come at once to be seen happening.
      arrived.value = headOf(after);
    } else if (after.head < before.head) {
      notice.value = { text: liveNews().takenBack };
    }
  }

  private name(): string {
    return cleanName(this.tab.profile.settings.value.name);
  }

  private now(): number {
    return this.tab.profile.now();
  }
}

function newKey(): string {
  return derive("key", randomHex(32));
}
