import { useMemo } from "preact/hooks";
import { viewOf } from "../../model/path";
import { type Course, SHEETS, type Sheet } from "../../model/screen";
import type { Session } from "../../modes/session";
import { rulesName } from "../../text/games";
import { t } from "../../text/language";
import { type LessonStep, lessonOf } from "../../text/lesson";
import { PageHead } from "../PageHead";
import { RoomButton } from "../RoomEntry";
import { Segmented } from "../Segmented";
import { ThemeSwitch } from "../ThemeSwitch";
import { Contrast } from "./LessonDock";
import { openStep, StepCode } from "./lesson-steps";
import { Paper, sheetNames } from "./Paper";
import { Picture } from "./Picture";

const courses = () =>
  [
    [undefined, t("Goff's game")],
    ["wave", rulesName({ variant: "wave", chance: true })],
  ] as const;

interface Props {
  session: Session;
  course: Course;
}

export function Teachers({ session, course, sheet }: Props & { sheet: Sheet | undefined }) {
  const { tab } = session;
  if (sheet) return <Paper tab={tab} course={course} sheet={sheet} />;
  const lesson = lessonOf(course);
  const sheets = SHEETS.filter((it) => it !== "boards" || course !== "wave");
  return (
    <main class="teachers">
      <PageHead
        tab={tab}
        title={t("For teachers")}
        backLabel={t("Back to the board")}
        onBack={() => session.returnToGame()}
      />
      <section class="stack">
        <h2>{t("A lesson in 45 minutes")}</h2>
        <div class="sheets">
          <Segmented
            label={t("Lesson|a teacher's lesson of 45 minutes")}
            options={courses()}
            value={course}
            onChange={(course) => tab.show({ kind: "teachers", course })}
          />
        </div>
        <p>{lesson.audience}</p>
        <div class="button-row sheets">
          <button type="button" class="primary" onClick={() => openStep(tab, { course, index: 0 })}>
            {t("Start the lesson")}
          </button>
          <RoomButton tab={tab} />
          {sheets.map((sheet) => (
            <button
              key={sheet}
              type="button"
              onClick={() => tab.go({ kind: "teachers", course, sheet })}
            >
              {sheetNames()[sheet]}
            </button>
          ))}
          <ThemeSwitch profile={tab.profile} />
        </div>
      </section>
      <ol class="steps">
        {lesson.steps.map((step, index) => (
          <Step key={step.title} session={session} course={course} step={step} index={index} />
        ))}
      </ol>
      <section class="stack">
        <h2>{t("What the game does not model")}</h2>
        <ul class="limits">
          {lesson.limits.map(([name, game, physics]) => (
            <li key={name} class="card stack">
              <h3>{name}</h3>
              <Contrast game={game} physics={physics} />
            </li>
          ))}
        </ul>
      </section>
      <p class="credit">{lesson.credit}</p>
    </main>
  );
}

function Step({ session, course, step, index }: Props & { step: LessonStep; index: number }) {
  const { record } = step;
  const view = useMemo(() => viewOf(record), [record]);
  const look = session.tab.profile.settings.value.theme === "light" ? "ink" : "neon";
  return (
    <li class="card" aria-label={step.title}>
      <div class="card-head">
        <h3>{step.title}</h3>
        <span>{t("{minutes} min", { minutes: step.minutes })}</span>
      </div>
      <div class="on-screen">
        <Picture position={view} look={look} title={view.record} />
      </div>
      <div class="on-paper">
        <Picture position={view} look="ink" title={view.record} />
      </div>
      <dl>
        <dt>{t("Show|what the teacher shows")}</dt>
        <dd>{step.show}</dd>
        <dt>{t("Ask|what the teacher asks")}</dt>
        <dd>
          {step.ask} <span class="aside">{step.choices.join(" / ")}</span>
        </dd>
        <dt>{t("Answer")}</dt>
        <dd>{step.answer}</dd>
      </dl>
      <div class="button-row">
        <button type="button" onClick={() => openStep(session.tab, { course, index })}>
          {t("Open this position")}
        </button>
        <StepCode tab={session.tab} place={{ course, index }} />
      </div>
    </li>
  );
}
