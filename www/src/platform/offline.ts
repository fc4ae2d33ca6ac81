import { isHosted } from "./sharing";

/** Lets a hosted site be installed and played offline. The single file has no `data-site`. */
export function enableOffline(root: HTMLElement): void {
  if (!root.hasAttribute("data-site") || !isHosted()) return;

  // Not in the HTML, because asking for a manifest from disk is an error.
  const manifest = document.createElement("link");
  manifest.rel = "manifest";
  manifest.href = "manifest.webmanifest";
  document.head.append(manifest);

  // Plain HTTP, private windows and denied storage all refuse. The game then needs the network.
  registerServiceWorker().catch(() => {});
}

async function registerServiceWorker(): Promise<void> {
  await navigator.serviceWorker.register("service-worker.js");
}
