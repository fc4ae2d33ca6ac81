// What is checked of a seat's message before the engine, which defines its fields, checks the rest.

import * as v from "valibot";
import { Count, parseJson } from "../../model/storage/schemas";

export const MAX_NAME = 24;

export const Key = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

/** A name without anything that could hide the text beside it, or turn it around. */
export function cleanName(name: string): string {
  const visible = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...visible].slice(0, MAX_NAME).join("").trim();
}

const Shape = v.object({
  seat: v.object({
    counter: Count,
    name: v.pipe(
      v.string(),
      v.check((name) => name === cleanName(name)),
    ),
    rematch: v.optional(Key),
  }),
  friend: v.optional(v.object({ key: v.union([Key, v.literal("")]) })),
});

/** The counter of the seat in a message. One of the wrong shape has none. */
export function counterIn(body: string): number | undefined {
  return parseJson(Shape, body)?.seat.counter;
}
