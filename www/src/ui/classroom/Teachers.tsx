import { useMemo } from "preact/hooks";
import { viewOf } from "../../model/path";
import { SHEETS, type Sheet } from "../../model/screen";
import type { Session } from "../../modes/session";
import { t } from "../../text/language";
import { type LessonStep, LIMITS_MINUTES, lessonSteps, modelLimits } from "../../text/lesson";
import { PageHead } from "../PageHead";
import { ThemeSwitch } from "../ThemeSwitch";
import { openStep, StepCode } from "./LessonCard";
import { Paper, sheetNames } from "./Paper";
import { Picture } from "./Picture";

export function Teachers({ session, sheet }: { session: Session; sheet: Sheet | undefined }) {
  const { tab } = session;
  if (sheet) return <Paper tab={tab} sheet={sheet} />;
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
        <p>
          {t(
            "For pupils who know tic-tac-toe and no quantum physics. You need a projector, and a phone or laptop for each pair.",
          )}
        </p>
        <div class="button-row sheets">
          {SHEETS.map((sheet) => (
            <button key={sheet} type="button" onClick={() => tab.go({ kind: "teachers", sheet })}>
              {sheetNames()[sheet]}
            </button>
          ))}
          <ThemeSwitch profile={tab.profile} />
        </div>
      </section>
      <ol class="steps">
        {lessonSteps().map((step, index) => (
          <Step key={step.title} session={session} step={step} index={index} />
        ))}
      </ol>
      <section class="stack">
        <div class="card-head">
          <h2>{t("What the game does not model")}</h2>
          <span>{t("{minutes} min", { minutes: LIMITS_MINUTES })}</span>
        </div>
        <p>
          {t(
            "The game is a metaphor, not a simulation. Go through these, and ask what a truer model would need.",
          )}
        </p>
        <ul class="limits">
          {modelLimits().map(([name, game, physics]) => (
            <li key={name} class="card stack">
              <h3>{name}</h3>
              <dl>
                <dt>{t("In the game")}</dt>
                <dd>{game}</dd>
                <dt>{t("In physics")}</dt>
                <dd>{physics}</dd>
              </dl>
            </li>
          ))}
        </ul>
      </section>
      <p class="credit">{t("Quantum tic-tac-toe was invented by Allan Goff.")}</p>
    </main>
  );
}

function Step({ session, step, index }: { session: Session; step: LessonStep; index: number }) {
  const view = useMemo(() => viewOf(step.record), [step.record]);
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
        <dd>{step.ask}</dd>
        <dt>{t("Answer")}</dt>
        <dd>{step.answer}</dd>
      </dl>
      <div class="button-row">
        <button type="button" onClick={() => openStep(session, index)}>
          {t("Open this position")}
        </button>
        <StepCode tab={session.tab} step={step} />
      </div>
    </li>
  );
}
