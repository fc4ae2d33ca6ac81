/** Whether others can open the page's address. They can't open a file on this device. */
export function isHosted(): boolean {
  return location.protocol.startsWith("http");
}

export function addressOf(fragment: string): string {
  return new URL(fragment, location.href).href;
}

/** What to give someone else: a link, or from disk the fragment alone, which they can paste. */
export function shareable(fragment: string): string {
  return isHosted() ? addressOf(fragment) : fragment;
}

export type Delivery = "shared" | "copied" | "cancelled" | "refused";

export async function copy(text: string): Promise<Delivery> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "refused";
  }
}

let sharing: Promise<Delivery> | undefined;

/** Offers the device's share sheet, or copies where there is none. */
export function share(text: string): Promise<Delivery> {
  // A browser refuses a second sheet while one is open, and that must not pass for having none.
  sharing ??= shareOrCopy(text).finally(() => (sharing = undefined));
  return sharing;
}

async function shareOrCopy(text: string): Promise<Delivery> {
  try {
    await navigator.share(isHosted() ? { url: text } : { text });
    return "shared";
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    return cancelled ? "cancelled" : copy(text);
  }
}
