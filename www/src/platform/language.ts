import { type Language, languageAmong, spoken, type Translation } from "../text/language";
import { gameName } from "../text/names";
import { unpacked } from "./packing";
import { runPart } from "./parts";

let latest: Language | undefined;

/** Puts the page into the chosen language, or else the browser's. If its file won't load, it throws. */
export async function speak(chosen: Language | undefined): Promise<void> {
  const language = chosen ?? languageAmong(navigator.languages) ?? "en";
  latest = language;
  if (language === spoken.peek().language) return;
  const translations = language === "en" ? undefined : await translationsOf(language);
  if (language !== latest) return;
  // Live play may add to the title, once it hears of the change.
  document.title = "";
  spoken.value = { language, translations };
  document.title ||= gameName();
  document.documentElement.lang = language;
}

async function translationsOf(language: Language) {
  // The single file holds them all.
  const packed = document.getElementById("qttt-languages")?.textContent;
  const table = packed ? (await unpacked(packed).json())[language] : await runPart(language);
  const [hashes, texts] = table as [number[], Translation[]];
  return new Map(texts.map((text, at) => [hashes[at], text]));
}
