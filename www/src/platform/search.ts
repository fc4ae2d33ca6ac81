// The search is the larger half of the engine, and the first move doesn't need it. So the page takes
// it from `bundle/qttt.js`, the library that other pages use too.

import initSearch from "../generated/library";
import type * as Library from "../library";
import { addPartScript } from "./parts";

declare global {
  /** The single file has the whole library from the start. */
  var qttt: Partial<typeof Library> | undefined;
}

let loading: Promise<typeof Library> | undefined;

/** If it fails, it may be asked for again. */
function loadLibrary(): Promise<typeof Library> {
  const script = async () => {
    if (!globalThis.qttt?.compile) await addPartScript("qttt");
    return globalThis.qttt as typeof Library;
  };
  loading ??= script().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Makes jobs usable on this thread. Resolves to the compiled module, for a worker to share. */
export async function loadSearch(): Promise<WebAssembly.Module> {
  const module = await (await loadLibrary()).compile();
  await initSearch({ module_or_path: module });
  return module;
}

/** Lets the browser's console use `qttt.load()` even before the library has arrived. */
export function offerLibrary(): void {
  globalThis.qttt ??= { load: async () => (await loadLibrary()).load() };
}
