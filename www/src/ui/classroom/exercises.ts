// The worksheet. Only the positions and the questions are written here: the engine gives the answers.

import { shareOf } from "../../board/odds";
import { Game, type GameView, type Mark } from "../../generated/engine";
import { extended, viewOf } from "../../model/path";
import { plural, sentences, t } from "../../text/language";
import { listOf, markName, percentText, verdict } from "../../text/names";
import { landingsText } from "../../text/turns";

export interface Exercise {
  view: GameView;
  question: string;
  answer: string;
}

const X1: Mark = { player: "X", subscript: 1 };

export function exercise(
  record: string,
  question: string,
  answer: (game: Game, view: GameView) => string,
): Exercise {
  const game = new Game(record);
  try {
    const view = game.view();
    return { view, question, answer: answer(game, view) };
  } finally {
    game.free();
  }
}

export function exercises(): Exercise[] {
  return [
    exercise(
      "1-5 3-9 4-8",
      t("No two of these marks share a square. In how many ways can they all land?"),
      (game) => waysText(game.odds().of),
    ),
    exercise(
      "1-2 2-5 5-9",
      t(
        "In how many ways can these marks land? If each way is equally likely, what is the probability that X1 is in square 1?",
      ),
      (game) => {
        const tally = game.odds();
        return sentences(
          waysText(tally.of),
          t("The probability is {odds}.", { odds: percentText(shareOf(tally, X1, 1) ?? 0) }),
        );
      },
    ),
    exercise(
      "1-5 5-6 6-9 3-7",
      t("Suppose X1 is in square 5. Which other marks does that settle, and where?"),
      (game) => {
        const { of, halves } = game.odds(X1.subscript, 5);
        const settled = halves.filter(
          ({ mark, count }) => count === of && mark.subscript !== X1.subscript,
        );
        return t("This puts {landings}.", { landings: landingsText(settled) });
      },
    ),
    exercise(
      "1-2 2-6 4-7 6-9",
      t(
        "X puts half of the next move in square 1. Which squares for the other half would close a loop?",
      ),
      (game, { landed }) => {
        const closes = (square: number) => {
          const target = game.target(square, 1);
          return target.kind === "play" && target.closesLoop;
        };
        return t("Squares {squares}.", {
          squares: listOf(landed.map((_, at) => at + 1).filter(closes)),
        });
      },
    ),
    exercise(
      "1-5 5-9 5-6 1-9",
      t("O4 has closed a loop. Say where every mark lands, for each way that it can collapse."),
      (_, { loop }) => {
        const [first = "", second = ""] =
          loop?.outcomes.map(({ cascade }) => landingsText(cascade)) ?? [];
        return t("Either {first}, or {second}.", { first, second });
      },
    ),
    exercise(
      "1-2 4-5 2-3 5-6 3-6 1-4",
      t("O6 has closed a loop, so X chooses. What comes of each choice?"),
      (_, { loop }) =>
        sentences(
          ...(loop?.outcomes ?? []).map(({ square, result }) =>
            t("O6 in square {square}: {ending}.", {
              square,
              ending: result ? verdict(result) : t("Play goes on"),
            }),
          ),
        ),
    ),
    exercise(
      "1-5 2-3 5-9 4-6",
      t("X is to move. Close a loop that wins however O collapses it."),
      (game, view) =>
        t("Play {moves}.", {
          moves: listOf(
            movesOf(game, view).filter((move) => winsAtOnce(game, move)),
            "or",
          ),
        }),
    ),
    exercise(
      "1-4 4-7 7-8 8-9",
      t(
        "Which marks are most likely to be in squares 4 and 8? Give their probabilities, if each way to land is equally likely.",
      ),
      (game) => {
        const { of, halves } = game.odds();
        const likeliest = (square: number) =>
          halves
            .filter((half) => half.square === square)
            .reduce((a, b) => (b.count > a.count ? b : a));
        return [4, 8]
          .map(likeliest)
          .map(({ mark, square, count }) =>
            t("{mark} in {square}: {odds}", {
              mark: markName(mark),
              square,
              odds: percentText(count / of),
            }),
          )
          .join(" · ");
      },
    ),
  ];
}

function waysText(count: number): string {
  return plural("In {count} way.", "In {count} ways.", { count });
}

export function movesOf(game: Game, { landed }: GameView): string[] {
  return landed.flatMap((_, first) =>
    landed.flatMap((_, second) => {
      const target = game.target(second + 1, first + 1);
      return first < second && target.kind === "play" ? target.action : [];
    }),
  );
}

/** Whether both collapses of the loop that a move closes win for X. */
function winsAtOnce(game: Game, move: string): boolean {
  const { loop } = viewOf(extended(game.record(), [move]));
  return loop?.outcomes.every(({ result }) => result?.winner === "X") ?? false;
}
