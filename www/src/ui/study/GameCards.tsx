import { owesLink } from "../../model/game";
import { turnFragment } from "../../model/link";
import type { Session } from "../../modes/session";
import { From, LIVE } from "../Part";
import { SendTurn } from "../SendTurn";
import { Gauge } from "./Gauge";
import { ReviewCard } from "./ReviewCard";

/** What stands beside the board during the person's own game, the most pressing first. */
export function GameCards({ session }: { session: Session }) {
  const { tab, play, reviewer, analyst } = session;
  const { cursor } = tab;
  const game = cursor.game.value;
  const reviewing = reviewer.moments.value !== undefined;
  // The classical games need all the room that there is.
  const gauged =
    analyst.showValues.value && !reviewing && tab.profile.settings.value.panel !== "classical";
  return (
    <>
      {owesLink(game) && <SendTurn key={turnFragment(game)} cursor={cursor} />}
      {gauged && <Gauge table={play.table} />}
      {reviewing && <ReviewCard session={session} />}
      {game.live && <From part={LIVE}>{({ LiveCard }) => <LiveCard tab={tab} />}</From>}
      {!reviewing && game.result && game.head > 0 && (
        <button type="button" onClick={() => reviewer.open()}>
          Review this game
        </button>
      )}
      {!cursor.atHead.value && !reviewing && (
        <div class="button-row">
          {cursor.canPlayOn.value && (
            <button type="button" onClick={() => tab.act(() => cursor.playOn())}>
              Play on from here
            </button>
          )}
          <button type="button" onClick={() => cursor.look(cursor.head.value)}>
            Back to now
          </button>
        </div>
      )}
    </>
  );
}
