/** The buttons that step through a game: an icon, a label, how far each goes, and its key. */
export const STEPS = [
  ["first", "To the start", -Infinity, "Home"],
  ["previous", "Step back", -1, "ArrowLeft"],
  ["next", "Step forward", 1, "ArrowRight"],
  ["last", "To the end", Infinity, "End"],
] as const;

export function stepOfKey(key: string): number | undefined {
  return STEPS.find((step) => step[3] === key)?.[2];
}
