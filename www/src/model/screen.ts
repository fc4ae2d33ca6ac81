import type { Puzzle, Setup } from "../generated/engine";
import { WordedError } from "../platform/errors";
import type { Course } from "../text/lesson";
import { notices } from "../text/notices";
import { fieldsOf } from "./link";
import { allPuzzles } from "./puzzles";
import type { RoomRole } from "./room";

export const SHEETS = ["worksheet", "key", "boards"] as const;
export type Sheet = (typeof SHEETS)[number];

export type { Course };

export function courseOf({ variant }: Setup): Course {
  return variant === "wave" ? variant : undefined;
}

/** What a tab shows. Behind any of the others, its game waits untouched. */
export type Screen =
  | { kind: "game" }
  | { kind: "games" }
  | { kind: "progress" }
  /** Its `link` stays in the address until the room has taken it. */
  | { kind: "room"; role: RoomRole; link?: string }
  | { kind: "teachers"; course?: Course; sheet?: Sheet | undefined }
  /** With a `theme`, the next puzzle has that theme too. */
  | { kind: "puzzle"; puzzle: Puzzle; theme?: Puzzle["theme"] | undefined }
  | { kind: "tutorial"; course?: Course; step: number }
  /** A second try at the action with this index in the reviewed game, or what follows from it. */
  | { kind: "retry" | "explanation"; index: number };

/** Whether it belongs to the review, which no address holds. */
export function isAside({ kind }: Screen): boolean {
  return kind === "retry" || kind === "explanation";
}

export function showsBoard({ kind }: Screen): boolean {
  return !["games", "progress", "teachers", "room"].includes(kind);
}

/** The screen that a link names, if it holds no game. An unknown puzzle throws. */
export function screenOf(link: string): Screen | undefined {
  const fields = fieldsOf(link);
  if (fields.has("game")) return undefined;
  if (fields.has("games")) return { kind: "games" };
  if (fields.has("progress")) return { kind: "progress" };
  if (fields.has("room")) return { kind: "room", role: "host", link };
  if (fields.has("join")) return { kind: "room", role: "member", link };
  if (fields.has("joined")) return { kind: "room", role: "member" };
  const courseIn = (key: string) => (fields.get(key) === "wave" ? "wave" : undefined);
  if (fields.has("teachers")) {
    const sheet = SHEETS.find((sheet) => sheet === fields.get("sheet"));
    return { kind: "teachers", course: courseIn("teachers"), sheet };
  }
  if (fields.has("tutorial")) {
    return { kind: "tutorial", course: courseIn("tutorial"), step: stepIn(fields) };
  }
  const id = fields.get("puzzle");
  if (id === null) return undefined;
  const puzzle = allPuzzles().find((each) => each.id === id);
  if (!puzzle) throw new WordedError(() => notices().noSuchPuzzle(id.slice(0, 40)));
  return { kind: "puzzle", puzzle };
}

/** A step of a lesson, which is shown around a game. */
export interface LessonPlace {
  course: Course;
  index: number;
}

/** The step that a link to a game names, if any. */
export function lessonPlaceOf(link: string): LessonPlace | undefined {
  const fields = fieldsOf(link);
  const course = fields.get("lesson") === "wave" ? "wave" : undefined;
  return fields.has("lesson") ? { course, index: stepIn(fields) } : undefined;
}

export function withLesson(fragment: string, { course, index }: LessonPlace): string {
  return `${fragment}&lesson${course ? `=${course}` : ""}&step=${index + 1}`;
}

function stepIn(fields: URLSearchParams): number {
  const index = Math.floor(Number(fields.get("step"))) - 1;
  return Number.isSafeInteger(index) ? Math.max(0, index) : 0;
}

/** Any other screen has the address of its game. */
type Addressed = Exclude<Screen, { kind: "game" } | { index: number }>;

export function hasAddress(screen: Screen): screen is Addressed {
  return screen.kind !== "game" && !isAside(screen);
}

export function screenFragment(screen: Addressed): string {
  if (screen.kind === "puzzle") return `#puzzle=${screen.puzzle.id}`;
  if (screen.kind === "games" || screen.kind === "progress") return `#${screen.kind}`;
  if (screen.kind === "room") return screen.link ?? (screen.role === "host" ? "#room" : "#joined");
  const start = `#${screen.kind}${screen.course ? `=${screen.course}` : ""}`;
  if (screen.kind === "teachers") return screen.sheet ? `${start}&sheet=${screen.sheet}` : start;
  return screen.step > 0 ? `${start}&step=${screen.step + 1}` : start;
}
