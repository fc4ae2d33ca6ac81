import { puzzleOfTheDay, puzzlesOn } from "../../model/puzzles";
import { PuzzleAttempt } from "../../modes/puzzle";
import { Retry } from "../../modes/retry";
import type { Session } from "../../modes/session";
import { Tutorial } from "../../modes/tutorial";
import { t } from "../../text/language";
import { difficultyText, themeName } from "../../text/puzzles";
import { tutorialSteps } from "../../text/tutorial";
import { Card } from "../Card";

/** The guide to whatever has borrowed the board. */
export function DetourCard({ session }: { session: Session }) {
  const detour = session.detour.value;
  if (detour instanceof Tutorial) return <TutorialCard tutorial={detour} />;
  if (detour instanceof PuzzleAttempt) return <PuzzleCard attempt={detour} />;
  if (!(detour instanceof Retry)) return null;
  return (
    <Card title={t("A second try")}>
      <p>{detour.problem.value ?? detour.introduction.value}</p>
    </Card>
  );
}

function TutorialCard({ tutorial }: { tutorial: Tutorial }) {
  const { title, before, after } = tutorial.step.value;
  return (
    <Card
      title={title}
      corner={t("{step} of {steps}", {
        step: tutorial.index.value + 1,
        steps: tutorialSteps().length,
      })}
    >
      <p aria-live="polite">{tutorial.personToAct.value ? before : after}</p>
    </Card>
  );
}

function PuzzleCard({ attempt }: { attempt: PuzzleAttempt }) {
  const { puzzle, introduction, solved, slipped, problem } = attempt;
  const failure = puzzle.forDraw ? t("That action loses.") : t("That action throws the win away.");
  const success = puzzle.forDraw ? t("You held the draw.") : t("You found the win.");
  const puzzles = puzzlesOn(puzzle.size);
  const name =
    puzzle === puzzleOfTheDay(new Date())
      ? t("Today's puzzle")
      : t("Puzzle {number} of {all}", { number: puzzles.indexOf(puzzle) + 1, all: puzzles.length });
  return (
    <Card title={themeName(puzzle.theme)} corner={`${difficultyText(puzzle)} · ${name}`}>
      <p aria-live="polite">
        {problem.value ?? (solved.value ? success : slipped.value ? failure : introduction.value)}
      </p>
    </Card>
  );
}
