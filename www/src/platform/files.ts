/** The start of a file as text. Windows saves UTF-16 too, and says so in the first two bytes. */
export async function textOf(file: File, mostBytes: number): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  const encodings: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(encodings[bytes.slice(0, 2).join()]).decode(bytes);
}

/** Safari needs the address to outlive the click. */
const DOWNLOAD_MILLIS = 60_000;

export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLIS);
}
