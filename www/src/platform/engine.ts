import packedWasm from "embedded:wasm";
import { XzReadableStream } from "xz-decompress";
import initEngine from "../generated/engine";

let loading: Promise<WebAssembly.Module> | undefined;

/** Makes the engine's classes usable. Resolves to the compiled module, for a worker to share. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(packedWasm);
  // `Uint8Array.from` would walk the text by code points, several times slower.
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const bytes = new Response(new XzReadableStream(new Blob([packed]).stream()));
  const module = await WebAssembly.compile(await bytes.arrayBuffer());
  await initEngine({ module_or_path: module });
  return module;
}
