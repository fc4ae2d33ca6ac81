import workerSource from "embedded:worker";
import type { Answer, Question } from "../../generated/library";
import { messageOf } from "../errors";
import { loadSearch } from "../search";
import type { Reply, Request, Task } from "./protocol";
import { Runner } from "./runner";

/** After this many failures with no reply between them, workers are given up. */
const MAX_FAILURES = 2;
/** A worker reports several times a second, so one that misses this many checks has died. */
const MAX_SILENT_CHECKS = 4;
const CHECK_MILLIS = 1000;
/** For a search that can't be sure to end in a proof. */
const THINKING_MILLIS = 1000;

interface Listener {
  onAnswer(answer: Answer): void;
  /** Hears what has been found so far, a few times a second. */
  onProgress?(answer: Answer): void;
  onError(message: string): void;
}

/** The page's way to any search: in a worker if the host allows one, or else on the main thread. */
export class Thinker {
  private readonly pending = new Map<number, { task: Task; listener: Listener }>();
  private send: ((request: Request) => void) | undefined;
  private workerUrl: string | undefined;
  private nextId = 1;
  private failures = 0;
  private silentChecks = 0;
  private watchdog: number | undefined;

  private module: WebAssembly.Module | undefined;
  private loading = false;

  /** Loads the search, unless that is done or under way. Questions wait for it, and fail if it does. */
  prepare(): void {
    if (this.module || this.loading) return;
    this.loading = true;
    loadSearch().then(
      (module) => {
        this.module = module;
        this.askAgain();
      },
      (error) => {
        this.loading = false;
        for (const id of [...this.pending.keys()]) this.receive({ id, error: messageOf(error) });
      },
    );
  }

  /** Asks about a game. Once the returned function is called, the listener hears nothing more. */
  ask(
    record: string,
    question: Question,
    listener: Listener,
    millis = THINKING_MILLIS,
  ): () => void {
    const task = { record, question, millis };
    const id = this.nextId++;
    this.pending.set(id, { task, listener });
    this.prepare();
    this.post({ id, task });
    return () => {
      if (this.pending.delete(id)) this.post({ id, cancel: true });
    };
  }

  private post(request: Request): void {
    if (!this.module) return;
    this.send ??= this.connect();
    this.send(request);
  }

  private connect(): (request: Request) => void {
    const worker = this.failures < MAX_FAILURES ? this.startWorker() : undefined;
    if (worker) return (request) => worker.postMessage(request);
    const runner = new Runner((reply) => this.receive(reply));
    return (request) => runner.handle(request);
  }

  private startWorker(): Worker | undefined {
    try {
      this.workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
      const worker = new Worker(this.workerUrl);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.replace(worker);
      };
      worker.postMessage({ module: this.module });
      // Checks are counted, not timed, so that a device's sleep is not taken for the worker's death.
      this.watchdog = window.setInterval(() => {
        this.silentChecks = this.pending.size > 0 ? this.silentChecks + 1 : 0;
        if (this.silentChecks >= MAX_SILENT_CHECKS) this.replace(worker);
      }, CHECK_MILLIS);
      return worker;
    } catch {
      return undefined;
    }
  }

  private replace(crashed: Worker): void {
    crashed.onmessage = crashed.onerror = null;
    crashed.terminate();
    clearInterval(this.watchdog);
    this.silentChecks = 0;
    this.failures++;
    this.send = undefined;
    this.askAgain();
  }

  private askAgain(): void {
    for (const [id, { task }] of this.pending) this.post({ id, task });
  }

  private receive(reply: Reply): void {
    this.silentChecks = 0;
    const listener = this.pending.get(reply.id)?.listener;
    if ("error" in reply || reply.final) {
      this.pending.delete(reply.id);
      this.failures = 0;
    }
    if ("error" in reply) listener?.onError(reply.error);
    else if (reply.final) listener?.onAnswer(reply.answer);
    else listener?.onProgress?.(reply.answer);
  }
}
