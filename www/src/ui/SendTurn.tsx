import { classes } from "../board/classes";
import type { TurnLink } from "../generated/engine";
import { turnFragment } from "../model/link";
import { ownSide } from "../model/seats";
import type { Tab } from "../model/tab";
import { isHosted, shareable } from "../platform/sharing";
import { latestSent, sendTurn } from "../seats/link";
import { t } from "../text/language";
import { sendingTexts, toSendText } from "../text/notices";

/** Sends a friend the game as it stands. It stays on offer, in case the first try went astray. */
export function SendTurn({ tab, link }: { tab: Tab; link: TurnLink }) {
  const [game, text] = [tab.cursor.summary.value, shareable(turnFragment(link))];
  const delivery = latestSent.value?.text === text && latestSent.value.delivery;
  const outcomes = {
    ...sendingTexts(),
    copied: isHosted() ? sendingTexts().copied : sendingTexts().copiedText,
  };
  return (
    <div class="stack send">
      <button
        type="button"
        class={classes(tab.cursor.unsent.value && "primary")}
        onClick={() => sendTurn(tab, link)}
      >
        {toSendText(game, ownSide(game.seats))}
      </button>
      {delivery && delivery !== "cancelled" && (
        <>
          <p class="aside" role="alert">
            {outcomes[delivery]}
          </p>
          <input
            readOnly
            aria-label={t("For your friend")}
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </>
      )}
    </div>
  );
}
