/** Compiles a module that was gzipped and then put in base64. */
export async function compilePacked(base64: string): Promise<WebAssembly.Module> {
  const text = atob(base64);
  // `Uint8Array.from` would walk the text by code points, which is several times slower.
  const gzipped = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
