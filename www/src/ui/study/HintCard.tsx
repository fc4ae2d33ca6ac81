import type { Session } from "../../modes/session";
import { ideaText } from "../../text/coach";
import { sentences, t } from "../../text/language";
import { valueText } from "../../text/values";

/** The first step of a hint: the idea, and a way on to the move. */
export function HintCard({ session }: { session: Session }) {
  const { board } = session.activity.value;
  const hint = board.hint.value;
  if (!hint) return null;
  const { idea, action, value } = hint;
  return (
    <section class="card hint" aria-label={t("Hint")}>
      <p role="alert">
        {sentences(ideaText(idea, action, board.view.value), value && valueText(value))}
      </p>
      {!board.suggestion.value && (
        <button type="button" onClick={() => session.hint()}>
          {t("Show the move")}
        </button>
      )}
    </section>
  );
}
