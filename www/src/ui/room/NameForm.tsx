import { useSignal } from "@preact/signals";
import { grantedName } from "../../room/names";
import { MAX_NAME } from "../../seats/live/message";
import { t } from "../../text/language";

export function NameForm({ name, onSave }: { name: string; onSave(name: string): void }) {
  const typed = useSignal(name);
  const isRefused = useSignal(false);
  const submit = (event: Event) => {
    event.preventDefault();
    isRefused.value = !grantedName(typed.value, []);
    if (!isRefused.value) onSave(typed.value);
  };
  return (
    <form class="form" onSubmit={submit}>
      <div class="name-form">
        <input
          class="name-field"
          aria-label={t("Name")}
          dir="auto"
          autocomplete="off"
          maxLength={MAX_NAME}
          value={typed.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
        <button type="submit" class="primary">
          {t("Rename")}
        </button>
      </div>
      {isRefused.value && (
        <p class="problem" role="alert">
          {t("A name can't be blank, or read as “You” or as a bot's.")}
        </p>
      )}
    </form>
  );
}
