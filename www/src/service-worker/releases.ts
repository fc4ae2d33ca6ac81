// A release is the site's files as one build left them. Each release has a cache of its own.

import release from "embedded:release";

declare const self: ServiceWorkerGlobalScope;

export const PAGE = "index.html";
/** A host may edit this, so it has no hash, and is no part of a release. */
export const RELAYS = "relays.js";

/** All sites on an origin share its caches, so ours are named after the folder that we serve. */
const CACHE_PREFIX = `qttt ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + release.id;
const RELAYS_MILLIS = 3000;
const RELEASE_KEY = "release";

export function isReleaseFile(file: string): boolean {
  return Object.hasOwn(release.files, file);
}

/** A file of the release that the query names, or else of this one. */
export function findStored(file: string, query: URLSearchParams): Promise<Response | undefined> {
  const id = (file !== PAGE && query.get(RELEASE_KEY)) || release.id;
  return caches.match(file, { cacheName: CACHE_PREFIX + id, ignoreVary: true });
}

/** Stores nothing unless every file matches its hash, which those of a half-updated host don't. */
export async function storeRelease(): Promise<void> {
  const downloads = await Promise.all(Object.entries(release.files).map(download));
  // A release that comes back after a rollback must count as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(downloads.map(([file, response]) => cache.put(file, response)));
  } catch (error) {
    // Storage is full. The network would fill the gaps in a part, perhaps from another release.
    await caches.delete(CACHE);
    throw error;
  }
  await latestRelays();
}

/** The host's relays as they are now, or without a network as they last were. */
export async function latestRelays(): Promise<Response> {
  const signal = AbortSignal.timeout(RELAYS_MILLIS);
  const response = await fetch(RELAYS, { cache: "no-cache", signal }).catch(() => undefined);
  if (!response || response.status >= 500)
    return (await findStored(RELAYS, new URLSearchParams())) ?? Response.error();
  const copy = response.clone();
  // A full store must not keep the answer from the page.
  if (response.ok)
    await caches
      .open(CACHE)
      .then((cache) => cache.put(RELAYS, copy))
      .catch(() => {});
  return response;
}

/** Keeps the release before this one too, for a page that is still loading from it. */
export async function dropOldReleases(): Promise<void> {
  const oldestFirst = await caches.keys();
  const earlier = oldestFirst.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
}

async function download([file, integrity]: [string, string]): Promise<[string, Response]> {
  const response = await fetch(file, { integrity, cache: "no-cache" });
  const body = file === PAGE ? tiedToRelease(await response.text()) : await response.blob();
  // Some hosts redirect index.html to its folder, and only a copy of that answer may open a page.
  return [file, new Response(body, { headers: response.headers })];
}

/** Makes the page ask for its own release's files, even if an update takes over as it loads. */
function tiedToRelease(html: string): string {
  const tie = (text: string, file: string) =>
    text.replaceAll(`="${file}"`, `="${file}?${RELEASE_KEY}=${release.id}"`);
  return Object.keys(release.files).reduce(tie, html);
}
