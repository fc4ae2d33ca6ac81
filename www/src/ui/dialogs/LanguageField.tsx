import type { Tab } from "../../model/tab";
import { LANGUAGES, type Language, t } from "../../text/language";
import { Select } from "../Select";

export function LanguageField({ tab }: { tab: Tab }) {
  const languages = Object.entries(LANGUAGES) as [Language, string][];
  return (
    <div class="field">
      <Select
        label={t("Language")}
        options={[[undefined, t("Language: as in the browser")], ...languages]}
        value={tab.language.value}
        onChange={(language) => tab.chooseLanguage(language)}
      />
      <p class="credit">
        {t("The translations are written by an AI model, and no person has reviewed them.")}
      </p>
    </div>
  );
}
