import { goToBoard } from "../../board/focus";
import type { Session } from "../../game/session";
import { IconButton } from "../IconButton";
import { Gauge } from "./Gauge";
import { ReviewCard } from "./ReviewCard";

/** What stands beside the board during the person's own game. */
export function MatchCards({ session }: { session: Session }) {
  const { match, store, reviewer, analyst } = session;
  const { played, undone, result, dead } = match.view.value;
  const reviewing = reviewer.moments.value !== undefined;
  const offering = !store.saved.value.tutorialOffered && played + undone.length === 0;
  return (
    <>
      {offering && (
        <section class="offer" aria-label="First visit">
          <button
            type="button"
            onClick={() => {
              session.startTutorial();
              goToBoard();
            }}
          >
            Learn it in two minutes
          </button>
          <IconButton
            icon="close"
            label="No thanks"
            onClick={() => store.update(() => ({ tutorialOffered: true }))}
          />
        </section>
      )}
      {reviewing && <ReviewCard session={session} />}
      {!reviewing && (result || dead) && (
        <button type="button" onClick={() => reviewer.open()}>
          Review this game
        </button>
      )}
      {analyst.showValues.value && !reviewing && <Gauge table={match.table} />}
      {match.lookingBack.value && !reviewing && (
        <div class="button-row">
          <button type="button" onClick={() => match.playOn()}>
            Play on from here
          </button>
          <button type="button" onClick={() => match.lookAt(played)}>
            Back to now
          </button>
        </div>
      )}
    </>
  );
}
