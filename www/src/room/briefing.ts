// What the host tells one member: only the activity, their own game, their own row and the leaders.

import type { Player } from "../generated/engine";
import { otherSide } from "../model/seats";
import type { ArenaGame } from "./arena-games";
import type { Host } from "./host";
import type { Member } from "./host-state";
import type { Briefing } from "./member-link";
import { type HostMessage, LEADERS, type MemberMessage, type RoomView, type Row } from "./messages";
import { type Standing, sideOf } from "./standings";

export function farewell(status: "removed" | "closed"): Briefing {
  return { news: status, rest: "", compose: () => ({ status }) };
}

export function briefing(host: Host, member: Member, said: MemberMessage | undefined): Briefing {
  if (member.status !== "in") return farewell("removed");
  const { number, activity } = host.state.peek();
  const { key, name, isNameFixed } = member;
  const [arena, game] = [arenaFor(host, key), gameFor(host, key, said)];
  const always = { status: "in", name, isNameFixed, number, activity } as const;
  const compose = (): HostMessage => ({
    ...always,
    answer: member.answer,
    arena: arena && { ...arena, millisLeft: host.millisLeft() },
    game: game?.compose(),
  });
  return {
    news: JSON.stringify([
      always,
      said?.asks,
      arena?.state,
      game?.news ?? host.games.latestOf(key)?.id,
    ]),
    rest: JSON.stringify([arena, game?.opponent]),
    compose,
  };
}

function arenaFor(host: Host, key: string) {
  const [arena, rows] = [host.arena.peek(), host.standings.peek()];
  if (!arena || host.state.peek().activity.kind !== "arena") return undefined;
  const rowOf = ({ key, rank, points }: Standing): Row => ({
    rank,
    name: host.nameOf(key) ?? "",
    points,
  });
  const own = rows.find((row) => row.key === key);
  return {
    rules: arena.rules,
    state: arena.state,
    isPaused: arena.state !== "over" && host.time.isPaused.peek(),
    leaders: rows.slice(0, LEADERS).map(rowOf),
    own: own && rowOf(own),
    players: rows.length,
  };
}

function gameFor(host: Host, key: string, said: MemberMessage | undefined) {
  const entry = host.games.latestOf(key);
  const side = entry && sideOf(entry.players, key);
  const rules = entry && host.state.peek().arenas[entry.arena]?.rules;
  if (!side || !rules || (entry.result && said?.finished === entry.id)) return undefined;
  const [{ id, result }, rival] = [entry, entry.players[otherSide(side)]];
  const opponent = rival && (host.nameOf(rival) ?? "");
  const compose = (): RoomView["game"] => {
    const known = said?.game?.id === id ? said.game.from : 0;
    const report = host.games.gameOf(entry).model.report(known, host.time.millis);
    const { setup, clock } = rules;
    return { id, setup, clock, side, opponent, isOver: !!result, report } as RoomView["game"];
  };
  return { opponent, compose, news: result ? id : [id, latestNews(host, entry, side)] };
}

/** The number of the latest action that a player did not make themself. Their own need no receipt. */
function latestNews(host: Host, entry: ArenaGame, side: Player): number {
  const { model, head } = host.games.gameOf(entry);
  let node = model.node(head.peek());
  while (node?.player === side && !node.byChance) node = model.node(node.parent);
  return node?.depth ?? 0;
}
