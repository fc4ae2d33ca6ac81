import type { Puzzle } from "../generated/engine";
import { plural, sentences, t } from "./language";

const difficulties = () => [t("Easy"), t("Medium"), t("Hard")];

export function difficultyText({ difficulty }: Puzzle): string {
  return difficulties()[difficulty - 1] ?? "";
}

export function ratingText(rating: number | undefined): string {
  return rating === undefined
    ? t("Try a puzzle to get a rating.")
    : t("Your puzzle rating is {rating}.", { rating });
}

export function streakText(count: number): string {
  return count === 0
    ? t("Solve the puzzle of the day to start a streak.")
    : plural("Daily streak: {count} day.", "Daily streak: {count} days.", { count });
}

export function themeName(theme: Puzzle["theme"]): string {
  return {
    winNow: t("Win now"),
    pickTheCollapse: t("Pick the collapse"),
    winOnTheTieBreak: t("Win on the tie-break"),
    saveTheDraw: t("Save the draw"),
    winInTwo: t("Win in two"),
    winInThree: t("Win in three"),
    winByInterference: t("Win by interference"),
  }[theme];
}

export function puzzleGoal({ forDraw, collection }: Puzzle, side: string): string {
  return sentences(
    t("You are {side}.", { side }),
    forDraw ? t("Find a move that does not lose.") : t("Force a win."),
    collection === "5x5" && t("A line is four in a row."),
    collection === "wave" && t("It must be certain, with no need for luck."),
  );
}
