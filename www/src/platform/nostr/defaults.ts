import { addScript } from "../parts";

declare global {
  /** Set by `relays.js`. */
  var qtttRelays: unknown;
}

/** The relays that this page's host has chosen for new games. */
export async function defaultRelays(): Promise<string[]> {
  // The single file has nothing beside it, so it holds them in an attribute.
  const inline = document.getElementById("qttt-app")?.dataset.relays;
  if (inline !== undefined) return inline.split(/\s+/).filter(Boolean);
  if (!globalThis.qtttRelays) await addScript("relays.js");
  return Array.isArray(globalThis.qtttRelays) ? globalThis.qtttRelays.map(String) : [];
}
