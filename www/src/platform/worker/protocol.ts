import type { Answer, Task } from "../generated/engine";

/** Every request has its own number, so that a reply to a cancelled one is dropped. */
export type Request = { id: number; task: Task } | { id: number; cancel: true };

export type Reply = { id: number; answer: Answer; final: boolean } | { id: number; error: string };

/** A worker's first message is the compiled engine. */
export type WorkerMessage = Request | { module: WebAssembly.Module };
