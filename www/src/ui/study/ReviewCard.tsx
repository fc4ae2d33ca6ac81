import { focusBoard } from "../../board/focus";
import type { Setup, TreeNode } from "../../generated/engine";
import type { Reviewer } from "../../modes/reviewer";
import type { Session } from "../../modes/session";
import { sentences, t } from "../../text/language";
import { luckText, reviewSummary } from "../../text/review";
import { actionText } from "../../text/squares";
import { valueText } from "../../text/values";
import { IconButton } from "../IconButton";
import { TurnLabel } from "./MoveList";
import { ReviewGraph } from "./ReviewGraph";

export function ReviewCard({ session }: { session: Session }) {
  const {
    tab: { cursor },
    reviewer,
  } = session;
  const moments = reviewer.moments.value ?? [];
  const played = reviewer.shown.value ?? -1;
  const lookAt = (index: number) => cursor.look(reviewer.nodeAt(index));
  const { setup } = session.play.board.view.value;
  const marked = moments.flatMap((moment, index) => (moment?.better || moment?.luck ? index : []));
  return (
    <section class="card guide review" aria-label={t("Review")} aria-busy={!reviewer.done.value}>
      <ul class="chips" aria-label={setup.chance ? t("Mistakes and luck") : t("Mistakes")}>
        {marked.map((index) => (
          <li key={index}>
            <button type="button" aria-current={index === played} onClick={() => lookAt(index)}>
              <TurnLabel turn={reviewer.actionAt(index)} setup={setup} />
            </button>
          </li>
        ))}
      </ul>
      <IconButton icon="close" label={t("Close the review")} onClick={() => reviewer.close()} />
      <div class="verdict">
        <p aria-live="polite">{commentary(reviewer, reviewer.actionAt(played), setup)}</p>
        {moments[played]?.better && (
          <button
            type="button"
            class="primary"
            onClick={() => {
              session.retry();
              focusBoard();
            }}
          >
            {t("Try this moment again")}
          </button>
        )}
      </div>
      <ReviewGraph moments={moments} shown={played} onPick={lookAt} />
    </section>
  );
}

function commentary(reviewer: Reviewer, turn: TreeNode | undefined, setup: Setup): string {
  if (!reviewer.done.value) return t("Working back from the end of the game.");
  const [before, after] = reviewer.moments.value?.slice(reviewer.shown.value ?? Infinity) ?? [];
  if (turn && before?.better && after) {
    return sentences(
      t("{player} chose {action}.", {
        player: turn.player,
        action: actionText(turn.action, setup),
      }),
      valueText(after.value),
      t("Better: {action}.", { action: actionText(before.better, setup) }),
      valueText(before.value),
    );
  }
  if (turn && before?.luck && after) return luckText(before.luck, after.value);
  if (before && after) return valueText(before.value);
  return reviewSummary(reviewer.moments.value?.filter((moment) => moment !== undefined) ?? []);
}
