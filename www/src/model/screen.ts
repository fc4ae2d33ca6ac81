import type { Puzzle } from "../generated/engine";
import { notices } from "../text/notices";
import { fieldsOf } from "./link";
import { allPuzzles } from "./puzzles";

export const SHEETS = ["worksheet", "key", "boards"] as const;
export type Sheet = (typeof SHEETS)[number];

/** What a tab shows. Behind any of the others, its game waits untouched. */
export type Screen =
  | { kind: "game" }
  | { kind: "games" }
  | { kind: "teachers"; sheet?: Sheet | undefined }
  | { kind: "puzzle"; puzzle: Puzzle }
  | { kind: "tutorial"; step: number };

export function showsBoard({ kind }: Screen): boolean {
  return kind !== "games" && kind !== "teachers";
}

/** The screen that a link names, if it holds no game. An unknown puzzle throws. */
export function screenOf(link: string): Screen | undefined {
  const fields = fieldsOf(link);
  if (fields.has("game")) return undefined;
  if (fields.has("games")) return { kind: "games" };
  if (fields.has("teachers")) {
    return { kind: "teachers", sheet: SHEETS.find((sheet) => sheet === fields.get("sheet")) };
  }
  if (fields.has("tutorial")) {
    return { kind: "tutorial", step: Math.max(0, Math.floor(Number(fields.get("step"))) - 1) || 0 };
  }
  const id = fields.get("puzzle");
  if (id === null) return undefined;
  const puzzle = allPuzzles().find((each) => each.id === id);
  if (!puzzle) throw new Error(notices().noSuchPuzzle(id.slice(0, 40)));
  return { kind: "puzzle", puzzle };
}

export function screenFragment(screen: Exclude<Screen, { kind: "game" }>): string {
  if (screen.kind === "puzzle") return `#puzzle=${screen.puzzle.id}`;
  if (screen.kind === "games") return "#games";
  if (screen.kind === "teachers") return `#teachers${screen.sheet ? `&sheet=${screen.sheet}` : ""}`;
  return screen.step > 0 ? `#tutorial&step=${screen.step + 1}` : "#tutorial";
}
