// A browser never tells a page why a socket failed, but the two addresses often do.

import type { Obstacle } from "../transport";

type Address = Pick<URL, "protocol" | "hostname">;

const LOOPBACK = /^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1\]$/;
const LOCAL_NETWORK =
  /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[f[cd]|^\[fe[89ab]|\.(local|lan|internal)$|^[^.[]+$/;

export function obstacleTo(relay: Address, page: Address, isOnline: boolean): Obstacle {
  const isLoopback = LOOPBACK.test(relay.hostname);
  if (page.protocol === "https:" && relay.protocol === "ws:" && !isLoopback) return "insecure";
  if (!isOnline && !isLoopback) return "offline";
  // Chromium keeps a public page from local addresses until the person allows it.
  const isPublicPage = page.protocol.startsWith("http") && !isLocal(page);
  return isPublicPage && isLocal(relay) ? "local" : "unreachable";
}

function isLocal({ hostname }: Address): boolean {
  return LOOPBACK.test(hostname) || LOCAL_NETWORK.test(hostname);
}
