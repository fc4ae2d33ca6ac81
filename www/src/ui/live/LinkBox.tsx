import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { copy, type Delivery, isHosted, share, shareable } from "../../platform/sharing";
import { t } from "../../text/language";
import { sentTexts } from "../../text/live";
import { DialogButton } from "../Dialog";
import { QrCode } from "../QrCode";

interface Props {
  fragment: string;
  /** What it is for. */
  caption: string;
  /** Whether it is the game's invitation, as opposed to the key to this seat. */
  isInvitation?: boolean;
}

/** A link as a QR code and as text, to be copied or shared. */
export function LinkBox({ fragment, caption, isInvitation }: Props) {
  const link = shareable(fragment);
  const outcome = useSignal<Delivery>("cancelled");
  const field = useRef<HTMLInputElement>(null);
  const send = (deliver: typeof copy) => async () => {
    outcome.value = await deliver(link);
    if (outcome.value === "refused") field.current?.select();
  };
  return (
    <section class="invitation">
      {isHosted() && (
        <DialogButton
          label={t("Fill the screen with the QR code")}
          title={t("QR code")}
          face={<QrCode text={link} />}
        >
          {() => (
            <div class="projected">
              <QrCode text={link} />
            </div>
          )}
        </DialogButton>
      )}
      <p class="caption" aria-live="polite">
        {outcome.value === "cancelled" ? caption : sentTexts()[outcome.value]}
      </p>
      <div class="button-row">
        <input
          ref={field}
          readOnly
          aria-label={isInvitation ? t("Invitation") : t("Link to your seat")}
          data-invite={isInvitation ? link : undefined}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" onClick={send(copy)}>
          {t("Copy")}
        </button>
        <button type="button" class="primary" onClick={send(share)}>
          {t("Share")}
        </button>
      </div>
    </section>
  );
}
