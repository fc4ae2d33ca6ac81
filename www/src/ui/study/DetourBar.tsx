import { classes } from "../../board/classes";
import { isAside } from "../../model/screen";
import { Explanation } from "../../modes/explanation";
import { PuzzleAttempt } from "../../modes/puzzle";
import { Retry } from "../../modes/retry";
import type { Session } from "../../modes/session";
import { Tutorial } from "../../modes/tutorial";
import { twoPlayersName } from "../../text/games";
import { t } from "../../text/language";
import { IconButton } from "../IconButton";
import { HintButton } from "./AnalysisBar";
import { openNext } from "./PuzzleList";

/** Takes the toolbar's place while something has borrowed the board. The way out is on the left. */
export function DetourBar({ session }: { session: Session }) {
  const detour = session.detour.value;
  const retry = detour instanceof Retry ? detour : undefined;
  const verdict = retry?.judge.verdict.value;
  const isDone =
    detour instanceof Explanation ? !detour.playback.running.value : verdict && !verdict.mistake;
  return (
    <div class="toolbar detour-bar">
      <button
        type="button"
        class={classes(isDone && "primary")}
        onClick={() => session.returnToGame()}
      >
        {isAside(session.tab.screen.value) ? t("Back to the review") : t("Back to my game")}
      </button>
      {retry &&
        (retry.personToAct.value ? (
          <HintButton session={session} />
        ) : (
          <TryAgain attempt={retry} primary={!!verdict?.mistake} />
        ))}
      {detour instanceof Explanation && (
        <button type="button" onClick={() => detour.show(detour.showsBetter.value)}>
          {t("Show it again")}
        </button>
      )}
      {detour instanceof Tutorial && <TutorialButtons session={session} tutorial={detour} />}
      {detour instanceof PuzzleAttempt && <PuzzleButtons session={session} attempt={detour} />}
    </div>
  );
}

function TutorialButtons({ session, tutorial }: { session: Session; tutorial: Tutorial }) {
  const [index, { course }] = [tutorial.index.value, tutorial];
  const goTo = (step: number) => session.tab.show({ kind: "tutorial", course, step });
  const [waiting, last] = [tutorial.personToAct.value, index === tutorial.steps.value.length - 1];
  return (
    <>
      <IconButton
        icon="previous"
        label={t("Previous step")}
        enabled={index > 0}
        onClick={() => goTo(index - 1)}
      />
      {last && (
        <button type="button" onClick={() => session.finishTutorial(course, "here")}>
          {twoPlayersName()}
        </button>
      )}
      <button
        type="button"
        class={classes(!waiting && "primary")}
        onClick={() => (last ? session.finishTutorial(course) : goTo(index + 1))}
      >
        {last ? t("Start playing") : waiting ? t("Skip this step") : t("Next")}
      </button>
    </>
  );
}

function PuzzleButtons({ session, attempt }: { session: Session; attempt: PuzzleAttempt }) {
  const { tab } = session;
  const next = () => {
    const screen = tab.screen.value;
    const theme = screen.kind === "puzzle" ? screen.theme : undefined;
    openNext(tab, { collection: attempt.puzzle.collection, theme, after: attempt.puzzle });
  };
  return (
    <>
      {attempt.slipped.value || attempt.problem.value ? (
        <TryAgain attempt={attempt} primary />
      ) : (
        <HintButton session={session} />
      )}
      <button type="button" class={classes(attempt.solved.value && "primary")} onClick={next}>
        {t("Next puzzle")}
      </button>
    </>
  );
}

function TryAgain({ attempt, primary }: { attempt: Retry | PuzzleAttempt; primary?: boolean }) {
  return (
    <button type="button" class={classes(primary && "primary")} onClick={() => attempt.tryAgain()}>
      {t("Try again")}
    </button>
  );
}
