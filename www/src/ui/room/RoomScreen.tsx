import type { RoomRole } from "../../model/room";
import type { Session } from "../../modes/session";
import { Member } from "../../room/member";
import { t } from "../../text/language";
import { exitTexts, roomFaults } from "../../text/room";
import { PageHead } from "../PageHead";
import { HostScreen } from "./HostScreen";
import { MemberScreen } from "./MemberScreen";
import { type RoomPage, roomPageOf } from "./room-page";

export function RoomScreen({ session, role }: { session: Session; role: RoomRole }) {
  const page = roomPageOf(session);
  const [host, member] = [page.host.value, page.member.value];
  if (!page.problem.value) {
    if (role === "host" && host) return <HostScreen session={session} host={host} />;
    if (role === "member" && member) return <MemberScreen session={session} member={member} />;
  }
  return (
    <main class="room member">
      <PageHead
        tab={session.tab}
        title={t("Room")}
        backLabel={t("Back to the board")}
        onBack={() => session.returnToGame()}
      />
      <Absence page={page} role={role} />
    </main>
  );
}

/** Why this tab is not in the room. */
function Absence({ page, role }: { page: RoomPage; role: RoomRole }) {
  const [problem, room] = [page.problem.value, page.running.value];
  const exit = room instanceof Member && room.exit.value;
  const isElsewhere = !problem && room?.store.isElsewhere.value;
  const text =
    problem?.text() ?? (exit ? exitTexts()[exit] : isElsewhere && roomFaults().elsewhere);
  if (!text) return null;
  return (
    <section class="card stack welcome">
      <p role="alert">{text}</p>
      {problem?.isDamaged && (
        <button type="button" class="danger" onClick={() => page.discard(role)}>
          {t("Delete it")}
        </button>
      )}
      {isElsewhere && (
        <button type="button" class="primary" onClick={() => page.open(role)}>
          {t("Use it here")}
        </button>
      )}
    </section>
  );
}
