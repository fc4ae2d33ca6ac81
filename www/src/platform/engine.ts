import packedEngine from "embedded:engine";
import initEngine from "../generated/engine";
import { compilePacked } from "./wasm";

/** Makes the engine's classes usable. */
export async function loadEngine(): Promise<void> {
  await initEngine({ module_or_path: await compilePacked(packedEngine) });
}
