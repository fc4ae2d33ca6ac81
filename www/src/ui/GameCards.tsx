import type { Session } from "../modes/session";
import { t } from "../text/language";
import { EndCard } from "./EndCard";
import { FlipTrouble } from "./FlipTrouble";
import { From, LIVE, STUDY } from "./Part";
import { SendTurn } from "./SendTurn";

/** What stands beside the board during the person's own game, the most pressing first. */
export function GameCards({ session }: { session: Session }) {
  const { tab, play, reviewer, analyst } = session;
  const { cursor } = tab;
  const [game, link, handout] = [cursor.summary.value, cursor.link.value, tab.handout.value];
  const reviewing = reviewer.isOpen.value;
  const hasEnded = !!game.result && cursor.atHead.value;
  // The other panels need all the room that there is.
  const hasRoom = ["lesson", "analysis"].includes(tab.profile.settings.value.panel);
  const gauged = analyst.showValues.value && hasRoom && !reviewing && !hasEnded;
  return (
    <>
      <FlipTrouble tab={tab} />
      {link && <SendTurn tab={tab} link={link} />}
      {gauged && <From part={STUDY}>{({ Gauge }) => <Gauge board={play.board} />}</From>}
      {reviewing && (
        <From part={STUDY}>{({ ReviewCard }) => <ReviewCard session={session} />}</From>
      )}
      {!reviewing && hasEnded && <EndCard session={session} />}
      {game.live && <From part={LIVE}>{({ LiveCard }) => <LiveCard tab={tab} />}</From>}
      {!cursor.atHead.value && !reviewing && (
        <div class="button-row">
          {cursor.canPlayOn.value && (
            <button type="button" onClick={() => tab.act(() => cursor.playOn())}>
              {t("Play on from here")}
            </button>
          )}
          <button type="button" onClick={() => cursor.look(cursor.head.value)}>
            {t("Back to now")}
          </button>
        </div>
      )}
      {handout && tab.leftHandout.value && !reviewing && (
        <button
          type="button"
          class="quiet"
          onClick={() => tab.openHandout(handout.tree, tab.lesson.value)}
        >
          {t("Back to the position handed out")}
        </button>
      )}
    </>
  );
}
