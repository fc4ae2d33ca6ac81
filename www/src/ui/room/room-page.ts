// Runs the tab's room, as its host or as a member, and connects it to the browser.

import { batch, computed, signal, untracked } from "@preact/signals";
import type { Player } from "../../generated/engine";
import { isInArena, isLiveNow } from "../../model/game";
import { fieldsOf } from "../../model/link";
import { forgetRoom, hasRoom, type RoomRole } from "../../model/room";
import type { Session } from "../../modes/session";
import { messageOf, WordedError } from "../../platform/errors";
import { defaultRelays } from "../../platform/nostr/defaults";
import { Host } from "../../room/host";
import { HostState, newRoom } from "../../room/host-state";
import { readRoomLink } from "../../room/invitation";
import { Member, Membership, newMembership } from "../../room/member";
import { stopEarlierGames, stopGame } from "../../room/member-game";
import { playerName } from "../../room/results";
import type { Surroundings } from "../../room/room-channel";
import { DamagedRoom, RoomStore } from "../../room/room-store";
import type { Words } from "../../text/language";
import { roomFaults } from "../../text/room";
import type { Poll } from "../classroom/lesson-steps";
import { livePageOf } from "../live/live-page";
import { followHost, memberPoll, openActivity, openArenaGame } from "./following";
import { hostPoll, leadFromBoard } from "./leading";

const TICK_MILLIS = 250;
/** How long a room that has ended keeps trying to tell the others. */
const FAREWELL_MILLIS = 60_000;

export class RoomPage {
  /** One tab has one part in one room. */
  readonly running = signal<Host | Member | undefined>(undefined);
  /** Why the room that was asked for is not running. */
  readonly problem = signal<{ text: Words; isDamaged: boolean } | undefined>(undefined);
  readonly host = computed(() => this.inCharge(Host));
  readonly member = computed(() => this.inCharge(Member));
  private readonly surroundings: Surroundings;
  private stop = () => {};
  private opening = Promise.resolve();

  constructor(readonly session: Session) {
    const { tab } = session;
    const { now, elapsed } = tab.profile;
    this.surroundings = { transport: livePageOf(tab).transport.open, now, elapsed };
    const role = tab.room.peek();
    tab.room.value = undefined;
    if (role && hasRoom(tab.platform.store, role)) this.open(role);
    tab.screen.subscribe((screen) => screen.kind === "room" && this.open(screen.role, screen.link));
    tab.cursor.game.subscribe((game) => {
      const summary = game.summary.peek();
      if (!isInArena(summary) || !isLiveNow(summary) || game.status.peek() !== "kept") return;
      if (!hasRoom(tab.platform.store, "member") && !this.member.peek())
        stopGame(tab.profile, game);
      else if (!this.host.peek()) this.open("member");
    });
  }

  /** Runs the room in this tab, if it doesn't already. A link may lead to another room. */
  open(role: RoomRole, link?: string): void {
    const { tab } = this.session;
    this.opening = this.opening.then(async () => {
      try {
        this.problem.value = undefined;
        await (role === "host" ? this.openAsHost(link) : this.openAsMember(link));
        const screen = tab.screen.value;
        if (screen.kind === "room" && screen.link) tab.show({ kind: "room", role });
      } catch (error) {
        const isDamaged = error instanceof DamagedRoom;
        const text = () => (isDamaged ? roomFaults().damaged : messageOf(error));
        this.problem.value = { text, isDamaged };
      }
    });
  }

  /** Gives up a room whose stored state can't be read. */
  discard(role: RoomRole): void {
    const { tab } = this.session;
    forgetRoom(tab.platform.store, role);
    tab.show({ ...tab.screen.value });
  }

  private async openAsHost(link: string | undefined): Promise<void> {
    if (this.host.value) return;
    const { tab, thinker } = this.session;
    const named = fieldsOf(link ?? "").getAll("relay");
    const isNew = !hasRoom(tab.platform.store, "host");
    const fresh = isNew && newRoom(named.length > 0 ? named : await defaultRelays());
    if (isNew) forgetRoom(tab.platform.store, "host");
    const store = this.storeFor("host");
    const state = fresh || (store.read("room", HostState) as HostState);
    const host = new Host(this.surroundings, store, state, (record, level, answer) =>
      thinker.ask(
        record,
        { kind: "move", level },
        {
          onAnswer: (found) => answer(found.kind === "move" ? found.action : undefined),
          onError: () => answer(),
        },
      ),
    );
    this.run("host", host, host.isClosed, leadFromBoard(this.session, host));
  }

  private openAsMember(link: string | undefined): void {
    const { session } = this;
    if (this.host.value) throw new WordedError(() => roomFaults().isHosting);
    const [invitation, running] = [link ? readRoomLink(link) : undefined, this.member.value];
    const isSameRoom = ({ invitation: { secret, host } }: Membership) =>
      !invitation || (secret === invitation.secret && host === invitation.host);
    if (running && isSameRoom(running.state.value)) {
      if (link) this.rejoin(running);
      return;
    }
    if (!invitation && !hasRoom(session.tab.platform.store, "member")) {
      // Its screen still says why it has ended.
      if (this.running.value instanceof Member && this.running.value.exit.value) return;
      throw new WordedError(() => roomFaults().noRoom);
    }
    running?.leave();
    const store = this.storeFor("member");
    const stored = store.read("room", Membership);
    const kept = stored && isSameRoom(stored) ? stored : undefined;
    const state = kept ?? newMembership(invitation as NonNullable<typeof invitation>);
    if (!kept) {
      store.write("heard", 0);
      stopEarlierGames(session.tab.profile);
    }
    let isByLink = !!link;
    const member: Member = new Member(this.surroundings, store, state, session.tab, {
      onView: (view, isNew) => {
        if (isNew || isByLink) openActivity(session, view);
        isByLink = false;
      },
      onGame: () => openArenaGame(session, member),
    });
    const hasEnded = computed(() => !!member.exit.value);
    this.run("member", member, hasEnded, followHost(session, member));
  }

  /** Whoever scans the code again wants to be where the class is. */
  private rejoin(member: Member): void {
    const view = member.view.value;
    if (view?.game && !view.game.isOver) openArenaGame(this.session, member);
    else if (view) openActivity(this.session, view);
  }

  private storeFor(role: RoomRole): RoomStore {
    const { platform, profile } = this.session.tab;
    return new RoomStore(platform.store, role, profile.now);
  }

  private run(
    role: RoomRole,
    room: Host | Member,
    hasEnded: { readonly value: boolean },
    stopFollowing: () => void,
  ): void {
    const { tab } = this.session;
    this.stop();
    const timer = setInterval(() => room.tick(), TICK_MILLIS);
    const disconnect = () => {
      clearInterval(timer);
      room.disconnect();
    };
    const isOver = computed(() => hasEnded.value || room.store.isElsewhere.value);
    const stopWatching = isOver.subscribe((over) => over && this.stop());
    this.stop = () => {
      this.stop = () => {};
      stopWatching();
      stopFollowing();
      tab.room.value = undefined;
      if (untracked(() => hasEnded.value)) setTimeout(disconnect, FAREWELL_MILLIS);
      else disconnect();
    };
    batch(() => {
      this.running.value = room;
      tab.room.value = role;
    });
  }

  private inCharge<Room>(kind: abstract new (...values: never[]) => Room): Room | undefined {
    const room = this.running.value;
    return this.session.tab.room.value && room instanceof kind ? room : undefined;
  }
}

const page = signal<RoomPage | undefined>(undefined);

export function roomPageOf(session: Session): RoomPage {
  if (!page.peek()) page.value = untracked(() => new RoomPage(session));
  return page.peek() as RoomPage;
}

/** The question of the lesson's step, if it is the one that the room is on. */
export function pollOf({ tab, lesson }: Session): Poll | undefined {
  const [host, member, place] = [page.value?.host.value, page.value?.member.value, lesson.value];
  return place && (host ? hostPoll(tab, host, place) : member && memberPoll(member, place));
}

/** Who has a side of the open game. Only the room knows that, since a game holds no name. */
export function nameInRoom({ tab }: Session, side: Player): string | undefined {
  const [host, member] = [page.value?.host.value, page.value?.member.value];
  const { id, seats } = tab.cursor.summary.value;
  if (seats[side].kind !== "arena") return undefined;
  const entry = host?.games.all.value.find((game) => game.id === id);
  if (host && entry) return playerName(host, entry, side);
  return (member?.games.game.value?.id === id && member.opponent.value) || undefined;
}

/** The time that the open game's clocks go by, if that is not the device's. */
export function arenaTimeOf({ tab }: Session): (() => number) | undefined {
  const host = page.value?.host.value;
  const isWatched = host?.games.all.value.some(({ id }) => id === tab.cursor.game.value.id);
  return host && isWatched ? () => host.time.millis : undefined;
}
