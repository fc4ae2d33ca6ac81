// The public JavaScript API: the global `qttt`, and the npm package. A change here that breaks a
// caller belongs in CHANGELOG.md.

import initLibrary, { type Answer, Game, type Question, TicTacToe } from "./generated/library";
import { compile } from "./platform/library-module";
import { type Level, startJob } from "./platform/worker/protocol";

const DEFAULT_MILLIS = 1000;

function ask(record: string, question: Question, millis: number): Answer {
  const job = startJob({ record, question, millis }, true);
  try {
    job.work(Number.POSITIVE_INFINITY);
    return job.answer();
  } finally {
    job.free();
  }
}

/** X's points less O's under perfect play, on average if chance has a part. `null` if not proven in time. */
function solve(record: string, millis = DEFAULT_MILLIS): number | null {
  const answer = ask(record, { kind: "solve" }, millis);
  const value = answer.kind === "solve" ? answer.value : undefined;
  if (value?.kind === "expected") return value.mean;
  return value?.kind === "proven" ? value.score : null;
}

/** A bot's next action, such as `1-9`. */
function botMove(record: string, level: Level = "best", millis = DEFAULT_MILLIS): string {
  if (typeof level !== "string") throw new Error("a level must be a string");
  const answer = ask(record, { kind: "move", level }, millis);
  if (answer.kind !== "move") throw new Error("the bot gave no move");
  return answer.action;
}

const api = { Game, TicTacToe, solve, botMove };

let loading: Promise<unknown> | undefined;

/** Resolves to the engine once it is ready. */
export async function load(): Promise<typeof api> {
  loading ??= compile().then((module) => initLibrary({ module_or_path: module }));
  await loading;
  return api;
}
