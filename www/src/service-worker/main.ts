// Answers the page's requests from a stored release, so that the game opens with no network.

import {
  dropOldReleases,
  findStored,
  isReleaseFile,
  latestRelays,
  PAGE,
  RELAYS,
  storeRelease,
} from "./releases";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event) => {
  // Waiting for every tab to close would keep a reload from ever bringing the update.
  event.waitUntil(storeRelease().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));

self.addEventListener("fetch", (event) => {
  const { scope } = self.registration;
  const { origin, pathname, searchParams } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const file = address.slice(scope.length) || PAGE;
  if (file === RELAYS) event.respondWith(latestRelays());
  if (isReleaseFile(file)) event.respondWith(answer(event, file, searchParams));
});

async function answer(event: FetchEvent, file: string, query: URLSearchParams): Promise<Response> {
  const stored = await findStored(file, query).catch(() => undefined);
  if (stored) return stored;
  // Any other site on this origin can empty the cache. If this fails, the next visit tries again.
  if (file === PAGE) event.waitUntil(storeRelease().catch(() => {}));
  return fetch(event.request);
}
