import { useSignal } from "@preact/signals";
import { copy, type Delivery } from "../../platform/sharing";
import { t } from "../../text/language";

/** Stands below a field that shows the text, in case the browser refuses. */
export function CopyButton({ label, text }: { label: string; text: string }) {
  const outcome = useSignal<Delivery | undefined>(undefined);
  return (
    <div class="field">
      <button
        type="button"
        class="primary"
        onClick={async () => (outcome.value = await copy(text))}
      >
        {label}
      </button>
      <p class="caption outcome-note" aria-live="polite">
        {outcome.value === "copied" && t("Copied.")}
        {outcome.value === "refused" && t("The browser refused. Copy it from the field above.")}
      </p>
    </div>
  );
}
