import type { TreeNode } from "../../generated/engine";
import type { Reviewer } from "../../modes/reviewer";
import type { Session } from "../../modes/session";
import { reasonText } from "../../text/coach";
import { t } from "../../text/language";
import { reviewSummary } from "../../text/review";
import { isProvenMistake } from "../../text/values";
import { isMix } from "../../text/wave";

/** Why a game ended as it did: its turning point, or else what its review comes to. */
export function Why({ session }: { session: Session }) {
  const { reviewer, play } = session;
  const { setup } = play.board.view.value;
  const index = reviewer.turningPoint.value;
  const mistake = reviewer.moments.value[index ?? -1]?.mistake;
  const turn = index === undefined ? undefined : reviewer.actionAt(index);
  if (!turn || !mistake) {
    return (
      <p class="why" aria-live="polite" aria-busy={!reviewer.done.value}>
        {summaryOf(session)}
      </p>
    );
  }
  return (
    <p class="why" aria-live="polite">
      <b>{turningText(turn, isProvenMistake(mistake))}</b> {reasonText(mistake, setup)}
    </p>
  );
}

function turningText(turn: TreeNode, isProven: boolean): string {
  const { player, mark } = turn;
  const move = mark
    ? t("{player}'s move {number}", { player, number: mark.subscript })
    : isMix(turn)
      ? t("{player}'s mix", { player })
      : t("{player}'s choice of collapse", { player });
  return isProven
    ? t("{move} decided it (proven).", { move })
    : t("{move} seems to have decided it.", { move });
}

export function summaryOf({ reviewer, tab, play }: Session): string {
  if (!reviewer.done.value) return t("Working back from the end of the game.");
  return reviewSummary(
    reviewer.moments.value,
    erring(reviewer),
    tab.cursor.summary.value.result,
    play.board.view.value.setup,
  );
}

function erring(reviewer: Reviewer) {
  return reviewer.mistakes.value.flatMap((index) => reviewer.actionAt(index)?.player ?? []);
}
