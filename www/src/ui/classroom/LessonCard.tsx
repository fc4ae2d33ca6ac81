import { handoutFragment, inLanguage } from "../../model/link";
import { type Course, screenFragment } from "../../model/screen";
import type { Tab } from "../../model/tab";
import type { Session } from "../../modes/session";
import { addressOf } from "../../platform/sharing";
import { t } from "../../text/language";
import { type LessonStep, lessonOf } from "../../text/lesson";
import { DialogButton } from "../Dialog";
import { IconButton } from "../IconButton";
import { Handout } from "./HandoutForm";

export function openStep(session: Session, course: Course, index: number): void {
  const step = lessonOf(course).steps[index];
  if (!step) return;
  session.tab.profile.set({ panel: step.panel ?? "lesson" });
  session.tab.openHandout(positionOf(step, course));
  session.lessonStep.value = { course, index };
}

/** A step with no position of its own starts from the empty board. */
export function positionOf({ record }: LessonStep, course: Course): string {
  return record || (course === "wave" ? "wave:" : "");
}

/** Stays beside the board during a step of the lesson. The answer is hidden until it is wanted. */
export function LessonCard({ session }: { session: Session }) {
  const { tab, lessonStep } = session;
  const { course, index = 0 } = lessonStep.value ?? {};
  const { steps } = lessonOf(course);
  const step = steps[index];
  if (!step) return null;
  const toLesson = () => tab.go({ kind: "teachers", course });
  return (
    <section key={index} class="card guide lesson-card" aria-label={step.title}>
      <details>
        <summary>{step.ask}</summary>
        <div class="stack">
          <p class="aside">{step.show}</p>
          <details>
            <summary>{t("Answer")}</summary>
            <p>{step.answer}</p>
          </details>
          <div class="button-row">
            <StepCode tab={tab} course={course} step={step} />
            <button type="button" onClick={toLesson}>
              {t("Back to the lesson")}
            </button>
          </div>
        </div>
      </details>
      <IconButton
        icon="next"
        label={t("Next")}
        onClick={() => (steps[index + 1] ? openStep(session, course, index + 1) : toLesson())}
      />
      <IconButton
        icon="close"
        label={t("Dismiss")}
        onClick={() => (lessonStep.value = undefined)}
      />
    </section>
  );
}

/** Hands out a step's position, or for one that has none, the tutorial. */
export function StepCode({ tab, course, step }: { tab: Tab; course: Course; step: LessonStep }) {
  const { record, panel } = step;
  const fragment = record
    ? handoutFragment(record, panel)
    : screenFragment({ kind: "tutorial", course, step: 0 });
  return (
    <DialogButton label={t("QR code")}>
      {() => <Handout link={addressOf(inLanguage(fragment, tab.language.value))} />}
    </DialogButton>
  );
}
