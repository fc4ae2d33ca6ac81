import type { LiveView } from "../../generated/engine";
import { isHosted } from "../../platform/sharing";
import { ownSeatFragment } from "../../seats/live/links";
import { t } from "../../text/language";
import { seatTexts } from "../../text/live";
import { DialogButton } from "../Dialog";
import { LinkBox } from "./LinkBox";
import type { LivePage } from "./live-page";

/** Moves the person's own seat to another device, or hands the friend's out again. */
export function Seats({ page: { games, tab }, live }: { page: LivePage; live: LiveView }) {
  const fragment = ownSeatFragment(live);
  const { result, live: status } = tab.cursor.summary.value;
  if (!fragment) return null;
  return (
    <>
      <DialogButton label={t("Go on on another device")}>
        {() => (
          <div class="form">
            <LinkBox
              fragment={fragment}
              caption={seatTexts()[isHosted() ? "moveLink" : "moveCode"]}
            />
            <p class="caption">{seatTexts().keepPrivate}</p>
          </div>
        )}
      </DialogButton>
      {!result && !status?.inviting && (
        // Without a relay, this device can't know what the friend has done meanwhile.
        <DialogButton
          label={t("Hand out your friend's seat again")}
          enabled={games.channel.value?.reach.value === "up"}
        >
          {(close) => (
            <div class="form">
              <p>{seatTexts().handOut}</p>
              <div class="button-row">
                <button type="button" onClick={close}>
                  {t("Leave it as it is")}
                </button>
                <button
                  type="button"
                  class="danger"
                  onClick={() => {
                    close();
                    games.act((model) => model.handOutSeat());
                  }}
                >
                  {t("Make a new link")}
                </button>
              </div>
            </div>
          )}
        </DialogButton>
      )}
    </>
  );
}
