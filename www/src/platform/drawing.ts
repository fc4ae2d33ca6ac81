import { options } from "preact";

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Runs a task once every change made so far is in the page. */
export function afterDrawing(task: () => void): void {
  // Unlike a timer, a message is neither delayed when nested nor throttled in a hidden tab.
  channel ??= new MessageChannel();
  channel.port1.onmessage = () => waiting.shift()?.();
  waiting.push(task);
  channel.port2.postMessage(null);
}

/** Draws in a task of its own, so that acting on a press and showing it don't add up to one stall. */
export function drawInOwnTasks(): void {
  options.debounceRendering = afterDrawing;
  // A busy browser serves input first, but a key needs the controls that the last one brought.
  const catchUp = () => {
    while (waiting.length > 0) waiting.shift()?.();
  };
  for (const type of ["keydown", "keyup"]) addEventListener(type, catchUp, { capture: true });
}
