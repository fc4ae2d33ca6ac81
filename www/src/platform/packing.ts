import { XzReadableStream } from "xz-decompress";

/** Reads what `cargo xtask` has packed with xz and then in base64. */
export function unpacked(base64: string): Response {
  const text = atob(base64);
  // `Uint8Array.from` would walk the text by code points, several times slower.
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new XzReadableStream(new Blob([packed]).stream()));
}
