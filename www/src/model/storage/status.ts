import { computed, signal } from "@preact/signals";
import type { Database } from "./database";

/** A request that takes longer is worth telling the person about. */
const SLOW_MILLIS = 1000;
/** Safari has been known never to answer, so a read that hears nothing for this long has failed. */
const PATIENCE_MILLIS = 20_000;

/** Runs each request to the games' database, and records whether storage is slow or failing. */
export class StorageStatus {
  readonly readFailed = signal(false);
  readonly writeFailed = signal(false);
  private readonly slowRequests = signal(0);
  readonly slow = computed(() => this.slowRequests.value > 0);
  private database: Promise<Database> | undefined;

  constructor(private readonly open: () => Promise<Database>) {}

  /** Opens the database if need be, and runs a request for as long as it takes. */
  async run<T>(request: (database: Database) => Promise<T>): Promise<T> {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.slowRequests.value++;
    }, SLOW_MILLIS);
    try {
      this.database ??= this.open();
      return await request(await this.database);
    } catch (error) {
      // The browser may have closed the connection, so the next request opens another.
      this.database = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      if (isSlow) this.slowRequests.value--;
    }
  }

  /** The same for a read, which is given up if it makes no progress for a long time. */
  async read<T>(request: (database: Database, noteProgress: () => void) => Promise<T>): Promise<T> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise<T>((resolve, reject) => {
        const noteProgress = () => {
          clearTimeout(timer);
          timer = setTimeout(() => reject(new Error("storage does not answer")), PATIENCE_MILLIS);
        };
        noteProgress();
        this.run((database) => request(database, noteProgress)).then(resolve, reject);
      });
    } catch (error) {
      this.readFailed.value = true;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
