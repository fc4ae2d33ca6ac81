import packedWasm from "embedded:wasm";
import initEngine from "../generated/engine";

let loading: Promise<WebAssembly.Module> | undefined;

/** Makes the engine's classes usable. Resolves to the compiled module, for a worker to share. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}

async function compile(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await unpack(packedWasm));
  await initEngine({ module_or_path: module });
  return module;
}

/** Decodes base64, then gzip. */
function unpack(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  // `Uint8Array.from` would walk the text by code points, which is several times slower.
  const gzipped = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
