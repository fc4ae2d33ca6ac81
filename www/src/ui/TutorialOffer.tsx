import { focusBoard } from "../board/focus";
import { readSetup, type Summary } from "../generated/engine";
import { isInArena, ROOT } from "../model/game";
import { courseOf } from "../model/screen";
import type { Session } from "../modes/session";
import { t } from "../text/language";

/**
 * Offered on an empty board and on a link's position, until it is taken or a game is finished. That of
 * the wave game is offered until a wave game is finished.
 */
export function TutorialOffer({ session, finished }: { session: Session; finished: number }) {
  const { profile, cursor, arrived } = session.tab;
  const atStart = !cursor.model.next(ROOT) || arrived.value === cursor.shownPath.value;
  // In an arena, the clock would run meanwhile.
  if (!atStart || session.detour.value || isInArena(cursor.summary.value)) return null;
  const course = courseOf(session.play.board.view.value.setup);
  const isWave = course === "wave";
  const isWaveEnding = ({ result, setup }: Summary) =>
    result && readSetup(setup).variant === "wave";
  const isNew = isWave
    ? profile.games.summaries.value?.some(isWaveEnding) === false
    : !profile.settings.value.tutorialOffered && finished === 0;
  if (!isNew) return null;
  const start = () => {
    session.startTutorial(course);
    focusBoard();
  };
  return (
    <section class="offer" aria-label={t("First visit")}>
      <button type="button" onClick={start}>
        {isWave ? t("Learn waves in three minutes") : t("Learn it in two minutes")}
      </button>
    </section>
  );
}
