import type { Reviewer } from "../../modes/reviewer";
import type { Session } from "../../modes/session";
import { reasonText } from "../../text/coach";
import { rich, t } from "../../text/language";
import { reviewSummary } from "../../text/review";
import { isCertain } from "../../text/values";
import { TurnLabel } from "./MoveList";

/** Why a game ended as it did: its turning point, or else what its review comes to. */
export function Why({ session }: { session: Session }) {
  const { reviewer, play } = session;
  const { setup } = play.board.view.value;
  const index = reviewer.turningPoint.value;
  const mistake = reviewer.moments.value[index ?? -1]?.mistake;
  if (index === undefined || !mistake) {
    return (
      <p class="why" aria-live="polite" aria-busy={!reviewer.done.value}>
        {summaryOf(session)}
      </p>
    );
  }
  const move = <TurnLabel turn={reviewer.actionAt(index)} setup={setup} />;
  const isProven = [mistake.before, mistake.after].every((value) => value && isCertain(value));
  return (
    <p class="why" aria-live="polite">
      <b>
        {isProven
          ? rich("It turned at {move} (proven).", { move })
          : rich("It seems to have turned at {move}.", { move })}
      </b>{" "}
      {reasonText(mistake, setup)}
    </p>
  );
}

export function summaryOf({ reviewer, tab }: Session): string {
  if (!reviewer.done.value) return t("Working back from the end of the game.");
  return reviewSummary(reviewer.moments.value, erring(reviewer), tab.cursor.summary.value.result);
}

function erring(reviewer: Reviewer) {
  return reviewer.mistakes.value.flatMap((index) => reviewer.actionAt(index)?.player ?? []);
}
