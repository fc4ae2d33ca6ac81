// What the first move doesn't need is built as parts, which load when they are wanted. A part is a
// classic script, since a page on disk can load no other. It shares this script's modules.

import { notices } from "../text/notices";
import { WordedError } from "./errors";

/** What a part's script leaves behind. `cargo xtask build` wraps each in this. */
interface Wrapped {
  styles: string;
  run(require: (chunk: string) => unknown, module: { exports: unknown }): void;
}

declare global {
  /** The single file has them all from the start. */
  var qtttParts: Record<string, Wrapped | undefined> | undefined;
  /** The code that parts import, by names that hold its hash. */
  var qtttShared: Record<string, unknown>;
}

const OWN_ADDRESS = globalThis.document?.currentScript?.getAttribute("src") ?? "";
let pageChunks: string | undefined;

export function addScript(address: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.onload = () => resolve();
    script.onerror = () =>
      reject(new WordedError(() => notices().notLoaded(address.replace(/\?.*/, ""))));
    document.head.append(script);
  });
}

/** Adds a script that lies beside this one, from the same release. */
export function addPartScript(name: string): Promise<void> {
  return addScript(addressOf(name));
}

/** Runs a part, and gives its exports. */
export async function runPart(name: string): Promise<unknown> {
  if (!globalThis.qtttParts?.[name]) await addPartScript(name);
  const [part, module] = [globalThis.qtttParts?.[name], { exports: {} }];
  if (!part) throw new WordedError(() => notices().notLoaded(name));
  part.run(sharedChunk, module);
  if (!part.styles) return module.exports;
  // Unlike a style element, this needs nothing of a content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(part.styles);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return module.exports;
}

/** The query keeps the service worker to this page's release, and a cache to this build. */
function addressOf(name: string): string {
  const [path = "", query] = OWN_ADDRESS.split("?");
  // Parts add chunks later, which must not change it.
  pageChunks ??= Object.keys(qtttShared).join();
  return `${path.replace(/[^/]*$/, name)}.js?${query ?? pageChunks}`;
}

function sharedChunk(name: string): unknown {
  if (!qtttShared[name]) throw new WordedError(() => notices().updatedMeanwhile);
  return qtttShared[name];
}
