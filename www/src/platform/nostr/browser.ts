import { isHosted } from "../sharing";
import type { Environment } from "./environment";
import { obstacleTo } from "./obstacles";

export const browserEnvironment: Environment = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(millis, task) {
    const timer = setTimeout(task, millis);
    return () => clearTimeout(timer);
  },
  random: Math.random,
  open: (url) => new WebSocket(url),
  obstacle: (url) => obstacleTo(new URL(url), location, navigator.onLine),
  async hostTime() {
    if (!isHosted()) return undefined;
    const response = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(
      () => undefined,
    );
    return Date.parse(response?.headers.get("Date") ?? "") || undefined;
  },
};
