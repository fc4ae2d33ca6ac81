import { useEffect, useRef } from "preact/hooks";
import { isAside, showsBoard } from "../model/screen";
import type { Settings } from "../model/storage/schemas";
import type { Session } from "../modes/session";
import { Tutorial } from "../modes/tutorial";
import { afterDrawing } from "../platform/drawing";
import { whatIfName } from "../text/games";
import { t } from "../text/language";
import { CloserLook } from "./CloserLook";
import { GameCards } from "./GameCards";
import { Lesson } from "./Lesson";
import { Notices, storageNews } from "./Notices";
import { Outcomes } from "./Outcomes";
import { From, ROOM, STUDY, WAVE } from "./Part";
import { Segmented } from "./Segmented";
import { TieBreak } from "./TieBreak";
import { TutorialOffer } from "./TutorialOffer";
import { WaveChoice } from "./WaveChoice";
import { ZoomControls } from "./ZoomControls";

const panelOptions = (isWave: boolean) =>
  [
    ["lesson", t("Lesson")],
    ["analysis", t("Analysis")],
    ["puzzles", t("Puzzles")],
    ["classical", whatIfName(isWave)],
  ] as const;

/** The sidebar. All that comes and goes does so in here, so that no other control ever moves. */
export function Dock({ session }: { session: Session }) {
  const { tab, reviewer } = session;
  const [activity, detour] = [session.activity.value, session.detour.value];
  const view = activity.board.view.value;
  const room = ROOM.exports.value;
  const hasPanels = !(detour instanceof Tutorial) && !isAside(tab.screen.value);
  const panel = hasPanels ? tab.profile.settings.value.panel : undefined;
  const game = tab.cursor.summary.value;
  // There is nothing to suppose until a quantum or wave game has a mark.
  const hasMarks =
    view.setup.variant !== "classic" && (view.played > 0 || game.record !== game.setup);
  const options = panelOptions(!!view.wave).filter(
    ([it]) => it !== "classical" || hasMarks || it === panel,
  );
  const hasRoom = detour || panel === "lesson" || panel === "classical";
  const isSettled = view.result && !view.wave?.mixed.length;
  const showsBoards =
    view.wave && (panel === "classical" || (hasRoom && view.played > 0 && !isSettled));
  const finished = tab.profile.games.summaries.value?.filter(({ result }) => result).length ?? 0;
  const study = STUDY.exports.value;
  const body = useRef<HTMLElement>(null);
  // Asking the element would lay the page out.
  const scrolled = useRef(false);

  // What needs attention stands at the top, and a panel that is asked for is brought into view.
  const attention = [
    activity,
    view.phase === "collapsing",
    !!view.wave && activity.board.picked.value,
    tab.notice.value,
    storageNews(tab),
    activity.board.hint.value,
    reviewer.isOpen.value,
    tab.cursor.unsent.value,
    !game.result,
  ];
  useEffect(() => {
    if (scrolled.current) body.current?.scrollTo(0, 0);
  }, attention);
  async function choose(panel: Settings["panel"]): Promise<void> {
    tab.profile.set({ panel });
    if (!study && panel !== "lesson") await STUDY.load();
    afterDrawing(() => {
      const top = body.current?.querySelector<HTMLElement>(".panel")?.offsetTop ?? 0;
      const hidden = top > (body.current?.clientHeight ?? 0) / 2 && panel !== "analysis";
      body.current?.scrollTo(0, hidden ? top : 0);
    });
  }

  return (
    <div class="dock">
      {panel && <Segmented label={t("Panel")} options={options} value={panel} onChange={choose} />}
      {panel === "analysis" && !detour && study && <study.AnalysisBar session={session} />}
      <section
        ref={body}
        class="dock-body"
        aria-label={t("Beside the board")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={() => (scrolled.current = true)}
      >
        <div class="moment">
          {showsBoard(tab.screen.value) && <Notices tab={tab} />}
          <WaveChoice activity={activity} />
          {room && <room.RoomCard session={session} />}
          {activity.board.hint.value && (
            <From part={STUDY}>{({ HintCard }) => <HintCard session={session} />}</From>
          )}
          {detour && (
            <From part={STUDY}>{({ DetourCard }) => <DetourCard session={session} />}</From>
          )}
          <Outcomes activity={activity} />
          {!detour && <GameCards session={session} />}
          {showsBoards && (
            <From part={WAVE}>
              {({ Boards, Experiment }) => (
                <>
                  {panel === "classical" && <Experiment board={activity.board} />}
                  <Boards board={activity.board} />
                </>
              )}
            </From>
          )}
          <ZoomControls view={view} />
          <CloserLook board={activity.board} withOdds={tab.profile.settings.value.showOdds} />
          <TieBreak view={view} />
        </div>
        {panel && (
          <div class="panel stack">
            {panel === "lesson" ? (
              <>
                <TutorialOffer session={session} finished={finished} />
                {!view.result && <Lesson board={activity.board} finished={finished} />}
              </>
            ) : (
              <From part={STUDY}>{({ Panel }) => <Panel session={session} panel={panel} />}</From>
            )}
          </div>
        )}
      </section>
    </div>
  );
}
