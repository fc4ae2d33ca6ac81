import { isLiveNow } from "../../model/game";
import type { Settings } from "../../model/storage/schemas";
import type { Session } from "../../modes/session";
import { t } from "../../text/language";
import { ClassicalGames } from "./ClassicalGames";
import { MoveList } from "./MoveList";
import { PuzzleList } from "./PuzzleList";

interface Props {
  session: Session;
  panel: Exclude<Settings["panel"], "lesson">;
}

export function Panel({ session, panel }: Props) {
  const { tab, reviewer } = session;
  const { board } = session.activity.value;
  const { setup } = board.view.value;
  if (panel === "classical") {
    return setup.variant === "wave" ? null : <ClassicalGames board={board} profile={tab.profile} />;
  }
  if (panel === "puzzles") return <PuzzleList session={session} />;
  if (session.detour.value) return <p class="aside">{t("Go back to your game to analyse it.")}</p>;
  return (
    <>
      {isLiveNow(tab.cursor.summary.value) && (
        <p class="aside">{t("Values, hints and the review are off until this live game ends.")}</p>
      )}
      <MoveList
        tab={tab}
        setup={setup}
        mistakes={reviewer.isOpen.value ? reviewer.mistakes.value : []}
      />
    </>
  );
}
