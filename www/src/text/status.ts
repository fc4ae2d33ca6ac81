import type { Activity } from "../game/activity";
import type { GameResult, GameView, Loop, Player } from "../generated/engine";
import { capitalized, listOf, markName, verdict } from "./names";
import { actionText, lastSquareText } from "./turns";

interface Status {
  /** Whose colour it takes: the player who must act, or the winner. */
  player: Player | undefined;
  headline: string;
  detail: string;
}

const DEAD_GAME =
  "Dead game: every line is blocked, so it will be a draw. Start a new game, or play on.";

export function statusOf(activity: Activity): Status {
  const { picked, previewed, refusal, suggestion } = activity.table;
  const usual = gameStatus(activity);
  const { lead, ...status } = { ...usual, ...activity.caption.value };
  if (refusal.value) return { ...status, detail: `Not there: ${refusal.value}.` };
  // Once an action is begun, how to finish it matters most.
  if (picked.value !== undefined || previewed.value) return { ...status, detail: usual.detail };
  if (suggestion.value?.label === "hint") {
    return { ...status, detail: `Hint: ${actionText(suggestion.value.action)}.` };
  }
  return lead ? { ...status, detail: `${lead} ${status.detail}` } : status;
}

function gameStatus(activity: Activity): Status {
  const view = activity.table.view.value;
  const botSide = activity.botSide.value;
  if (view.result) {
    const { result } = view;
    return { player: result.winner, headline: verdict(result, botSide), detail: why(result, view) };
  }
  const { player } = view.nextMark;
  const words = view.loop ? choosing(activity, view.loop) : placing(activity);
  return { player, ...words };
}

function choosing({ table, botSide }: Activity, loop: Loop): Omit<Status, "player"> {
  const chooser = table.view.value.nextMark.player;
  const closed = `${markName(loop.closing)} closed a loop`;
  if (chooser === botSide.value) {
    return {
      headline: "The bot chooses the collapse",
      detail: `${closed}, so ${chooser} decides.`,
    };
  }
  const headline = `${botSide.value ? "You choose" : `${chooser} chooses`} the collapse`;
  const preview = table.preview.value;
  if (!preview) return { headline, detail: `${closed}. Pick a purple mark to see where all land.` };
  const ending = preview.result ? verdict(preview.result, botSide.value) : "Play goes on";
  const landing = `${markName(loop.closing)} lands in square ${preview.square}`;
  return { headline, detail: `${landing}. ${ending}. Pick it to confirm.` };
}

function placing(activity: Activity): Omit<Status, "player"> {
  const { table, botSide } = activity;
  const { nextMark, dead } = table.view.value;
  const [headline, detail] =
    nextMark.player === botSide.value
      ? ["The bot is thinking", `It plays ${markName(nextMark)} next.`]
      : [
          botSide.value ? `Your move as ${nextMark.player}` : `${nextMark.player} to move`,
          instruction(activity),
        ];
  return { headline, detail: dead && table.picked.value === undefined ? DEAD_GAME : detail };
}

function instruction({ table }: Activity): string {
  const { nextMark, landed, lastTurn, setup } = table.view.value;
  if (setup.variant === "classic") return `Pick a square. ${setup.lineLength} in a row win.`;
  const picked = table.picked.value;
  if (picked === undefined) {
    const pick = `pick two squares for ${markName(nextMark)}.`;
    if (!lastTurn)
      return `${capitalized(pick)} Line up ${setup.lineLength} collapsed marks to win.`;
    return lastTurn.mark ? capitalized(pick) : `A collapse costs no turn: ${pick}`;
  }
  const closing = landed.flatMap((_, index) => {
    const target = table.target(index + 1);
    return target.kind === "play" && target.closesLoop ? [index + 1] : [];
  });
  if (closing.length === 0)
    return `Pick a second square, or square ${picked} again to take it back.`;
  const squares = closing.length > 4 ? "A purple square" : `Square ${listOf(closing, "or")}`;
  return `Pick a second square. ${squares} would close a loop, which your opponent collapses.`;
}

function why({ winner, tieBreak, lines }: GameResult, view: GameView): string {
  if (winner && tieBreak) {
    const ages = `X's was complete at move ${tieBreak.X}, O's at move ${tieBreak.O}`;
    return `Both have a line. ${ages}, and the older line wins.`;
  }
  const [line] = lines;
  if (!line) return lastSquareText(view) ?? "The board is full and nobody has a line.";
  const count = lines.length > 1 ? `${lines.length} lines` : "a line";
  const ends = `from square ${line.squares[0]} to ${line.squares.at(-1)}`;
  return (
    lastSquareText(view) ?? `${line.player} has ${count}${lines.length > 1 ? "" : ` ${ends}`}.`
  );
}
