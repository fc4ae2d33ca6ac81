import type { RelayReport } from "../../platform/transport";
import type { Host } from "../../room/host";
import type { Member } from "../../room/member";
import type { RoomStore } from "../../room/room-store";
import { causeOf } from "../../seats/live/reach";
import { sentences, t } from "../../text/language";
import { strandedCauses } from "../../text/live";
import { connectionTexts, roomFaults } from "../../text/room";
import { IconButton } from "../IconButton";

function downText(relays: readonly RelayReport[]): string {
  return sentences(strandedCauses()[causeOf(relays)], connectionTexts().retrying);
}

/** Whatever keeps the room from working, and the way out. */
export function HostTrouble({ host }: { host: Host }) {
  const { throttled, wayOut } = connectionTexts();
  const [reach, relays] = [host.reach.value, host.relaysInTrouble.value];
  return (
    <>
      {reach === "down" && (
        <Alert text={sentences(downText(relays), causeOf(relays) === "refused" && wayOut)} />
      )}
      {host.wasThrottled.value && (
        <div class="notice problem">
          <p role="alert">{sentences(throttled, wayOut)}</p>
          {reach !== "waiting" && (
            <IconButton
              icon="close"
              label={t("Dismiss")}
              onClick={() => (host.wasThrottled.value = false)}
            />
          )}
        </div>
      )}
      <Unsaved store={host.store} />
    </>
  );
}

export function MemberTrouble({ member }: { member: Member }) {
  const { reach, relays } = member.inUse.value;
  return (
    <>
      {reach.value === "down" && <Alert text={downText(relays.value)} />}
      {reach.value === "waiting" && <Alert text={connectionTexts().memberThrottled} />}
      <Unsaved store={member.store} />
    </>
  );
}

function Unsaved({ store }: { store: RoomStore }) {
  return store.isRefused.value ? <Alert text={roomFaults().unsaved} /> : null;
}

function Alert({ text }: { text: string }) {
  return (
    <div class="notice problem">
      <p role="alert">{text}</p>
    </div>
  );
}
