import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { LANGUAGES, languageAmong, spoken } from "../../www/src/text/language";
import { Device } from "./support/device";
import { argumentsOf, messagesInSource } from "./support/messages";

const messages = messagesInSource();
const translated = Object.keys(LANGUAGES).filter((language) => language !== "en");

test("every message is a literal, and every language a file", () => {
  expect(messages.get(undefined)).toBeUndefined();
  expect(readdirSync("www/languages")).toEqual(translated.map((it) => `${it}.json`).sort());
});

for (const language of translated) {
  test(`${language} has every message and no other, with the right arguments and plurals`, () => {
    const file = JSON.parse(readFileSync(`www/languages/${language}.json`, "utf8"));
    const rules = new Intl.PluralRules(language);
    const needed = [
      ...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count))),
    ].sort();
    const faults = Object.keys(file).flatMap((key) => (messages.has(key) ? [] : `unused: ${key}`));
    for (const [key, { one }] of messages) {
      const forms = one ? file[key] : { other: file[key] };
      if (!file[key]) faults.push(`missing: ${key}`);
      else if (one && `${Object.keys(forms).sort()}` !== `${needed}`)
        faults.push(`needs the forms ${needed}: ${key}`);
      else {
        for (const [form, text] of Object.entries(forms)) {
          // A singular may spell its number out.
          const names = (it) =>
            `${argumentsOf(it).filter((name) => form === "other" || name !== "{count}")}`;
          if (typeof text !== "string" || !text || names(text) !== names(key))
            faults.push(`wrong arguments: ${key}`);
        }
      }
    }
    expect(faults).toEqual([]);
  });
}

test("a browser's first known language is taken", () => {
  expect(languageAmong(["nl", "constructor", "PT-br", "de"])).toBe("pt");
  expect(languageAmong(["nl"])).toBeUndefined();
});

test("the address's language outranks the setting, in its own tab, until another is chosen", async () => {
  const device = new Device({ "qttt.v2.settings": '{"language":"fr"}' });
  const page = await (await device.open("#lang=ja&game=1-2")).play("4-5").reload();
  expect([page.tab.language.value, (await device.open()).tab.language.value]).toEqual(["ja", "fr"]);
  page.tab.go({ kind: "games" });
  page.tab.chooseLanguage("de");
  await page.travel(-1);
  expect((await page.reload()).tab.language.value).toBe("de");
});

test("a notice follows a change of language", async () => {
  const page = await new Device().open("#puzzle=nonesuch");
  expect(page.notice).toContain('There is no puzzle "nonesuch"');
  const translations = JSON.parse(readFileSync("www/languages/de.json", "utf8"));
  spoken.value = { language: "de", translations };
  const german = page.notice;
  spoken.value = { language: "en" };
  expect(german).toContain(translations["This link can't be opened."]);
  expect(german).not.toContain("There is");
});
