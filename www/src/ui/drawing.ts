import { options } from "preact";

/** Draws in a task of its own, so that acting on a press and showing it don't add up to one stall. */
export function drawInOwnTasks(): void {
  const { port1, port2 } = new MessageChannel();
  options.debounceRendering = (draw) => {
    port1.onmessage = () => draw();
    port2.postMessage(null);
  };
}
