import { classes } from "../../board/classes";
import { goToBoard } from "../../board/focus";
import { allPuzzles } from "../../model/screen";
import { PuzzleAttempt } from "../../modes/puzzle";
import { Retry } from "../../modes/retry";
import type { Session } from "../../modes/session";
import { Tutorial } from "../../modes/tutorial";
import { STEPS } from "../../text/tutorial";
import { Card } from "../Card";
import { IconButton } from "../IconButton";
import { HintButton } from "./AnalysisPanel";
import { nextUnsolved } from "./PuzzleList";

/** The guide to whatever has borrowed the board. */
export function DetourCard({ session }: { session: Session }) {
  const detour = session.detour.value;
  if (detour instanceof Tutorial) return <TutorialCard session={session} tutorial={detour} />;
  if (detour instanceof PuzzleAttempt) return <PuzzleCard session={session} attempt={detour} />;
  return detour instanceof Retry ? <RetryCard session={session} retry={detour} /> : null;
}

function TutorialCard({ session, tutorial }: { session: Session; tutorial: Tutorial }) {
  const index = tutorial.index.value;
  const { title, before, after } = tutorial.step.value;
  const goTo = (step: number) => session.tab.show({ kind: "tutorial", step });
  const [waiting, last] = [tutorial.personToAct.value, index === STEPS.length - 1];
  return (
    <Card
      title={title}
      corner={
        <div class="pager">
          <IconButton
            icon="previous"
            label="Previous step"
            enabled={index > 0}
            onClick={() => goTo(index - 1)}
          />
          {index + 1} of {STEPS.length}
          <IconButton
            icon="next"
            label="Skip this step"
            enabled={!last}
            onClick={() => goTo(index + 1)}
          />
        </div>
      }
    >
      <p aria-live="polite">{waiting ? before : after}</p>
      {!waiting && (
        <button
          type="button"
          class="primary"
          onClick={() => (last ? session.returnToGame() : goTo(index + 1))}
        >
          {last ? "Start playing" : "Next"}
        </button>
      )}
    </Card>
  );
}

function PuzzleCard({ session, attempt }: { session: Session; attempt: PuzzleAttempt }) {
  const { puzzle, introduction } = attempt;
  const [solved, slipped] = [attempt.solved.value, attempt.slipped.value];
  const problem = attempt.problem.value;
  const failure = `That action ${puzzle.forDraw ? "loses" : "throws the win away"}.`;
  const success = puzzle.forDraw ? "You held the draw." : "You found the win.";
  const number = allPuzzles().indexOf(puzzle) + 1;
  return (
    <Card title={puzzle.theme} corner={`Puzzle ${number} of ${allPuzzles().length}`}>
      <p aria-live="polite">{problem ?? (solved ? success : slipped ? failure : introduction)}</p>
      <div class="button-row">
        {slipped || problem ? (
          <button key="again" type="button" class="primary" onClick={() => attempt.tryAgain()}>
            Try again
          </button>
        ) : (
          <HintButton session={session} />
        )}
        <button
          type="button"
          class={classes(solved && "primary")}
          onClick={() => {
            session.tab.show({ kind: "puzzle", puzzle: nextUnsolved(session, puzzle) });
            goToBoard();
          }}
        >
          Next puzzle
        </button>
      </div>
    </Card>
  );
}

function RetryCard({ session, retry }: { session: Session; retry: Retry }) {
  return (
    <Card title="A second try">
      <p>{retry.problem.value ?? retry.introduction}</p>
      <div class="button-row">
        {retry.personToAct.value ? (
          <HintButton session={session} />
        ) : (
          <button type="button" onClick={() => retry.tryAgain()}>
            Try again
          </button>
        )}
        <button
          type="button"
          class={classes(retry.judge.verdict.value?.keepsValue && "primary")}
          onClick={() => session.returnToGame()}
        >
          Back to the review
        </button>
      </div>
    </Card>
  );
}
