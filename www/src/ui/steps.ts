import { t } from "../text/language";

/** The buttons that step through a game: an icon, a label, how far each goes, and its key. */
export const stepButtons = () =>
  [
    ["first", t("To the start"), -Infinity, "Home"],
    ["previous", t("Step back"), -1, "ArrowLeft"],
    ["next", t("Step forward"), 1, "ArrowRight"],
    ["last", t("To the end"), Infinity, "End"],
  ] as const;

export function stepOfKey(key: string): number | undefined {
  return stepButtons().find((step) => step[3] === key)?.[2];
}
