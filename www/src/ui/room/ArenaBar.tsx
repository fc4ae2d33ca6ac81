import type { Session } from "../../modes/session";
import { t } from "../../text/language";
import { ResignButton } from "../Resign";
import { roomPageOf } from "./room-page";

/** Takes the toolbar's place during an arena's game. */
export function ArenaBar({ session }: { session: Session }) {
  const { tab } = session;
  const [role = "member", arena] = [
    tab.room.value,
    roomPageOf(session).member.value?.view.value?.arena,
  ];
  return (
    <div class="toolbar detour-bar">
      <button type="button" onClick={() => tab.go({ kind: "room", role })}>
        {t("Standings")}
        {arena?.own &&
          ` · ${t("{step} of {steps}", { step: arena.own.rank, steps: arena.players })}`}
      </button>
      {role === "member" && <ResignButton tab={tab} />}
    </div>
  );
}
