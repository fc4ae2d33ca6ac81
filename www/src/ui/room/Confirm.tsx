import { t } from "../../text/language";
import { DialogButton } from "../Dialog";

interface Props {
  label: string;
  /** What will follow. */
  warning: string;
  onConfirm(): void;
}

/** A button for something that can't be undone, which asks first. */
export function Confirm({ label, warning, onConfirm }: Props) {
  return (
    <DialogButton label={label}>
      {(close) => (
        <div class="form">
          <p>{warning}</p>
          <div class="button-row">
            <button type="button" onClick={close}>
              {t("Cancel")}
            </button>
            <button
              type="button"
              class="danger"
              onClick={() => {
                close();
                onConfirm();
              }}
            >
              {label}
            </button>
          </div>
        </div>
      )}
    </DialogButton>
  );
}
