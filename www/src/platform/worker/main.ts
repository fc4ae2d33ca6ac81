import { initSync } from "../../generated/library";
import type { WorkerMessage } from "./protocol";
import { Runner } from "./runner";

const runner = new Runner((reply) => postMessage(reply));

addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
  if ("module" in data) initSync({ module: data.module });
  else runner.handle(data);
});

// An error is what tells the page to look for another way to think.
addEventListener("messageerror", () => {
  throw new Error("the worker could not receive the engine");
});
