import { focusBoard } from "../board/focus";
import { ROOT } from "../model/game";
import type { Session } from "../modes/session";
import { t } from "../text/language";

/** Offered on an empty board and on a link's position, until it is taken or a game is finished. */
export function TutorialOffer({ session, finished }: { session: Session; finished: number }) {
  const { profile, cursor, arrived } = session.tab;
  const atStart = !cursor.model.next(ROOT) || arrived.value === cursor.shownPath.value;
  const isNew = !profile.settings.value.tutorialOffered && finished === 0;
  if (!isNew || !atStart || session.detour.value) return null;
  const start = () => {
    session.startTutorial();
    focusBoard();
  };
  return (
    <section class="offer" aria-label={t("First visit")}>
      <button type="button" onClick={start}>
        {t("Learn it in two minutes")}
      </button>
    </section>
  );
}
