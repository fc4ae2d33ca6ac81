import { BoardFrame } from "../board/BoardFrame";
import { classes } from "../board/classes";
import { Ghost } from "../board/Ghost";
import { isInArena } from "../model/game";
import { showsBoard } from "../model/screen";
import { boardEvents } from "../modes/activity";
import type { Session } from "../modes/session";
import { Tutorial } from "../modes/tutorial";
import { spoken, t } from "../text/language";
import { Announcer } from "./Announcer";
import { DialogButton } from "./Dialog";
import { Dock } from "./Dock";
import { KeysDialog } from "./Keys";
import { CLASSROOM, DIALOGS, From, GAMES, LIVE, ROOM, STUDY } from "./Part";
import { Players } from "./Players";
import { ReseatDialog } from "./Reseat";
import { StatusLine } from "./StatusLine";
import { Toolbar } from "./Toolbar";

export function App({ session }: { session: Session }) {
  const screen = session.tab.screen.value;
  const isTutorial = screen.kind === "tutorial";
  const DetourBar = STUDY.exports.value?.DetourBar;
  const LiveDialogs = LIVE.exports.value?.LiveDialogs;
  const room = ROOM.exports.value;
  const lesson = showsBoard(screen) && session.lesson.value;
  const [LessonDock, poll] = [CLASSROOM.exports.value?.LessonDock, room?.pollOf(session)];
  const isArenaGame = isInArena(session.tab.cursor.summary.value);
  return (
    <>
      {/* It is only hidden, since drawing a large board again would make the way back slow. */}
      <main
        class={classes("table", isTutorial && "no-players", lesson && "projector")}
        hidden={!showsBoard(screen)}
      >
        {lesson ? (
          <From part={CLASSROOM}>
            {({ LessonHead }) => <LessonHead session={session} place={lesson} poll={poll} />}
          </From>
        ) : (
          <Masthead session={session} />
        )}
        {!isTutorial && !lesson && <Players session={session} />}
        <Stage session={session} />
        {lesson ? (
          LessonDock && (
            <LessonDock session={session} place={lesson} poll={poll}>
              {room && <room.RoomCard session={session} />}
            </LessonDock>
          )
        ) : (
          <Dock session={session} />
        )}
        {session.detour.value ? (
          DetourBar && <DetourBar session={session} />
        ) : room && isArenaGame && session.tab.room.value ? (
          <room.ArenaBar session={session} />
        ) : (
          <Toolbar session={session} />
        )}
        <ReseatDialog tab={session.tab} />
        <KeysDialog />
      </main>
      {LiveDialogs && <LiveDialogs tab={session.tab} />}
      {screen.kind === "teachers" && (
        <From part={CLASSROOM}>
          {({ Teachers }) => (
            <Teachers session={session} course={screen.course} sheet={screen.sheet} />
          )}
        </From>
      )}
      {screen.kind === "room" && (
        <From part={ROOM}>
          {({ RoomScreen }) => <RoomScreen session={session} role={screen.role} />}
        </From>
      )}
      {screen.kind === "progress" && (
        <From part={GAMES}>{({ ProgressScreen }) => <ProgressScreen session={session} />}</From>
      )}
      {screen.kind === "games" && (
        <From part={GAMES}>{({ GamesScreen }) => <GamesScreen session={session} />}</From>
      )}
    </>
  );
}

function Masthead({ session }: { session: Session }) {
  const { tab } = session;
  return (
    <header class="masthead">
      <h1>
        <span class="wordmark">{t("Quantum|the first line of the logo")}</span>{" "}
        {t("Tic-Tac-Toe|the second line of the logo")}
      </h1>
      <button type="button" class="games-button" onClick={() => tab.go({ kind: "games" })}>
        {t("Games")}
      </button>
      <DialogButton icon="share" label={t("Share or open a game")}>
        {(close) => (
          <From part={DIALOGS}>{({ Share }) => <Share session={session} close={close} />}</From>
        )}
      </DialogButton>
      <DialogButton icon="menu" label={t("Menu")}>
        {(close) => (
          <From part={DIALOGS}>{({ Menu }) => <Menu session={session} close={close} />}</From>
        )}
      </DialogButton>
    </header>
  );
}

/** The board, and what is said of it. */
function Stage({ session }: { session: Session }) {
  const activity = session.activity.value;
  const { model, shown } = session.tab.cursor;
  const total = session.detour.value ? 0 : model.depth(model.endOf(shown.value));
  // The tutorial has no switch for them, and has not yet explained them.
  const showOdds = session.tab.profile.settings.value.showOdds && !(activity instanceof Tutorial);
  const ghost = session.demonstration.board.value;
  return (
    <>
      <StatusLine activity={activity} />
      <BoardFrame
        // Its rows are drawn again only when their marks change.
        key={spoken.value.language}
        state={activity.board.toDraw(activity.personToAct.value, showOdds)}
        events={boardEvents(activity)}
      >
        {ghost && <Ghost state={ghost.toDraw(false)} />}
      </BoardFrame>
      <Announcer activity={activity} total={total} />
    </>
  );
}
