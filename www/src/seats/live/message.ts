// A seat's message as it travels. The engine defines its fields, and this adds its time.

import * as v from "valibot";
import { Count, parseJson } from "../../model/storage/schemas";

export const MAX_NAME = 24;

export const Key = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

/** A name without anything that could hide the text beside it, or turn it around. */
export function cleanName(name: string): string {
  const visible = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...visible].slice(0, MAX_NAME).join("").trim();
}

/** What is checked here. The engine checks the rest. */
const Shape = v.looseObject({
  time: v.pipe(Count, v.maxValue(2 ** 31 - 1)),
  name: v.pipe(
    v.string(),
    v.check((name) => name === cleanName(name)),
  ),
  guest: v.optional(Key),
  rematch: v.optional(Key),
});

export interface Message {
  /** In seconds. A relay keeps each author's message with the latest time, so it must always rise. */
  time: number;
  /** The JSON of the other fields. */
  body: string;
}

export function writeMessage({ time, body }: Message): string {
  return JSON.stringify({ ...JSON.parse(body), time });
}

export function readMessage(text: string): Message | undefined {
  if (!parseJson(Shape, text)) return undefined;
  const { time, ...fields } = JSON.parse(text);
  // A message from version 2 has no counter, and was ordered by its time.
  return { time, body: JSON.stringify({ counter: time, ...fields }) };
}
