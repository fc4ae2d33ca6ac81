// A tab's activities, with a clock that a test moves and a search that answers only when told to.
// The searches are the real ones.

import { mock } from "node:test";
import { test as base } from "@playwright/test";
import { boardEvents, situationOf } from "../../../www/src/modes/activity";
import { Session } from "../../../www/src/modes/session";
import { startJob } from "../../../www/src/platform/worker/protocol";
import { statusOf } from "../../../www/src/text/status";
import { type Page, watchNewDevices } from "./device";

export class HeldThinker {
  readonly pending = new Set<{ record; question; listener }>();

  ask(record, question, listener) {
    const request = { record, question, listener };
    this.pending.add(request);
    return () => void this.pending.delete(request);
  }

  /** The kinds of question that wait for an answer. */
  get asked() {
    return [...this.pending].map(({ question }) => question.kind);
  }

  answerAll() {
    for (const request of this.pending) {
      this.pending.delete(request);
      // The clock stands still, so each search runs to its end. On 3x3 they all have one.
      const job = startJob({ ...request, millis: 1000 });
      while (!job.work(1000));
      const answer = job.answer();
      job.free();
      request.listener.onAnswer(answer);
    }
  }

  failAll(message) {
    for (const request of [...this.pending]) {
      this.pending.delete(request);
      request.listener.onError(message);
    }
  }
}

/** Someone in front of a tab. */
export class Player {
  readonly thinker = new HeldThinker();
  readonly session: Session;

  constructor(readonly page: Page) {
    this.session = new Session(this.thinker, page.tab);
  }

  /** Presses the squares of each move. A collapse takes two presses: to look, and to confirm. */
  press(actions) {
    for (const action of actions.split(" ")) {
      const events = boardEvents(this.activity);
      const { loop } = this.activity.board.view.value;
      const half = loop && { mark: loop.closing, square: Number(action.slice(1)) };
      if (action.startsWith("@")) for (const _ of [1, 2]) events.onSquare(half.square, half);
      else for (const square of action.split("-")) events.onSquare(Number(square));
    }
    return this;
  }

  /** Presses one half of a spooky mark, such as "X5" in square 1. */
  tap(name, square) {
    const mark = { player: name[0], subscript: Number(name.slice(1)) };
    boardEvents(this.activity).onSquare(square, { mark, square });
    return this;
  }

  get status() {
    return statusOf(situationOf(this.activity)).detail;
  }
  get activity() {
    return this.session.activity.value;
  }
  /** The actions on the board, without the setup. */
  get board() {
    return this.activity.board.view.value.record.replace(/.*: ?/, "");
  }
}

export const test = base.extend({
  /** Lets time pass, in which these players' searches answer and their tabs hear of each other. */
  wait: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      let now = performance.now();
      const settle = watchNewDevices();
      globalThis.matchMedia = () => ({ matches: false });
      mock.timers.enable({ apis: ["setTimeout"] });
      mock.method(performance, "now", () => now);
      await use(async (millis, ...players: Player[]) => {
        for (let passed = 0; passed < millis; passed += 50) {
          for (const { page, thinker } of players) {
            await page.settled();
            thinker.answerAll();
            await page.settled();
          }
          now += 50;
          mock.timers.tick(50);
        }
        for (const { page } of players) await page.settled();
      });
      // Node clears a mock timer by its place in the queue. So a request that outlived this test would
      // clear some timer of the next.
      await settle();
      mock.timers.reset();
      mock.restoreAll();
    },
    { auto: true },
  ],
});
