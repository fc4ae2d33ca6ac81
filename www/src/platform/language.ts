import { type Language, languageAmong, spoken, type Translations } from "../text/language";
import { gameName } from "../text/names";
import { runPart } from "./parts";

let latest: Language | undefined;

/** Puts the page into the chosen language, or else the browser's. If its file won't load, it throws. */
export async function speak(chosen: Language | undefined): Promise<void> {
  const language = chosen ?? languageAmong(navigator.languages) ?? "en";
  latest = language;
  if (language === spoken.peek().language) return;
  const translations = language === "en" ? undefined : ((await runPart(language)) as Translations);
  if (language !== latest) return;
  // Live play may set its own title when `spoken` changes. Otherwise the plain name is used.
  document.title = "";
  spoken.value = { language, translations };
  document.title ||= gameName();
  document.documentElement.lang = language;
}
