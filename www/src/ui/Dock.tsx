import { useEffect, useRef } from "preact/hooks";
import { isLiveNow } from "../model/game";
import type { Settings } from "../model/stored/format";
import type { Session } from "../modes/session";
import { Tutorial } from "../modes/tutorial";
import { afterDrawing } from "../platform/drawing";
import { CloserLook } from "./CloserLook";
import { Lesson } from "./Lesson";
import { Notices } from "./Notices";
import { Outcomes } from "./Outcomes";
import { Segmented } from "./Segmented";
import { AnalysisBar } from "./study/AnalysisBar";
import { ClassicalGames } from "./study/ClassicalGames";
import { DetourCard } from "./study/DetourCard";
import { GameCards } from "./study/GameCards";
import { MoveList } from "./study/MoveList";
import { PuzzleList } from "./study/PuzzleList";
import { TieBreak } from "./TieBreak";
import { TutorialOffer } from "./TutorialOffer";
import { ZoomControls } from "./ZoomControls";

const PANELS = [
  ["lesson", "Lesson"],
  ["analysis", "Analysis"],
  ["classical", "Classical"],
  ["puzzles", "Puzzles"],
] as const;

/** The sidebar. All that comes and goes does so in here, so that no other control ever moves. */
export function Dock({ session }: { session: Session }) {
  const { tab, reviewer } = session;
  const [activity, detour] = [session.activity.value, session.detour.value];
  const view = activity.table.view.value;
  const panel = detour instanceof Tutorial ? undefined : tab.profile.settings.value.panel;
  const body = useRef<HTMLElement>(null);
  // Asking the element would lay the page out.
  const scrolled = useRef(false);

  // What needs attention stands at the top, and a panel that is asked for is brought into view.
  const attention = [
    activity,
    !!view.loop,
    tab.notice.value,
    !reviewer.moments.value,
    tab.cursor.game.value.unsent,
  ];
  useEffect(() => {
    if (scrolled.current) body.current?.scrollTo(0, 0);
  }, attention);
  function choose(panel: Settings["panel"]): void {
    tab.profile.set({ panel });
    afterDrawing(() => {
      const top = body.current?.querySelector<HTMLElement>(".panel")?.offsetTop ?? 0;
      const hidden = top > (body.current?.clientHeight ?? 0) / 2 && panel !== "analysis";
      body.current?.scrollTo(0, hidden ? top : 0);
    });
  }

  return (
    <div class="dock">
      {panel && <Segmented label="Panel" options={PANELS} value={panel} onChange={choose} />}
      {panel === "analysis" && !detour && <AnalysisBar session={session} />}
      <section
        ref={body}
        class="dock-body"
        aria-label="Beside the board"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={() => (scrolled.current = true)}
      >
        <div class="moment">
          {tab.screen.value.kind !== "games" && <Notices tab={tab} />}
          {detour && <DetourCard session={session} />}
          <Outcomes activity={activity} />
          {!detour && <GameCards session={session} />}
          <ZoomControls view={view} />
          <CloserLook table={activity.table} />
          <TieBreak view={view} />
        </div>
        {panel && (
          <div class="panel stack">
            {panel === "lesson" && <TutorialOffer session={session} />}
            <Panel session={session} panel={panel} />
          </div>
        )}
      </section>
    </div>
  );
}

function Panel({ session, panel }: { session: Session; panel: Settings["panel"] }) {
  const { table } = session.activity.value;
  if (panel === "lesson") return <Lesson table={table} />;
  if (panel === "classical") return <ClassicalGames table={table} />;
  if (panel === "puzzles") return <PuzzleList session={session} />;
  if (session.detour.value) return <p class="aside">Go back to your game to analyse it.</p>;
  return (
    <>
      {isLiveNow(session.tab.cursor.game.value) && (
        <p class="aside">Values, hints and the review are off until this live game ends.</p>
      )}
      <MoveList
        tab={session.tab}
        setup={table.view.value.setup}
        mistakes={session.reviewer.mistakes.value}
      />
    </>
  );
}
