import type { Setup } from "../../generated/engine";
import type { Mistake } from "../../generated/library";
import type { Profile } from "../../model/profile";
import { dayAt, puzzleOfTheDay } from "../../model/puzzles";
import { ratingHistory } from "../../model/rating";
import { Explanation } from "../../modes/explanation";
import type { Judge } from "../../modes/judge";
import { PuzzleAttempt } from "../../modes/puzzle";
import { Retry } from "../../modes/retry";
import type { Session } from "../../modes/session";
import { Tutorial } from "../../modes/tutorial";
import { reasonText, tryText } from "../../text/coach";
import { sentences, t } from "../../text/language";
import { notices } from "../../text/notices";
import { difficultyText, ratingText, themeName } from "../../text/puzzles";
import { actionText } from "../../text/squares";
import { valueText } from "../../text/values";
import { Card } from "../Card";
import { ShowMe } from "../ShowMe";

/** The guide to whatever has borrowed the board. */
export function DetourCard({ session }: { session: Session }) {
  const detour = session.detour.value;
  if (detour instanceof Tutorial) return <TutorialCard tutorial={detour} />;
  if (detour instanceof PuzzleAttempt)
    return <PuzzleCard attempt={detour} profile={session.tab.profile} />;
  if (detour instanceof Explanation) return <ExplanationCard explanation={detour} />;
  return detour instanceof Retry ? <RetryCard retry={detour} /> : null;
}

function TutorialCard({ tutorial }: { tutorial: Tutorial }) {
  const { title, before, after } = tutorial.step.value;
  return (
    <Card
      title={title}
      corner={t("{step} of {steps}", {
        step: tutorial.index.value + 1,
        steps: tutorial.steps.value.length,
      })}
    >
      <p aria-live="polite">{tutorial.personToAct.value ? before : after}</p>
    </Card>
  );
}

function ExplanationCard({ explanation }: { explanation: Explanation }) {
  const { mistake, board, player } = explanation;
  const { setup } = board.view.value;
  const action = actionText(mistake.better, setup);
  const showsBetter = explanation.showsBetter.value;
  const advice = sentences(
    t("Better for {player}: {action}.", { player, action }),
    mistake.before && valueText(mistake.before),
  );
  return (
    <Card title={showsBetter ? t("The better move") : t("What follows")}>
      <p aria-live="polite">{showsBetter ? advice : reasonText(mistake, setup)}</p>
      {(!showsBetter || mistake.line.length > 0) && (
        <button type="button" onClick={() => explanation.show(!showsBetter)}>
          {showsBetter ? t("Show what the move played leads to") : t("Show the better move")}
        </button>
      )}
    </Card>
  );
}

/** Why a try was wrong, or while that is being played out, what is on the board. */
function mistakeText(judge: Judge, mistake: Mistake, setup: Setup): string {
  const isOtherStory = judge.showing.value && mistake.reason.kind === "missed";
  return isOtherStory
    ? t("This is where your try leads, with best play.")
    : tryText(mistake, setup);
}

function RetryCard({ retry: { judge, board, introduction } }: { retry: Retry }) {
  const [verdict, problem] = [judge.verdict.value, judge.problem.value];
  const words = verdict?.mistake
    ? mistakeText(judge, verdict.mistake, board.view.value.setup)
    : verdict
      ? t("Well found.")
      : introduction.value;
  return (
    <Card title={t("A second try")}>
      <p aria-live="polite">{problem ? notices().analysisFailed(problem) : words}</p>
      <ShowMe judge={judge} />
    </Card>
  );
}

function PuzzleCard({ attempt, profile }: { attempt: PuzzleAttempt; profile: Profile }) {
  const { puzzle, introduction, solved, slipped, problem, judge, board } = attempt;
  const mistake = slipped.value ? judge.verdict.value?.mistake : undefined;
  const success = sentences(
    puzzle.forDraw ? t("You held the draw.") : t("You found the win."),
    ratingText(ratingHistory(profile.puzzleLog.value).at(-1)),
  );
  const words = mistake
    ? mistakeText(judge, mistake, board.view.value.setup)
    : solved.value
      ? success
      : introduction.value;
  const isDaily = puzzle === puzzleOfTheDay(dayAt(profile.now()));
  return (
    <Card
      title={themeName(puzzle.theme)}
      corner={isDaily ? t("Today's puzzle") : difficultyText(puzzle)}
    >
      <p aria-live="polite">{problem.value ? notices().analysisFailed(problem.value) : words}</p>
      {mistake && <ShowMe judge={judge} />}
    </Card>
  );
}
