import type { Fault } from "../generated/engine";
import { faultText } from "../text/faults";
import type { Words } from "../text/language";

/** An error whose message is for the person. */
export class WordedError extends Error {
  constructor(readonly words: Words) {
    super(words());
  }
}

/** The text of anything thrown. A refusal of the engine's is put into the page's language. */
export function messageOf(error: unknown): string {
  if (error instanceof WordedError) return error.words();
  if (!(error instanceof Error)) return String(error);
  return "fault" in error ? faultText(error.fault as Fault) : error.message;
}
