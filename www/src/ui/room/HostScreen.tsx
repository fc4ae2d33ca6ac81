import { useSignal } from "@preact/signals";
import { inLanguage } from "../../model/link";
import type { Session } from "../../modes/session";
import { isHosted } from "../../platform/sharing";
import type { Host } from "../../room/host";
import { roomFragment } from "../../room/invitation";
import { t } from "../../text/language";
import { DialogButton } from "../Dialog";
import { LinkBox } from "../live/LinkBox";
import { RelayList } from "../live/Relays";
import { PageHead } from "../PageHead";
import { Switch } from "../Switch";
import { ThemeSwitch } from "../ThemeSwitch";
import { Arena } from "./Arena";
import { Confirm } from "./Confirm";
import { Lead } from "./Lead";
import { Members } from "./Members";
import { HostTrouble } from "./Trouble";

export interface HostProps {
  session: Session;
  host: Host;
}

/** The projector's screen: the way in and who has come, or the arena. */
export function HostScreen({ session, host }: HostProps) {
  const { activity, arenas, isLocked } = host.state.value;
  /** The arena whose results are on show, once it is over. */
  const looked = useSignal(activity.kind === "arena" ? arenas.length - 1 : undefined);
  if (host.isArenaOn.value) looked.value = arenas.length - 1;
  const arena = looked.value;
  const showsResults = arena !== undefined && !host.isArenaOn.value;
  return (
    <main class="room host">
      <PageHead
        tab={session.tab}
        title={arena === undefined ? t("Room") : t("Arena")}
        backLabel={showsResults ? t("Back to the room") : t("Back to the board")}
        onBack={showsResults ? () => (looked.value = undefined) : () => session.returnToGame()}
      >
        <Switch label={t("Locked")} on={isLocked} onChange={(on) => host.lock(on)} />
        <DialogButton icon="more" label={t("About this room")}>
          {() => <About session={session} host={host} />}
        </DialogButton>
      </PageHead>
      <div class="troubles">
        <HostTrouble host={host} />
      </div>
      {arena === undefined ? (
        <div class="lobby">
          <WayIn session={session} host={host} />
          <Members host={host} />
          <Lead session={session} host={host} onResults={(index) => (looked.value = index)} />
        </div>
      ) : (
        <Arena session={session} host={host} index={arena}>
          <WayIn session={session} host={host} />
        </Arena>
      )}
    </main>
  );
}

function WayIn({ session: { tab }, host }: HostProps) {
  const { invitation, isLocked } = host.state.value;
  const caption = isLocked
    ? t("The room is locked, so nobody else gets in.")
    : isHosted()
      ? t("Scan this to join.")
      : t(
          "This page is a file on your device, so others paste these under Share in their own copy.",
        );
  const fragment = inLanguage(roomFragment(invitation), tab.language.value);
  return <LinkBox fragment={fragment} caption={caption} isInvitation />;
}

function About({ session, host }: HostProps) {
  const close = () => {
    host.close();
    session.tab.show({ kind: "game" });
  };
  return (
    <div class="form">
      <p>
        {t("This page runs the room, so keep it open. While it is away, the clocks stand still.")}
      </p>
      <p class="caption">
        {t(
          "A relay sees each device's IP address, and when and how much it sends. It can't read names, answers or moves.",
        )}
      </p>
      <RelayList relays={host.lobby.relays.value} />
      <ThemeSwitch profile={session.tab.profile} />
      <Confirm
        label={t("Close the room")}
        warning={t(
          "This deletes all names, answers and results, so save the results first. Everyone keeps their own games.",
        )}
        onConfirm={close}
      />
    </div>
  );
}
