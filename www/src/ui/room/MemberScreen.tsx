import type { Session } from "../../modes/session";
import type { Member } from "../../room/member";
import type { RoomView } from "../../room/messages";
import { boardName } from "../../text/games";
import { t } from "../../text/language";
import { whereaboutsTexts } from "../../text/live";
import { durationText } from "../../text/names";
import { doorTexts } from "../../text/room";
import { useNow } from "../Clock";
import { DialogButton } from "../Dialog";
import { clockText } from "../dialogs/ClockField";
import { PageHead } from "../PageHead";
import { Confirm } from "./Confirm";
import { openActivity, openArenaGame } from "./following";
import { NameForm } from "./NameForm";
import { Podium, StandingRow } from "./Standings";
import { MemberTrouble } from "./Trouble";

export interface MemberProps {
  session: Session;
  member: Member;
}

/** A pupil's screen between activities, and between an arena's games. */
export function MemberScreen({ session, member }: MemberProps) {
  const view = member.view.value;
  return (
    <main class="room member">
      <PageHead
        tab={session.tab}
        title={view?.arena ? t("Arena") : t("Room")}
        backLabel={t("Back to the board")}
        onBack={() => session.returnToGame()}
      />
      <MemberTrouble member={member} />
      <section class="card stack welcome">
        {view ? (
          <Welcome session={session} member={member} view={view} />
        ) : (
          <Outside member={member} />
        )}
      </section>
      {view?.arena && <Leaders arena={view.arena} name={view.name} />}
      <Confirm
        label={t("Leave the room")}
        warning={t("You can't come back to your name and points. Your games stay in Games.")}
        onConfirm={() => member.leave()}
      />
    </main>
  );
}

function Outside({ member }: { member: Member }) {
  const isConnecting = member.inUse.value.reach.value === "connecting";
  const text = isConnecting
    ? whereaboutsTexts().connecting
    : doorTexts()[member.door.value ?? "open"];
  return <p role="status">{text}</p>;
}

function Welcome({ session, member, view }: MemberProps & { view: RoomView }) {
  const isLed = !["none", "arena"].includes(view.activity.kind);
  return (
    <>
      <p>{t("You are in, as")}</p>
      <div class="own-name">
        <h2 dir="auto">{view.name}</h2>
        {!view.isNameFixed && (
          <DialogButton label={t("Rename")}>
            {(close) => (
              <NameForm
                name={view.name}
                onSave={(wish) => {
                  close();
                  member.rename(wish);
                }}
              />
            )}
          </DialogButton>
        )}
      </div>
      {view.activity.kind === "none" && <p>{t("Whatever the host sends will appear here.")}</p>}
      {isLed && (
        <button type="button" class="primary" onClick={() => openActivity(session, view)}>
          {t("Back to the class")}
        </button>
      )}
      {view.arena && (
        <>
          <p class="aside">
            {boardName(view.arena.rules.setup)} · {clockText(view.arena.rules.clock)}
          </p>
          <NextGame session={session} member={member} />
        </>
      )}
    </>
  );
}

/** What comes next for someone in an arena, and what they can do about it. */
export function NextGame({ session, member }: MemberProps) {
  const [view, { isResting }] = [member.view.value, member.state.value];
  useNow(session.tab, view?.arena?.state === "running", 1000);
  if (!view?.arena) return null;
  if (view.game && !view.game.isOver) {
    return (
      <button type="button" class="primary" onClick={() => openArenaGame(session, member)}>
        {t("Back to my game")}
      </button>
    );
  }
  if (view.arena.state !== "running") {
    const isOver = view.arena.state === "over";
    return (
      <p role="status">
        {isOver ? t("The arena is over.") : t("The last games are being played.")}
      </p>
    );
  }
  const passed = view.arena.isPaused ? 0 : session.tab.profile.elapsed() - view.at;
  const left = Math.max(0, view.arena.millisLeft - passed);
  return (
    <div class="next-game">
      <p>
        <span role="status">
          {isResting ? t("You are taking a break.") : t("Finding an opponent…")}
        </span>{" "}
        <span role="timer">{durationText(left)}</span>
      </p>
      <button
        type="button"
        class={isResting ? "primary" : ""}
        onClick={() => member.rest(!isResting)}
      >
        {isResting ? t("Play on") : t("Take a break")}
      </button>
    </div>
  );
}

function Leaders({ arena, name }: { arena: NonNullable<RoomView["arena"]>; name: string }) {
  const { leaders, own, state } = arena;
  const rows = own && !leaders.some((row) => row.name === name) ? [...leaders, own] : leaders;
  return (
    <>
      {state === "over" && <Podium rows={leaders} players={arena.players} />}
      <ol class="standings" aria-label={t("Standings")}>
        {rows.map((row) => (
          <StandingRow key={row.name} row={row} isOwn={row.name === name} />
        ))}
      </ol>
    </>
  );
}
