// Every word of the page passes through here. A message is its English text, which is also its key
// in each file of `www/languages`. After a `|` comes a note for translators, which is not shown.

import { computed, signal } from "@preact/signals";

/** By their own names. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pt: "Português",
  ja: "日本語",
  zh: "简体中文",
};

export type Language = keyof typeof LANGUAGES;

type Translation = string | Partial<Record<Intl.LDMLPluralRule, string>>;
/** A file of `www/languages`: each message by its English text. */
export type Translations = Record<string, Translation | undefined>;

export const spoken = signal<{ language: Language; translations?: Translations }>({
  language: "en",
});

/** A message that is put into words each time it is shown, and so follows a change of language. */
export type Words = () => string;

/** The first of some language tags, such as `pt-BR`, that the page speaks. */
export function languageAmong(tags: readonly (string | null | undefined)[]): Language | undefined {
  const codes = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code));
}

/** Makes a formatter when it is first used in a language, since that takes a phone a while. */
export function formatter<T>(make: (locale: string) => T) {
  return computed(() => make(spoken.value.language === "en" ? "en-GB" : spoken.value.language));
}

const pluralRules = formatter((locale) => new Intl.PluralRules(locale));
const numbers = formatter((locale) => new Intl.NumberFormat(locale));

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Names<Rest>
  : never;
type Values<Text, Value> = [Names<Text>] extends [never] ? [] : [Record<Names<Text>, Value>];

/** A message in the page's language. It must be a literal, so that the checks can find it. */
export function t<Text extends string>(
  text: Text,
  ...[values]: Values<Text, string | number>
): string {
  return filled(formOf(text), values).join("");
}

/** The same with values that are drawn, as pieces. */
export function rich<Text extends string, Piece>(text: Text, ...[values]: Values<Text, Piece>) {
  return filled(formOf(text), values);
}

/** A message that depends on its `count`. Its key is the plural. */
export function plural<Text extends string>(
  one: string,
  other: Text,
  values: Record<Names<Text>, string | number> & { count: number },
): string {
  const forms = spoken.value.translations?.[other] ?? { one, other };
  const { count } = values;
  const form =
    typeof forms === "string" ? forms : (forms[pluralRules.value.select(count)] ?? forms.other);
  return filled(form ?? other, { ...values, count: countText(count) }).join("");
}

/** "1,024" */
export function countText(count: number): string {
  return count < 1000 ? `${count}` : numbers.value.format(count);
}

/** Whole sentences, one after another. Japanese and Chinese leave no space after a full stop. */
export function sentences(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join(["ja", "zh"].includes(spoken.value.language) ? "" : " ");
}

function formOf(text: string): string {
  const form = spoken.value.translations?.[text];
  return typeof form === "string" ? form : (text.split("|")[0] ?? text);
}

function filled<Value>(form: string, values: Record<string, Value> | undefined) {
  return form.split(/[{}]/).map((piece, at) => (at % 2 ? values?.[piece] : piece));
}
