import type { Tab } from "../../model/tab";
import { cleanName, MAX_NAME } from "../../seats/live/message";
import { t } from "../../text/language";

interface Props {
  tab: Tab;
  /** Is told once the name has been typed. */
  onDone?(): void;
}

/** The name is kept for later games. */
export function NameField({ tab: { profile }, onDone }: Props) {
  return (
    <input
      class="name-field"
      aria-label={t("Your name")}
      placeholder={t("Your name, if you like")}
      autocomplete="nickname"
      maxLength={MAX_NAME}
      defaultValue={profile.settings.value.name}
      onInput={({ currentTarget }) => profile.set({ name: cleanName(currentTarget.value) })}
      onChange={onDone}
    />
  );
}
