import { focusBoard } from "../board/focus";
import { ROOT } from "../model/game";
import type { Session } from "../modes/session";
import { t } from "../text/language";
import { IconButton } from "./IconButton";

/** Offered on an empty board and on a link's position, until it is taken or declined. */
export function TutorialOffer({ session }: { session: Session }) {
  const { profile, cursor, arrived } = session.tab;
  const atStart = !cursor.model.next(ROOT) || arrived.value === cursor.shownPath.value;
  if (profile.settings.value.tutorialOffered || !atStart || session.detour.value) return null;
  const start = () => {
    session.startTutorial();
    focusBoard();
  };
  return (
    <section class="offer" aria-label={t("First visit")}>
      <button type="button" onClick={start}>
        {t("Learn it in two minutes")}
      </button>
      <IconButton
        icon="close"
        label={t("No thanks")}
        onClick={() => profile.set({ tutorialOffered: true })}
      />
    </section>
  );
}
