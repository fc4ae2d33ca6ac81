import packedLibrary from "embedded:library";
import { compilePacked } from "./wasm";

let compiling: Promise<WebAssembly.Module> | undefined;

/** The library's WebAssembly module. It is compiled once. */
export function compile(): Promise<WebAssembly.Module> {
  compiling ??= compilePacked(packedLibrary);
  return compiling;
}
