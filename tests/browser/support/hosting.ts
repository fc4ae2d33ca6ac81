import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { test as base } from "./game";
import { DIST, Host } from "./server";

/** Both are written by `cargo xtask dist`, which `cargo xtask browser` does first. */
export const SITE = new URL("site/", DIST);
export const SINGLE_FILE = new URL("quantum-tic-tac-toe.html", DIST);

/** Gives a spec a host of its own, which serves `folder`, empty at first, as the base address. */
export const test = base.extend<{ folder: URL; host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  folder: async ({}, use, testInfo) => {
    const folder = pathToFileURL(`${testInfo.outputPath("host")}/`);
    mkdirSync(folder, { recursive: true });
    await use(folder);
  },
  host: async ({ folder }, use) => {
    const host = await Host.serve(folder);
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

/** Blocks the host meanwhile, as the browser may look for an update at any moment. */
export function upload(site: URL, folder: URL): void {
  cpSync(site, folder, { recursive: true });
}

/** Uploads dist/site as a release whose HTML, styles and script each carry `name`. */
export function uploadRelease(name: string, folder: URL): void {
  const hash = (text: string) => createHash("sha256").update(text).digest("base64");
  upload(SITE, folder);
  const workerFile = new URL("service-worker.js", folder);
  let worker = readFileSync(workerFile, "utf8").replace(/\b[\da-f]{16}\b/, name);
  for (const [file, label] of Object.entries({
    "index.html": `<template id="release">${name}</template>`,
    "bundle/qttt.css": `:root { --release: ${name} }`,
    "bundle/page.js": `window.release = "${name}";`,
  })) {
    const text = readFileSync(new URL(file, folder), "utf8");
    writeFileSync(new URL(file, folder), text + label);
    worker = worker.replace(hash(text), hash(text + label));
  }
  writeFileSync(workerFile, worker);
}

/** The names that the page's HTML, styles and script carry, each once. */
export function releasesInUse(page: Page): Promise<string[]> {
  return page.evaluate(() => [
    ...new Set([
      document.getElementById("release").innerHTML,
      getComputedStyle(document.documentElement).getPropertyValue("--release"),
      window.release,
    ]),
  ]);
}

/** Waits for the first visit's service worker to have stored the site. */
export async function stored(page: Page): Promise<void> {
  await page.evaluate(() => navigator.serviceWorker.ready);
}

/** Looks for an update, as a browser does soon after a visit. Tells how its worker ends up. */
export function checkForUpdate(page: Page): Promise<"activated" | "redundant"> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });
}
