import type { Profile } from "../model/profile";
import { t } from "../text/language";
import { Switch } from "./Switch";

export function ThemeSwitch({ profile }: { profile: Profile }) {
  return (
    <Switch
      label={t("Light theme")}
      on={profile.settings.value.theme === "light"}
      onChange={(on) => profile.set({ theme: on ? "light" : "neon" })}
    />
  );
}
