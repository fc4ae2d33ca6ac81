import { signal } from "@preact/signals";
import { isSame } from "../../model/game";
import type { Profile } from "../../model/profile";
import { otherSide } from "../../model/seats";
import { parsed } from "../../model/stored/format";
import type { Channel, RelayReport, RoomListener, Transport } from "../../platform/transport";
import { rematchOf } from "./deeds";
import { asLive, isLineOn, Letter, type LiveGame } from "./format";
import {
  friendsLetter,
  isFull,
  noted,
  ownLetter,
  publicKeyAt,
  secondsOf,
  settled,
  sideOf,
  withLive,
  written,
} from "./game";
import { roomSecret } from "./invitation";
import { Presence } from "./presence";
import { received } from "./receive";

/** A letter that is older is written anew, so that the relays' copy doesn't expire. */
const RENEW_SECONDS = 24 * 3600;
/** Until the seats are known, anyone with the link may write. */
const MOST_AUTHORS = 16;

export type Deed = (game: LiveGame, now: number) => LiveGame;

/** One live game and its channel. The archive holds the game, so that tabs share it. */
export class Match implements RoomListener {
  readonly relays;
  readonly presence: Presence;
  /** The private key that its channel signs with. */
  readonly key: string | undefined;
  private readonly id: string;
  private readonly channel: Channel;
  /** Each author's latest. One that doesn't fit yet may, once another has come. */
  private readonly heard = new Map<string, Letter>();
  private greeted: string | undefined;

  constructor(
    private readonly profile: Profile,
    transport: Transport,
    { id, live: { invitation, key } }: LiveGame,
    private readonly onNews: (before: LiveGame, after: LiveGame) => void,
  ) {
    this.id = id;
    this.key = key;
    const { relays } = invitation;
    this.relays = signal<RelayReport[]>(relays.map((url) => ({ url, state: "connecting" })));
    this.presence = new Presence(profile.now, (beat) => {
      const game = this.stored();
      if (!game || !this.friendsKey(game) || !game.live.claimed) return;
      this.channel.signal(JSON.stringify({ ...beat, seen: friendsLetter(game)?.time ?? 0 }));
    });
    this.channel = transport({ secret: roomSecret(invitation), relays, key }, this);
  }

  /** Does something to the game as it is stored now. Returns it as it was, and as it is. */
  change(deed: Deed): [LiveGame, LiveGame] | undefined {
    const { archive, now } = this.profile;
    const [stored, time] = [this.stored(), now()];
    if (!stored) return undefined;
    const before = noted(stored, time);
    const done = deed(before, time);
    const line = ownLetter(done)?.line;
    let game = done === before || !line ? done : settled(done, line, time);
    const next = game.live.next ? undefined : rematchOf(game, time);
    if (next) {
      if (!archive.get(next.id)) archive.put(next);
      game = withLive(game, { next: next.id });
    }
    if (!isSame(game, stored)) archive.put(game);
    return [before, game];
  }

  /** Sends the game as it stands, if that is news. */
  send(): void {
    const [, game] = this.change((game) => game) ?? [];
    const letter = game && ownLetter(game);
    if (!letter || !game.live.claimed) return;
    this.channel.post(JSON.stringify(letter), letter.time);
    const friend = this.friendsKey(game);
    if (friend !== this.greeted) this.presence.greet();
    this.greeted = friend;
  }

  close(): void {
    this.presence.setHere(false);
    this.channel.close();
  }

  authors(): string[] | undefined {
    const game = this.stored();
    const guest = game && isFull(game) && game.live.guest;
    return guest ? [game.live.invitation.host, guest] : undefined;
  }

  onLetter(author: string, text: string): void {
    const [letter, setup] = [parsed(Letter, text), this.stored()?.live.invitation.setup];
    if (!letter || !setup || !isLineOn(setup, letter.line)) return;
    const earlier = this.heard.get(author);
    const room = earlier || this.heard.size < MOST_AUTHORS || this.authors();
    if (room && letter.time > (earlier?.time ?? -1)) this.heard.set(author, letter);
    const outcome = this.change((game, now) => {
      const next = received(game, author, letter, now);
      if (next === game) return game;
      const others = [...this.heard].filter(([key]) => key !== author);
      return others.reduce((game, [key, each]) => received(game, key, each, now), next);
    });
    if (outcome) this.onNews(...outcome);
  }

  onSignal(author: string, text: string): void {
    const game = this.stored();
    const side = game && sideOf(game);
    if (side && author === publicKeyAt(game, side)) this.presence.hearOwn(text);
    const beat = game && author === this.friendsKey(game) && this.presence.hear(text);
    // A relay took the letter and lost it, and won't pass the same one on again.
    if (beat && beat.says === "here" && beat.seen < game.live.posted) this.renew(0);
  }

  onCaughtUp(): void {
    this.change((game) => (sideOf(game) ? withLive(game, { claimed: true }) : game));
    this.renew(RENEW_SECONDS);
    this.greeted = undefined;
    this.send();
  }

  onPosted(time: number): void {
    this.change((game) => (time > game.live.posted ? withLive(game, { posted: time }) : game));
  }

  onRelays(reports: RelayReport[]): void {
    this.relays.value = reports;
  }

  /** Gives this seat's letter a new time, if it is so many seconds old. */
  private renew(age: number): void {
    this.change((game, now) => {
      const time = ownLetter(game)?.time;
      const due = time !== undefined && (age === 0 || secondsOf(now) - time > age);
      return due ? written(game, { time: time + 1 }, now) : game;
    });
  }

  private friendsKey(game: LiveGame): string | undefined {
    const side = sideOf(game);
    return side && publicKeyAt(game, otherSide(side));
  }

  private stored(): LiveGame | undefined {
    return asLive(this.profile.archive.get(this.id));
  }
}
