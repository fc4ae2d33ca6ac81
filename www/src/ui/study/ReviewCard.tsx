import { goToBoard } from "../../board/focus";
import type { Moment, TreeNode } from "../../generated/engine";
import { cut } from "../../model/line";
import type { Reviewer } from "../../modes/reviewer";
import type { Session } from "../../modes/session";
import { actionText } from "../../text/turns";
import { valueText } from "../../text/values";
import { Card } from "../Card";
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
  const turns = cursor.outline.value.path(reviewer.line.value);
  const lookAt = (index: number) => cursor.look(cut(reviewer.line.value, Math.max(0, index)));
  return (
    <Card
      title="Review"
      corner={<IconButton icon="close" label="Close the review" onClick={() => reviewer.close()} />}
    >
      <ReviewGraph moments={moments} shown={played} onPick={lookAt} />
      <ul class="chips" aria-label="Mistakes">
        {reviewer.mistakes.value.map((index) => (
          <li key={index}>
            <button type="button" aria-current={index === played} onClick={() => lookAt(index)}>
              <TurnLabel turn={turns[index]} />
            </button>
          </li>
        ))}
      </ul>
      <p aria-live="polite">{commentary(reviewer, turns[played])}</p>
      {moments[played]?.better && (
        <button
          type="button"
          class="primary"
          onClick={() => {
            session.retry();
            goToBoard();
          }}
        >
          Try this moment again
        </button>
      )}
    </Card>
  );
}

function commentary(reviewer: Reviewer, turn: TreeNode | undefined): string {
  if (!reviewer.done.value) return "Working back from the end of the game.";
  const [before, after] = reviewer.moments.value?.slice(reviewer.shown.value ?? Infinity) ?? [];
  if (turn && before?.better && after) {
    const choice = `${turn.player} chose ${actionText(turn.action)}`;
    const then = ({ value }: Moment) => valueText(value).replace(/^It/, "it");
    return `${choice}, and then ${then(after)}. With ${actionText(before.better)}, ${then(before)}.`;
  }
  if (before && after) return `${valueText(before.value)}.`;
  const count = reviewer.mistakes.value.length;
  if (count === 0) return "No single action was found that gave up value.";
  return count === 1
    ? "One action gave up value. Pick it to see a better one."
    : `${count} actions gave up value. Pick one to see a better one.`;
}
