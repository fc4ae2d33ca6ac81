import { isInArena } from "../../model/game";
import { showsBoard } from "../../model/screen";
import type { Session } from "../../modes/session";
import { t } from "../../text/language";
import { durationText } from "../../text/names";
import { connectionTexts, roomFaults } from "../../text/room";
import { useNow } from "../Clock";
import { openActivity } from "./following";
import type { HostProps } from "./HostScreen";
import { activityOn, isAtStep, send } from "./leading";
import { type MemberProps, NextGame } from "./MemberScreen";
import { membersText } from "./Members";
import { Pooled } from "./Pooled";
import { pollOf, roomPageOf } from "./room-page";
import { HostTrouble, MemberTrouble } from "./Trouble";

/** Stands beside the board for as long as the tab is in a room. */
export function RoomCard({ session }: { session: Session }) {
  const page = roomPageOf(session);
  const [host, member, room] = [page.host.value, page.member.value, page.running.value];
  if (!showsBoard(session.tab.screen.value)) return null;
  if (host) return <HostCard session={session} host={host} />;
  if (member) return <MemberCard session={session} member={member} />;
  if (!room?.store.isElsewhere.value) return null;
  return (
    <div class="notice">
      <p role="alert">{roomFaults().elsewhere}</p>
      <button type="button" onClick={() => page.open(room.store.role)}>
        {t("Use it here")}
      </button>
    </div>
  );
}

function HostCard({ session, host }: HostProps) {
  const { tab } = session;
  const shown = activityOn(session);
  const isSent = JSON.stringify(host.state.value.activity) === JSON.stringify(shown);
  return (
    <>
      <HostTrouble host={host} />
      {!pollOf(session) && (
        <section class="card room-card" aria-label={t("Room")}>
          <p>{membersText(host.members.value.length)}</p>
          {!host.isArenaOn.value && (
            <button
              type="button"
              aria-disabled={isSent}
              onClick={() => isSent || send(tab, host, shown)}
            >
              {isSent ? t("Sent") : t("Send to every screen")}
            </button>
          )}
          <button type="button" onClick={() => tab.go({ kind: "room", role: "host" })}>
            {t("Room")}
          </button>
        </section>
      )}
      <Pooled host={host} />
    </>
  );
}

function MemberCard({ session, member }: MemberProps) {
  const { tab } = session;
  const [view, game, lesson] = [member.view.value, tab.cursor.summary.value, session.lesson.value];
  const isLatest = game.id === member.games.game.value?.id && !session.detour.value;
  const isWithClass = lesson && isAtStep(view?.activity, lesson);
  return (
    <>
      <MemberTrouble member={member} />
      {isLatest && !game.result ? (
        <ClockNews session={session} member={member} />
      ) : view?.arena ? (
        <section class="card room-card" aria-label={t("Arena")}>
          <NextGame session={session} member={member} />
          {!isInArena(game) && <ToRoom session={session} />}
        </section>
      ) : (
        view &&
        !isWithClass && (
          <section class="card room-card" aria-label={t("Room")}>
            <p dir="auto">{view.name}</p>
            {view.activity.kind === "step" ? (
              <button type="button" onClick={() => openActivity(session, view)}>
                {t("Back to the class")}
              </button>
            ) : (
              <ToRoom session={session} />
            )}
          </section>
        )
      )}
    </>
  );
}

function ToRoom({ session: { tab } }: { session: Session }) {
  return (
    <button type="button" onClick={() => tab.go({ kind: "room", role: "member" })}>
      {t("Room")}
    </button>
  );
}

/** What the clocks alone don't tell: that they wait for the host, or when a first move is due. */
function ClockNews({ session: { tab }, member }: MemberProps) {
  const { model, summary } = tab.cursor;
  const { forfeitIn, running, left } = model.clocks(useNow(tab, true, 500)) ?? {};
  // The host would have ruled by now, if it were there.
  const isOverdue = forfeitIn === 0 || (running && left?.[running] === 0);
  if (isOverdue || member.view.value?.arena?.isPaused)
    return <p class="card room-card">{connectionTexts().paused}</p>;
  if (forfeitIn === undefined) return null;
  const [{ seats, turn }, time] = [summary.value, durationText(forfeitIn)];
  return (
    <p class="card room-card">
      {seats[turn].kind === "here"
        ? t("Make your first move within {time}.", { time })
        : t("Your opponent has {time} for their first move.", { time })}
    </p>
  );
}
