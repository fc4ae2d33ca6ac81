import { useSignal } from "@preact/signals";
import { classes } from "../board/classes";
import type { TurnLink } from "../generated/engine";
import type { Tab } from "../model/tab";
import { isHosted } from "../platform/sharing";
import { sendTurn } from "../seats/link";
import { t } from "../text/language";
import { sendingTexts } from "../text/notices";

/** Sends a friend the game as it stands. It stays on offer, in case the first try went astray. */
export function SendTurn({ tab, link }: { tab: Tab; link: TurnLink }) {
  const sent = useSignal<Awaited<ReturnType<typeof sendTurn>> | undefined>(undefined);
  const { unsent, played, result } = tab.cursor.summary.value;
  const { text, delivery } = sent.value ?? {};
  const outcomes = {
    ...sendingTexts(),
    copied: isHosted() ? sendingTexts().copied : sendingTexts().copiedText,
  };
  return (
    <div class="stack send">
      <button
        type="button"
        class={classes(unsent && "primary")}
        onClick={async () => (sent.value = await sendTurn(tab, link))}
      >
        {played === 0 && !result ? t("Send the invitation") : t("Send your move")}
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
