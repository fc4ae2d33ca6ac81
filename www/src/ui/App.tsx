import { BoardFrame } from "../board/BoardFrame";
import { lengthOf } from "../model/line";
import { boardEvents } from "../modes/activity";
import type { Session } from "../modes/session";
import { Tutorial } from "../modes/tutorial";
import { Announcer } from "./Announcer";
import { Controls } from "./Controls";
import { Extras } from "./Extras";
import { GamesScreen } from "./games/GamesScreen";
import { IconButton } from "./IconButton";
import { KeysDialog } from "./Keys";
import { Notices } from "./Notices";
import { Outcomes } from "./Outcomes";
import { Panels } from "./Panels";
import { ReseatDialog } from "./Reseat";
import { Scoreboard } from "./Scoreboard";
import { StatusLine } from "./StatusLine";
import { DetourCard } from "./study/DetourCard";
import { GameCards } from "./study/GameCards";
import { TieBreak } from "./TieBreak";
import { ZoomControls } from "./ZoomControls";

export function App({ session }: { session: Session }) {
  const listing = session.tab.screen.value.kind === "games";
  return (
    <>
      {/* Drawing a large board again would make the way back slow. */}
      <div class="table" hidden={listing}>
        <GameScreen session={session} />
      </div>
      {listing && <GamesScreen session={session} />}
    </>
  );
}

function GameScreen({ session }: { session: Session }) {
  const { tab } = session;
  const activity = session.activity.value;
  const { table, personToAct } = activity;
  const onDetour = activity !== session.play;
  const total = onDetour ? 0 : lengthOf(tab.cursor.outline.value.endOf(tab.cursor.shown.value));
  return (
    <>
      <header class="masthead">
        <h1>
          <span class="wordmark">Quantum</span> Tic-Tac-Toe
        </h1>
        <Scoreboard tab={tab} />
        <IconButton icon="games" label="Games" onClick={() => tab.go({ kind: "games" })} />
      </header>
      <main class="layout">
        <StatusLine activity={activity} />
        <BoardFrame state={table.boardState(personToAct.value)} events={boardEvents(activity)} />
        <Controls session={session} />
        <div class="side">
          <div class="moment">
            {tab.screen.value.kind !== "games" && <Notices tab={tab} />}
            <ZoomControls view={table.view.value} />
            {onDetour ? <DetourCard session={session} /> : <GameCards session={session} />}
            <Outcomes activity={activity} />
            <TieBreak view={table.view.value} />
          </div>
          {!(activity instanceof Tutorial) && (
            <>
              <Panels session={session} />
              <Extras session={session} />
            </>
          )}
        </div>
        <Announcer activity={activity} total={total} />
        <ReseatDialog tab={tab} />
        <KeysDialog />
      </main>
    </>
  );
}
