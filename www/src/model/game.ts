// A game is plain data. Each function here returns a changed copy, or throws and changes nothing.

import {
  mergeTrees,
  type Player,
  promoteLine,
  readTree,
  removeLine,
  standing,
} from "../generated/engine";
import { cut, type Line, lengthOf, startsWith } from "./line";
import { Outline } from "./outline";
import {
  isFriends,
  isWatched,
  otherSide,
  ownSide,
  rivalOf,
  type Seats,
  seatsAgainst,
} from "./seats";
import { Game, type Result, shaped } from "./stored/format";

/** A game that stands at the end of `line`. One that is over already counts for nothing. */
export function createGame(id: string, line: Line, seats: Seats, now: number): Game {
  const game: Game = {
    id,
    tree: line,
    head: 0,
    turn: "X",
    seats,
    started: now,
    changed: now,
    tookBack: false,
    scored: true,
    unsent: false,
  };
  const begun = withHead(game, line, now);
  return { ...begun, scored: !begun.result };
}

export function isSame(a: Game, b: Game): boolean {
  // The schema puts the fields in one order.
  return JSON.stringify(shaped(Game, a)) === JSON.stringify(shaped(Game, b));
}

/** The line that has been played. */
export function headOf(game: Game): Line {
  return cut(Outline.of(game.tree).mainLine, game.head);
}

/** Whether a stored game's tree is legal and canonical, and its head lies in it. */
export function isPlayable(game: Game): boolean {
  try {
    return readTree(game.tree).tree === game.tree && lengthOf(headOf(game)) === game.head;
  } catch {
    return false;
  }
}

/** Makes `line` the one that has been played. What it replaces stays in the tree. */
export function withHead(game: Game, line: Line, now: number): Game {
  const { toAct, lastActor, result, dead } = standing(line);
  const onMainLine = startsWith(Outline.of(game.tree).mainLine, line);
  // A dead game is the draw that it is bound to be, and playing it out adds nothing.
  const ending: Result | undefined =
    result || dead
      ? { by: "play", winner: result?.winner, points: result?.points ?? NO_POINTS, at: now }
      : undefined;
  return {
    ...game,
    tookBack: game.tookBack || !startsWith(line, headOf(game)),
    tree: onMainLine ? game.tree : promoteLine(game.tree, line),
    head: lengthOf(line),
    turn: toAct,
    result: game.result ?? ending,
    changed: now,
    unsent: isByLink(game) && lastActor === ownSide(game.seats),
  };
}

const NO_POINTS = { X: 0, O: 0 };

/** Adds the lines of a record or a tree as variations. */
export function withLines(game: Game, text: string): Game {
  if (text === game.tree) return game;
  const { mainLine } = Outline.of(game.tree);
  let tree = mergeTrees(game.tree, text);
  // Past the end, a line would lengthen the main one, which in a finished game never changes.
  const merged = Outline.of(tree);
  for (const node of game.result ? merged.continuations(mainLine) : []) {
    tree = removeLine(tree, `${mainLine} ${node.action}`);
  }
  return { ...game, tree };
}

/** Two copies of one game. The further one gives the head, and no line of either is lost. */
export function united(mine: Game, theirs: Game): Game {
  if (mine.live || theirs.live) {
    // Its head can't part from its letters, and the relays bring whatever the later copy lacks.
    // A spectator's copy has no key, and so never replaces a player's.
    const rank = ({ seats, changed }: Game) => (isWatched(seats) ? 0 : changed);
    const [later, other] = rank(theirs) > rank(mine) ? [theirs, mine] : [mine, theirs];
    return withLines(later, other.tree);
  }
  const joined = { ...withLines(mine, theirs.tree), scored: mine.scored || theirs.scored };
  if (!isFurther(theirs, mine)) return joined;
  const moved = withHead(joined, headOf(theirs), theirs.changed);
  const tookBack = moved.tookBack || theirs.tookBack;
  return { ...moved, tookBack, result: theirs.result, unsent: theirs.unsent };
}

/** A finished copy is further, then one that goes on from the other, and then the later. */
function isFurther(game: Game, other: Game): boolean {
  if (game.result || other.result) return !other.result;
  const [line, otherLine] = [headOf(game), headOf(other)];
  const related =
    line !== otherLine && (startsWith(line, otherLine) || startsWith(otherLine, line));
  return related ? game.head > other.head : game.changed > other.changed;
}

/** The game itself, without variations. Once it is over, what was taken back is no part of it. */
export function recordOf(game: Game): Line {
  return game.result ? headOf(game) : Outline.of(game.tree).mainLine;
}

/** Deletes the variation that `line` starts. */
export function withoutLine(game: Game, line: Line): Game {
  if (startsWith(Outline.of(game.tree).mainLine, line)) return game;
  return { ...game, tree: removeLine(game.tree, line) };
}

/** Ends a game off the board: by the loser's resignation, or with no loser by an agreed draw. */
export function withEnding(game: Game, loser: Player | undefined, now: number): Game {
  if (game.result) return game;
  const winner = loser && otherSide(loser);
  const result: Result = winner
    ? { by: "resignation", winner, points: { ...NO_POINTS, [winner]: 1 }, at: now }
    : { by: "agreement", points: NO_POINTS, at: now };
  return { ...game, result, changed: now };
}

export function isByLink({ seats }: Game): boolean {
  return rivalOf(seats).kind === "link";
}

/** Whether a friend far away has a seat, by link or live. */
export function isDistant({ seats }: Game): boolean {
  return isFriends(rivalOf(seats));
}

/** Whether it is live and has not ended. Values, hints and reviews are off until it does. */
export function isLiveNow({ live, result }: Game): boolean {
  return live !== undefined && !result;
}

/** A live game as one that goes on by links. */
export function asLinkGame({ live: _, ...game }: Game): Game {
  const linked = { ...game, seats: seatsAgainst({ kind: "link" }, ownSide(game.seats)) };
  return { ...linked, unsent: owesLink(linked) };
}

/** Whether it ended by resignation or agreement, and so takes no more actions. */
export function isCalledOff({ result }: Game): boolean {
  return result !== undefined && result.by !== "play";
}

/** Whether it holds nothing that a person would miss: the bot's first move, or an unsent invitation. */
export function isUntouched(game: Game): boolean {
  const byBot = ({ player }: { player: Player }) => game.seats[player].kind === "bot";
  return (
    !game.result && (!isDistant(game) || game.unsent) && Outline.of(game.tree).nodes.every(byBot)
  );
}

/** Whether the next step is for the person here: to act, or to send a link. */
export function waitsForMe(game: Game): boolean {
  return game.unsent || (!game.result && !isFriends(game.seats[game.turn]));
}

/** Whether the latest deed in a game by link is one that the friend must be told of. */
export function owesLink(game: Game): boolean {
  if (!isByLink(game)) return false;
  const side = ownSide(game.seats);
  if (!game.result) return game.turn !== side;
  if (game.result.by !== "play") return game.result.winner !== side;
  return Outline.of(game.tree).path(headOf(game)).at(-1)?.player === side;
}
