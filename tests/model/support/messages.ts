// Finds every message in the page's source.

import { readdirSync, readFileSync } from "node:fs";

const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const CALL = new RegExp(
  String.raw`(?<![\w.])(t|rich|plural)\(\s*(${STRING})?(?:,\s*(${STRING}))?`,
  "g",
);

const textOf = (literal) =>
  literal && (literal[0] === "'" ? literal.slice(1, -1) : JSON.parse(literal));

/** By key: the singular of those that have one, and the file. A call with no literal has no key. */
export function messagesInSource() {
  const messages = new Map();
  for (const file of readdirSync("www/src", { recursive: true }).sort()) {
    if (!/\.tsx?$/.test(file) || file.startsWith("generated")) continue;
    for (const [, call, first, second] of readFileSync(`www/src/${file}`, "utf8").matchAll(CALL)) {
      const [key, one] = call === "plural" ? [second, first] : [first];
      messages.set(textOf(key), { one: textOf(one), file });
    }
  }
  return messages;
}

export const argumentsOf = (text) => [...new Set(text.match(/\{[^}]*\}?|\}/g))].sort();
