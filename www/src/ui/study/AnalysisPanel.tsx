import { goToBoard } from "../../board/focus";
import { lengthOf } from "../../model/line";
import type { Session } from "../../modes/session";
import { MoveList } from "./MoveList";

export function AnalysisPanel({ session }: { session: Session }) {
  const { tab, analyst, reviewer } = session;
  if (session.detour.value) return <p class="aside">Go back to your game to analyse it.</p>;
  const begun = lengthOf(reviewer.line.value) > 0;
  return (
    <section class="stack" aria-label="Analysis">
      <div class="button-row">
        <button
          type="button"
          aria-pressed={analyst.showValues.value}
          onClick={() => analyst.toggleValues()}
        >
          Show values
        </button>
        <HintButton session={session} />
        <button
          type="button"
          aria-disabled={!begun}
          onClick={() => {
            if (!begun) return;
            reviewer.open();
            goToBoard();
          }}
        >
          Review
        </button>
      </div>
      <MoveList tab={tab} mistakes={reviewer.mistakes.value} />
    </section>
  );
}

export function HintButton({ session }: { session: Session }) {
  const { table, personToAct } = session.activity.value;
  return (
    <button
      type="button"
      aria-disabled={!personToAct.value}
      onClick={() => personToAct.value && session.analyst.hint(table)}
    >
      Hint
    </button>
  );
}
