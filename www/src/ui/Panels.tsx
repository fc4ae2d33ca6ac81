import type { Session } from "../modes/session";
import { Lesson } from "./Lesson";
import { Segmented } from "./Segmented";
import { AnalysisPanel } from "./study/AnalysisPanel";
import { ClassicalGames } from "./study/ClassicalGames";
import { PuzzleList } from "./study/PuzzleList";

const PANELS = [
  ["lesson", "Lesson"],
  ["analysis", "Analysis"],
  ["classical", "Classical"],
  ["puzzles", "Puzzles"],
] as const;

/** All that is one step away from the game. */
export function Panels({ session }: { session: Session }) {
  const { table } = session.activity.value;
  const panel = session.panel.value;
  return (
    <div class="panels" data-panel={panel}>
      <Segmented
        label="Panel"
        options={PANELS}
        value={panel}
        onChange={(chosen) => (session.panel.value = chosen)}
      />
      {panel === "lesson" && <Lesson table={table} />}
      {panel === "analysis" && <AnalysisPanel session={session} />}
      {panel === "classical" && <ClassicalGames table={table} />}
      {panel === "puzzles" && <PuzzleList session={session} />}
    </div>
  );
}
