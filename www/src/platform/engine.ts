import packedWasm from "embedded:wasm";
import initEngine from "../generated/engine";
import { unpacked } from "./packing";

let loading: Promise<WebAssembly.Module> | undefined;

/** Makes the engine's classes usable. Resolves to the compiled module, for a worker to share. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}

async function compile(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await unpacked(packedWasm).arrayBuffer());
  await initEngine({ module_or_path: module });
  return module;
}
