import type { Job } from "../../generated/library";
import { type Reply, type Request, startJob } from "./protocol";

/** Short enough to share the main thread, and for a worker to hear a cancellation at once. */
const SLICE_MILLIS = 12;
const PROGRESS_MILLIS = 200;

/** Runs jobs in turn, a slice at a time. It works alike in a worker and on the main thread. */
export class Runner {
  private readonly jobs = new Map<number, { job: Job; reportedAt: number }>();
  // Unlike a timer, a message is neither delayed when nested nor throttled in a hidden tab.
  private readonly wakeUp = new MessageChannel();
  private awake = false;

  constructor(private readonly reply: (reply: Reply) => void) {
    this.wakeUp.port1.onmessage = () => {
      this.awake = false;
      this.runSlice();
      this.schedule();
    };
  }

  handle(request: Request): void {
    if ("cancel" in request) {
      this.drop(request.id);
      return;
    }
    try {
      this.jobs.set(request.id, { job: startJob(request.task), reportedAt: performance.now() });
      this.schedule();
    } catch (error) {
      this.reply({ id: request.id, error: String(error) });
    }
  }

  private schedule(): void {
    if (this.awake || this.jobs.size === 0) return;
    this.awake = true;
    this.wakeUp.port2.postMessage(null);
  }

  private runSlice(): void {
    const [next] = this.jobs;
    if (!next) return;
    const [id, running] = next;
    // Moving the job to the back of the map gives every job its turn.
    this.jobs.delete(id);
    this.jobs.set(id, running);
    const final = running.job.work(SLICE_MILLIS);
    if (!final && performance.now() - running.reportedAt < PROGRESS_MILLIS) return;
    running.reportedAt = performance.now();
    const answer = running.job.answer();
    if (final) this.drop(id);
    this.reply({ id, answer, final });
  }

  private drop(id: number): void {
    this.jobs.get(id)?.job.free();
    this.jobs.delete(id);
  }
}
