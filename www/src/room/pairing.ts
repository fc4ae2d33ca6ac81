import blossom from "edmonds-blossom-fixed";
import { otherSide } from "../model/seats";
import { type Pairing, type Players, sideOf } from "./standings";

/** Nobody has one side more than this many times more often than the other. */
export const MAX_IMBALANCE = 2;

// What speaks against a pair, in places of rank.
const SAME_SIDE_COST = 3;
const EARLIER_MEETING_COST = 4;
/** Leaving someone out costs this much for each second that they have waited. */
const WAITING_COST = 10;
/** The bot's turn goes round: whoever has had it is the first to get a partner. */
const BOT_GAME_COST = 100;

/** Someone who is ready for a game. */
export interface Waiting {
  key: string;
  rank: number;
  seconds: number;
}

interface History extends Waiting {
  /** Games as X less games as O. */
  balance: number;
  hadXLast: boolean;
  /** Their opponents, oldest first. The bot has no key. */
  opponents: (string | undefined)[];
}

/**
 * Makes as many pairs as there can be with no immediate repeat and no side had too often. Of those
 * ways it takes the one with the nearest ranks, the most even sides and the fewest earlier meetings.
 */
export function pair(waiting: readonly Waiting[], games: readonly Pairing[]): Players[] {
  const people = waiting.map((each) => historyOf(each, games));
  const edges = people.flatMap((a, from) =>
    people.flatMap((b, to): [number, number, number][] =>
      from < to && mayMeet(a, b) ? [[from, to, weightOf(a, b)]] : [],
    ),
  );
  return blossom(edges, true).flatMap((to, from) => {
    const [a, b] = [people[from], people[to]];
    if (!a || !b || to < from) return [];
    return claimToX(a, b) >= 0 ? { X: a.key, O: b.key } : { X: b.key, O: a.key };
  });
}

/** A game against the bot, on the side that evens out the member's. */
export function pairWithBot(member: Waiting, games: readonly Pairing[]): Players {
  const { key, balance, hadXLast } = historyOf(member, games);
  return balance > 0 || (balance === 0 && hadXLast) ? { O: key } : { X: key };
}

function historyOf(member: Waiting, games: readonly Pairing[]): History {
  const history: History = { ...member, balance: 0, hadXLast: false, opponents: [] };
  for (const { players } of games) {
    const side = sideOf(players, member.key);
    if (!side) continue;
    history.hadXLast = side === "X";
    history.balance += side === "X" ? 1 : -1;
    history.opponents.push(players[otherSide(side)]);
  }
  return history;
}

function mayMeet(a: History, b: History): boolean {
  const isRepeat = a.opponents.at(-1) === b.key || b.opponents.at(-1) === a.key;
  const needSameSide = a.balance === b.balance && Math.abs(a.balance) >= MAX_IMBALANCE;
  return !isRepeat && !needSameSide;
}

function weightOf(a: History, b: History): number {
  const timesAgainst = ({ opponents }: History, key: string | undefined) =>
    opponents.filter((each) => each === key).length;
  const need = (member: History) =>
    WAITING_COST * Math.round(member.seconds) + BOT_GAME_COST * timesAgainst(member, undefined);
  const cost =
    Math.abs(a.rank - b.rank) +
    SAME_SIDE_COST * Math.max(0, a.balance * b.balance) +
    EARLIER_MEETING_COST * timesAgainst(a, b.key);
  return need(a) + need(b) - cost;
}

/** Positive if `a` should have X. It is the better side, so all else equal the lower rank gets it. */
function claimToX(a: History, b: History): number {
  return b.balance - a.balance || Number(b.hadXLast) - Number(a.hadXLast) || a.rank - b.rank;
}
