import { signal } from "@preact/signals";
import { handoutFragment, inLanguage } from "../../model/link";
import { type LessonPlace, screenFragment } from "../../model/screen";
import type { Tab } from "../../model/tab";
import { addressOf } from "../../platform/sharing";
import { t } from "../../text/language";
import { type LessonStep, lessonOf } from "../../text/lesson";
import { DialogButton } from "../Dialog";
import { Handout } from "./HandoutForm";

/** A step's question, as a room puts it to a class. */
export interface Poll {
  stage: "asking" | "tally" | "answer";
  /** On the host's screen: how many have chosen each answer, and how many are in the room. */
  tally?: { counts: number[]; of: number };
  advance?(): void;
  toRoom?(): void;
  /** On a member's screen. */
  chosen?: number | undefined;
  choose?(index: number): void;
}

/** The step whose answer has been asked for, outside a room. Each opening of a step is a new object. */
export const revealed = signal<LessonPlace | undefined>(undefined);

export function isRevealed(place: LessonPlace, poll: Poll | undefined): boolean {
  return poll ? poll.stage === "answer" : revealed.value === place;
}

/** A link may name a step past the last. */
export function stepAt({ course, index }: LessonPlace): LessonStep & { index: number; of: number } {
  const { steps } = lessonOf(course);
  const at = Math.min(index, steps.length - 1);
  return { ...(steps[at] as LessonStep), index: at, of: steps.length };
}

export function openStep(tab: Tab, place: LessonPlace): void {
  tab.openHandout(stepAt(place).record, { ...place });
}

/** Hands out a step's position without its answer, or for the rules, the tutorial. */
export function StepCode({ tab, place }: { tab: Tab; place: LessonPlace }) {
  const { record, kind } = stepAt(place);
  const fragment =
    kind === "rules"
      ? screenFragment({ kind: "tutorial", course: place.course, step: 0 })
      : handoutFragment(record || "3x3:", kind === "play" ? undefined : "classical");
  return (
    <DialogButton label={t("QR code")}>
      {() => <Handout link={addressOf(inLanguage(fragment, tab.language.value))} />}
    </DialogButton>
  );
}
