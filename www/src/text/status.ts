import type { GameResult, GameView, Loop, Outcome, Player, SpookyMove } from "../generated/engine";
import { countText, listOf, markName, type Roles, verdict } from "./names";
import { actionText, squareName } from "./squares";
import { lastSquareText, type Placed } from "./turns";

interface Status {
  /** Whose colour it takes: the player who must act, or the winner. */
  player: Player | undefined;
  headline: string;
  detail: string;
}

/** Words for the status line. What is left out is said as in any game. */
export interface Caption extends Partial<Status> {
  /** Said before the detail. */
  lead?: string;
  /** Whether the game is over, though the position is not. */
  ended?: true;
}

/** All that the status line speaks of. */
export interface Situation {
  view: GameView;
  roles: Roles;
  caption: Caption | undefined;
  picked: number | undefined;
  /** The second squares that would close a loop. */
  closing: readonly number[];
  preview: Outcome | undefined;
  refusal: string | undefined;
  hint: string | undefined;
  /** The half of a mark being pointed at, and how many classical games there are with it and in all. */
  supposed: (Placed & { count: number; of: number }) | undefined;
}

const DEAD_GAME =
  "Dead game: every line is blocked, so it will be a draw. Start a new game, or play on.";

export function statusOf(situation: Situation): Status {
  const { caption, picked, preview, refusal, hint, supposed } = situation;
  const usual = gameStatus(situation);
  const { lead, ...status } = { ...usual, ...caption };
  if (refusal) return { ...status, detail: `Not there: ${refusal}.` };
  // Once an action is begun, how to finish it matters most.
  if (picked !== undefined || preview) return { ...status, detail: usual.detail };
  if (supposed) {
    const { mark, square, count, of } = supposed;
    const games = `Classical games left: ${countText(count)} of ${countText(of)}.`;
    return { ...status, detail: `Suppose ${markName(mark)} is in square ${square}. ${games}` };
  }
  if (hint) return { ...status, detail: `Hint: ${actionText(hint, situation.view.setup)}.` };
  return lead ? { ...status, detail: `${lead} ${status.detail}` } : status;
}

/** A game that ended off the board: by resignation, or with no winner by agreement. */
export function calledOffStatus(winner: Player | undefined, roles: Roles): Caption {
  const resigned = {
    side: winner === "X" ? "O resigned." : "X resigned.",
    you: "Your friend resigned.",
    bot: "You resigned.",
    friend: "You resigned.",
  };
  const detail = winner ? resigned[roles[winner]] : "Both players agreed to it.";
  return { player: winner, headline: verdict({ winner }, roles), detail, ended: true };
}

/** What is said of a position that is not the one where the game stands. */
export const BROWSING = {
  due: "Your friend is waiting",
  botsTurn: "The bot's turn",
  earlier: (shown: number, played: number) => `Looking back: ${shown} of ${played} actions played.`,
  undone: "Looking at actions that were taken back.",
  variation: "This is a variation: the game itself is unchanged.",
};

export const LIVE_STATUS = {
  watching: "You are watching.",
  inviting: { headline: "Waiting for a friend", detail: "You are O, so they will move first." },
  paused: { headline: "Waiting for an answer", detail: "You have asked to take back your move." },
  dead: { player: undefined, headline: "Draw", detail: "Every line is blocked.", ended: true },
} as const;

function gameStatus(situation: Situation): Status {
  const { view, roles } = situation;
  if (view.result) {
    const { result } = view;
    return { player: result.winner, headline: verdict(result, roles), detail: why(result, view) };
  }
  const words = view.loop ? choosing(situation, view.loop) : placing(situation);
  return { player: view.nextMark.player, ...words };
}

function choosing({ view, roles, preview }: Situation, loop: Loop): Omit<Status, "player"> {
  const chooser = view.nextMark.player;
  const [role, closing] = [roles[chooser], markName(loop.closing)];
  if (view.setup.chance) {
    const [heads, tails] = loop.outcomes.map(({ square }) => square);
    return {
      headline:
        role === "friend" ? "Your friend's device flips the coin" : "A coin picks the collapse",
      detail: `${closing} closed a loop. It lands in square ${heads} or ${tails}, at even odds.`,
    };
  }
  const headline = {
    side: `${chooser} chooses the collapse`,
    you: "You choose the collapse",
    bot: "The bot chooses the collapse",
    friend: "Your friend chooses the collapse",
  }[role];
  if (role === "bot" || role === "friend") {
    return { headline, detail: `${closing} closed a loop, so ${chooser} decides.` };
  }
  if (!preview) {
    return {
      headline,
      detail: `${closing} closed a loop. Pick a purple mark to see where all land.`,
    };
  }
  const ending = preview.result ? verdict(preview.result, roles) : "Play goes on";
  const detail = `${closing} lands in square ${preview.square}. ${ending}. Pick it to confirm.`;
  return { headline, detail };
}

function placing(situation: Situation): Omit<Status, "player"> {
  const { view, roles, picked } = situation;
  const [{ player }, mark] = [view.nextMark, markName(view.nextMark)];
  const words = {
    side: { headline: `${player} to move`, detail: instruction(situation) },
    you: { headline: `Your move as ${player}`, detail: instruction(situation) },
    bot: { headline: "The bot is thinking", detail: `It plays ${mark} next.` },
    friend: { headline: "Your friend's turn", detail: `They play ${mark} next.` },
  }[roles[player]];
  return view.dead && picked === undefined ? { ...words, detail: DEAD_GAME } : words;
}

function instruction({ view: { nextMark, lastTurn, setup }, picked, closing }: Situation): string {
  if (setup.variant === "classic") return `Pick a square. ${setup.lineLength} in a row win.`;
  if (picked === undefined) {
    const mark = markName(nextMark);
    if (!lastTurn) return "Pick two squares. Your mark goes in both at once.";
    const [fall] = lastTurn.cascade;
    if (setup.chance && fall) {
      return `The coin put ${markName(fall.mark)} in square ${fall.square}. Pick two squares for ${mark}.`;
    }
    return lastTurn.mark
      ? `Pick two squares for ${mark}.`
      : `A collapse costs no turn: pick two squares for ${mark}.`;
  }
  if (closing.length === 0) {
    return `Pick a second square, or square ${picked} again to take it back.`;
  }
  if (setup.chance) {
    return closing.length > 4
      ? "Pick a second square. A purple square would close a loop, for the coin to settle."
      : `Pick a second square. Square ${listOf(closing, "or")} would close a loop, for the coin to settle.`;
  }
  return closing.length > 4
    ? "Pick a second square. A purple square would close a loop, for your opponent to settle."
    : `Pick a second square. Square ${listOf(closing, "or")} would close a loop, for your opponent to settle.`;
}

function why({ winner, tieBreak, lines }: GameResult, view: GameView): string {
  if (winner && tieBreak) {
    const ages = `X's was complete at move ${tieBreak.X}, O's at move ${tieBreak.O}`;
    return `Both have a line. ${ages}, and the older line wins.`;
  }
  const [line] = lines;
  if (!line) return lastSquareText(view) ?? "The board is full and nobody has a line.";
  const [from, to] = [line.squares[0], line.squares.at(-1)].map((end = 1) =>
    squareName(end, view.setup),
  );
  const made =
    lines.length > 1
      ? `${line.player} has ${lines.length} lines.`
      : `${line.player} has a line from ${from} to ${to}.`;
  return lastSquareText(view) ?? made;
}

/** Why a square that holds no mark of the loop chooses nothing, and which marks do. */
export function offLoopText({ spooky }: GameView, square: number): string {
  const named = (moves: SpookyMove[]) => moves.map(({ mark }) => markName(mark));
  const onLoop = named(spooky.filter(({ role }) => role === "loop"));
  const [hanging] = named(
    spooky.filter(({ role, squares }) => role === "hanging" && squares.includes(square)),
  );
  const choice = onLoop.length > 4 ? "a solid purple mark" : listOf(onLoop, "or");
  return hanging
    ? `${hanging} only hangs off the loop. Pick a mark on it: ${choice}`
    : `the loop must be collapsed first. Pick a mark on it: ${choice}`;
}
