import type {
  Ending,
  GameResult,
  GameView,
  Loop,
  Mark,
  Outcome,
  Player,
  SpookyMove,
  Summary,
  WavePreview,
} from "../generated/engine";
import { countText, plural, sentences, t } from "./language";
import { BY_LETTER, listOf, markIn, markName, type Roles, verdict } from "./names";
import { sendingTexts, toSendText } from "./notices";
import { actionText, squareName } from "./squares";
import { lastSquareText, type Placed, turnText } from "./turns";
import { cancelledText, isMix, measuringStatus, waveInstruction } from "./wave";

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
  /** What the square under the pointer would do, as the second pick in a wave game. */
  wavePreview: WavePreview | undefined;
  /** The half of a mark on the loop that was pressed or pointed at, to see that preview. */
  looked: Placed | undefined;
  refusal: string | undefined;
  hint: string | undefined;
  /** The half of a mark being pointed at, and how many classical games there are with it and in all. */
  supposed: (Placed & { count: number; of: number }) | undefined;
}

const deadGame = () =>
  t("Dead game: every line is blocked, so it will be a draw. Start a new game, or play on.");

export function statusOf(situation: Situation): Status {
  const { caption, picked, preview, refusal, hint, supposed } = situation;
  const usual = gameStatus(situation);
  const { lead, ...status } = { ...usual, ...caption };
  if (refusal) return { ...status, detail: refusal };
  // Once an action is begun, how to finish it matters most.
  if (picked !== undefined || preview) return { ...status, detail: usual.detail };
  if (supposed) {
    const { mark, square, count, of } = supposed;
    const values = { mark: markName(mark), square, left: countText(count), all: countText(of) };
    const detail =
      count === 0
        ? t(
            "{mark} can't end up in square {square}: another mark would have nowhere to go.",
            values,
          )
        : t("Suppose {mark} is in square {square}. Classical games left: {left} of {all}.", values);
    return { ...status, detail };
  }
  if (hint)
    return {
      ...status,
      detail: t("Hint: {action}.", { action: actionText(hint, situation.view.setup) }),
    };
  return lead ? { ...status, detail: sentences(lead, status.detail) } : status;
}

/** A game that ended off the board: on time, by resignation, or with no winner by agreement. */
export function calledOffStatus({ by, winner }: Ending, roles: Roles): Caption {
  const resigned = {
    side: winner === "X" ? t("O resigned.") : t("X resigned."),
    you: t("Your friend resigned."),
    bot: t("You resigned."),
    friend: t("You resigned."),
  };
  const drawn = by === "agreement" ? t("Both players agreed to it.") : t("Both players resigned.");
  const outOfTime = {
    side: winner === "X" ? t("O ran out of time.") : t("X ran out of time."),
    you: t("Your friend ran out of time."),
    bot: t("You ran out of time."),
    friend: t("You ran out of time."),
  };
  if (by === "stopped") {
    const detail = t("The arena ended first, so nobody scores.");
    return { player: undefined, headline: t("The game was stopped"), detail, ended: true };
  }
  const forfeit = t("By forfeit: no first move came in time, or the player left the room.");
  const decided = winner && (by === "time" ? outOfTime : resigned)[roles[winner]];
  const detail = by === "forfeit" ? forfeit : (decided ?? drawn);
  return { player: winner, headline: verdict({ winner }, roles), detail, ended: true };
}

/** A friend by link has yet to be sent the game as it stands. */
export function unsentStatus(game: Summary, side: Player, roles: Roles): Caption {
  const { result } = game;
  const headline = toSendText(game, side);
  if (!result)
    return {
      player: side,
      headline,
      detail: sentences(sendingTexts().youAre(side), t("Your friend can't go on until you do.")),
    };
  const detail = t("{result}. Your friend doesn't know yet.", { result: verdict(result, roles) });
  return { player: result.winner, headline, detail, ended: true };
}

export function invitingStatus(side: Player, played: number): Caption {
  const detail =
    played === 0
      ? t("You are O, so they will move first.")
      : t("You are {side}, and it is their turn when they come.", { side });
  return { headline: t("Waiting for a friend"), detail };
}

/** What is said of a position that is not the one where the game stands. */
export const browsingTexts = () => ({
  due: t("Your friend is waiting"),
  botsTurn: t("The bot's turn"),
  earlier: t("You are looking back. The game itself has gone further."),
  undone: t("You are looking at moves that were taken back."),
  variation: t("This is a variation: the game itself is unchanged."),
});

export function deadCaption(): Caption {
  return { headline: verdict({}), detail: t("Every line is blocked.") };
}

/** For a board that plays by itself: what has just happened, in place of what to do. */
export function watchingCaption({ lastTurn, setup, result, dead }: GameView): Caption | undefined {
  if (result) return undefined;
  if (dead) return { player: undefined, ...deadCaption() };
  return { detail: lastTurn ? turnText(lastTurn, BY_LETTER, setup) : "" };
}

export const liveStatus = () =>
  ({
    watching: t("You are watching."),
    arriving: {
      player: undefined,
      headline: t("Joining the game"),
      detail: t("The game has not been loaded yet."),
    },
    paused: {
      headline: t("Waiting for an answer"),
      detail: t("You have asked to take back your move."),
    },
    dead: {
      player: undefined,
      headline: t("Draw|a drawn game"),
      detail: t("Every line is blocked."),
      ended: true,
    },
  }) as const;

function gameStatus(situation: Situation): Status {
  const { view, roles } = situation;
  if (view.result) {
    const { result } = view;
    return { player: result.winner, headline: verdict(result, roles), detail: why(result, view) };
  }
  if (view.wave && view.waitsForChance) {
    return { player: undefined, ...measuringStatus(view.wave, roles[view.toAct] === "friend") };
  }
  const words = view.loop ? choosing(situation, view.loop) : placing(situation);
  return { player: view.nextMark.player, ...words };
}

function choosing({ view, roles, preview, looked }: Situation, loop: Loop): Omit<Status, "player"> {
  const chooser = view.nextMark.player;
  const [role, closing] = [roles[chooser], markName(loop.closing)];
  if (view.setup.chance) {
    const [heads = 0, tails = 0] = loop.outcomes.map(({ square }) => square);
    return {
      headline:
        role === "friend" ? t("The coin waits for your friend") : t("A coin picks the collapse"),
      detail: t("{closing} closed a loop. It lands in square {heads} or {tails}, at even odds.", {
        closing,
        heads,
        tails,
      }),
    };
  }
  const headline = {
    side: t("{chooser} chooses the collapse", { chooser }),
    you: t("You choose the collapse"),
    bot: t("The bot chooses the collapse"),
    friend: t("Your friend chooses the collapse"),
  }[role];
  if (role === "bot" || role === "friend") {
    return {
      headline,
      detail: t("{closing} closed a loop, so {chooser} decides.", { closing, chooser }),
    };
  }
  if (!preview) {
    return {
      headline,
      detail: t("{closing} closed a loop. Pick a purple mark to see where all land.", { closing }),
    };
  }
  const ending = preview.result ? verdict(preview.result, roles) : t("Play goes on");
  const { mark, square } = looked ?? { mark: loop.closing, square: preview.square };
  const detail = t("{mark} lands in square {square}. {ending}. Pick it to confirm.", {
    mark: markName(mark),
    square,
    ending,
  });
  return { headline, detail };
}

function placing(situation: Situation): Omit<Status, "player"> {
  const { view, roles, picked } = situation;
  const [{ player }, mark] = [view.nextMark, markIn(view.nextMark, view.setup)];
  // In a wave game the other side's mix is worth a word, since its move soon follows.
  const { lastTurn, wave } = view;
  const next = (text: string) =>
    wave && lastTurn && isMix(lastTurn)
      ? sentences(turnText(lastTurn, roles, view.setup), cancelledText(wave))
      : text;
  const words = {
    side: { headline: t("{player} to move", { player }), detail: instruction(situation) },
    you: { headline: t("Your move as {player}", { player }), detail: instruction(situation) },
    bot: { headline: t("The bot is thinking"), detail: next(t("It plays {mark} next.", { mark })) },
    friend: {
      headline: t("Your friend's turn"),
      detail: next(t("They play {mark} next.", { mark })),
    },
  }[roles[player]];
  return view.dead && picked === undefined ? { ...words, detail: deadGame() } : words;
}

function instruction(situation: Situation): string {
  const { view, picked, closing } = situation;
  const { nextMark, lastTurn, setup, wave } = view;
  if (wave) return waveInstruction(situation, wave);
  if (setup.variant === "classic")
    return t("Pick a square. {length} in a row win.", { length: setup.lineLength });
  if (picked === undefined) {
    const mark = markName(nextMark);
    if (!lastTurn) return t("Pick two squares. Your mark goes in both at once.");
    const [fall] = lastTurn.cascade;
    if (setup.chance && fall) {
      return sentences(
        t("The coin put {mark} in square {square}.", {
          mark: markName(fall.mark),
          square: fall.square,
        }),
        t("Pick two squares for {mark}.", { mark }),
      );
    }
    return lastTurn.mark
      ? t("Pick two squares for {mark}.", { mark })
      : t("A collapse costs no turn: pick two squares for {mark}.", { mark });
  }
  if (closing.length === 0) {
    return t("Pick a second square, or square {picked} again to take it back.", { picked });
  }
  const squares = listOf(closing, "or");
  if (setup.chance) {
    return closing.length > 4
      ? t("Pick a second square. A purple square would close a loop, for the coin to settle.")
      : t("Pick a second square. Square {squares} would close a loop, for the coin to settle.", {
          squares,
        });
  }
  return closing.length > 4
    ? t("Pick a second square. A purple square would close a loop, for your opponent to settle.")
    : t("Pick a second square. Square {squares} would close a loop, for your opponent to settle.", {
        squares,
      });
}

function why({ winner, tieBreak, lines }: GameResult, view: GameView): string {
  if (winner && tieBreak) {
    return t(
      "Both have a line. X's was complete at move {X}, O's at move {O}, and the older line wins.",
      tieBreak,
    );
  }
  const [line] = lines;
  if (!line) return lastSquareText(view) ?? t("The board is full and nobody has a line.");
  if (!winner) return t("Both players have a line.");
  const [from = "", to = ""] = [line.squares[0], line.squares.at(-1)].map((end = 1) =>
    squareName(end, view.setup),
  );
  const made =
    lines.length > 1
      ? plural("{player} has a line.", "{player} has {count} lines.", {
          player: line.player,
          count: lines.length,
        })
      : t("{player} has a line from {from} to {to}.", { player: line.player, from, to });
  return lastSquareText(view) ?? made;
}

/** Why a press that is on no mark of the loop chooses nothing, and which marks do. */
export function offLoopText({ spooky }: GameView, pressed: Mark | undefined): string {
  const named = (moves: SpookyMove[]) => moves.map(({ mark }) => markName(mark));
  const onLoop = named(spooky.filter(({ role }) => role === "loop"));
  const [hanging] = named(
    spooky.filter(({ role, mark }) => role === "hanging" && mark.subscript === pressed?.subscript),
  );
  const marks = listOf(onLoop, "or");
  return sentences(
    hanging
      ? t("Not there: {mark} only hangs off the loop.", { mark: hanging })
      : t("Not there: the loop must be collapsed first."),
    onLoop.length > 4
      ? t("Pick a mark on it: a solid purple mark.")
      : t("Pick a mark on it: {marks}.", { marks }),
  );
}
