import { type Answer, Job, type Question } from "../../generated/library";

export type Level = "random" | "easy" | "normal" | "hard" | "best";

/** A question about a game, and the time allowed for it. */
export interface Task {
  record: string;
  question: Question;
  millis: number;
}

/** Unless it starts `afresh`, a job builds on what earlier ones found. */
export function startJob({ record, question, millis }: Task, afresh = false): Job {
  return new Job(record, question, millis, afresh);
}

/** Every request has its own number, so that a reply to a cancelled one is dropped. */
export type Request = { id: number; task: Task } | { id: number; cancel: true };

export type Reply = { id: number; answer: Answer; final: boolean } | { id: number; error: string };

/** A worker's first message is the compiled engine. */
export type WorkerMessage = Request | { module: WebAssembly.Module };
