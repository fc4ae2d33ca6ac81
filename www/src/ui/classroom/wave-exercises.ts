// The wave lesson's worksheet. The engine gives the answers.

import type { Game, Player } from "../../generated/engine";
import { extended, viewOf } from "../../model/path";
import { sentences, t } from "../../text/language";
import { listOf } from "../../text/names";
import { boardsText, chanceText } from "../../text/wave";
import { type Exercise, exercise, movesOf } from "./exercises";

export function waveExercises(): Exercise[] {
  return [
    exercise(
      "wave: 5-6",
      t("X has been split. In 100 measurements, about how often is it found in square 5?"),
      (_, { wave }) => t("About {times} times.", { times: 100 * (wave?.squares[4]?.X ?? 0) }),
    ),
    exercise(
      "wave: 1-2 4-5 7-8",
      t("How many boards is this? What is the chance of each?"),
      (_, { wave }) =>
        sentences(
          `${boardsText(wave?.boards.length ?? 0)}.`,
          t("Each has {odds}.", { odds: chanceText(wave?.boards[0]?.chance ?? 0) }),
        ),
    ),
    exercise(
      "wave: 5-6",
      t("X was split from 5 to 6. Now O mixes those squares. Where can X be found?"),
      (game) => placesAfter(game, "5-6", "X"),
    ),
    exercise(
      "wave: 5-6",
      t("The same, but the board is measured just before the mix. Where can X be found?"),
      (game) => {
        game.play("5-6");
        const { marks } = game.experiment(0, true);
        return marks
          .map(({ player, square, chance }) => placeText(player, square, chance))
          .join(" · ");
      },
    ),
    exercise(
      "wave: 5-6 4-5",
      t("O has split from 4 to 5. Play this, and mix 5 and 6. Where can X be found?"),
      (game) => placesAfter(game, "5-6", "X"),
    ),
    exercise("wave: 5 6-5", t("Suppose X is found in square 5. Where is O?"), (game) =>
      places(game.waveOdds("X", 5).squares, "O"),
    ),
    exercise(
      "wave: 5 6-5",
      t("X now splits from 9 to 6. What is the chance of O in square 5 after that?"),
      (game) => {
        game.play("9-6");
        return placeText("O", 5, game.view().wave?.squares[4]?.O ?? 0);
      },
    ),
    exercise(
      "wave: 1 4 2 9 6-3 7",
      t("X's last mark was split from 6 to 3. Which mix wins for certain?"),
      (game, view) => {
        const wins = (action: string) =>
          viewOf(extended(view.record, [action])).result?.winner === "X";
        return t("Play {moves}.", { moves: listOf(movesOf(game, view).filter(wins), "or") });
      },
    ),
  ];
}

function placesAfter(game: Game, action: string, player: Player): string {
  game.play(action);
  return places(game.view().wave?.squares ?? [], player);
}

function places(squares: readonly Record<Player, number>[], player: Player): string {
  const texts = squares.map(
    (odds, at) => odds[player] > 0 && placeText(player, at + 1, odds[player]),
  );
  return texts.filter(Boolean).join(" · ");
}

function placeText(mark: Player, square: number, chance: number): string {
  return t("{mark} in {square}: {odds}", { mark, square, odds: chanceText(chance) });
}
