import { useMemo } from "preact/hooks";
import { viewOf } from "../../model/line";
import { handoutFragment } from "../../model/link";
import { SHEETS, type Sheet, screenFragment } from "../../model/screen";
import type { Tab } from "../../model/tab";
import type { Session } from "../../modes/session";
import { addressOf } from "../../platform/sharing";
import { LESSON, type LessonStep, LIMITS, LIMITS_MINUTES } from "../../text/lesson";
import { DialogButton } from "../Dialog";
import { PageHead } from "../PageHead";
import { Handout } from "./HandoutForm";
import { Paper, SHEET_NAMES } from "./Paper";
import { Picture } from "./Picture";

export function Teachers({ session, sheet }: { session: Session; sheet: Sheet | undefined }) {
  const { tab } = session;
  if (sheet) return <Paper tab={tab} sheet={sheet} />;
  return (
    <main class="teachers">
      <PageHead
        tab={tab}
        title="For teachers"
        backLabel="Back to the board"
        onBack={() => session.returnToGame()}
      />
      <section class="stack">
        <h2>A lesson in 45 minutes</h2>
        <p>
          For pupils who know tic-tac-toe and no quantum physics. You need a projector, and a phone
          or laptop for each pair. In a bright room, turn on the light theme in the menu.
        </p>
        <div class="button-row sheets">
          {SHEETS.map((sheet) => (
            <button key={sheet} type="button" onClick={() => tab.go({ kind: "teachers", sheet })}>
              {SHEET_NAMES[sheet]}
            </button>
          ))}
        </div>
      </section>
      <ol class="steps">
        {LESSON.map((step) => (
          <Step key={step.title} tab={tab} step={step} />
        ))}
      </ol>
      <section class="stack">
        <div class="card-head">
          <h2>What the game does not model</h2>
          <span>{LIMITS_MINUTES} min</span>
        </div>
        <p>
          The game is a metaphor, and no simulation. Go through these, and ask what a truer model
          would need.
        </p>
        <ul class="limits">
          {LIMITS.map(([name, game, physics]) => (
            <li key={name} class="card stack">
              <h3>{name}</h3>
              <dl>
                <dt>In the game</dt>
                <dd>{game}</dd>
                <dt>In physics</dt>
                <dd>{physics}</dd>
              </dl>
            </li>
          ))}
        </ul>
      </section>
      <p class="credit">Quantum tic-tac-toe was invented by Allan Goff.</p>
    </main>
  );
}

function Step({ tab, step }: { tab: Tab; step: LessonStep }) {
  const view = useMemo(() => viewOf(step.record), [step]);
  const fragment = handoutFragment(view.record, step.panel);
  const forPupils = view.played > 0 ? fragment : screenFragment({ kind: "tutorial", step: 0 });
  const look = tab.profile.settings.value.theme === "light" ? "ink" : "neon";

  function open(): void {
    tab.openHandout(fragment);
    const undo = () => tab.go({ kind: "teachers" });
    tab.notice.value = { text: step.ask, undo, undoLabel: "The lesson" };
  }

  return (
    <li class="card" aria-label={step.title}>
      <div class="card-head">
        <h3>{step.title}</h3>
        <span>{step.minutes} min</span>
      </div>
      <Picture position={view} look={look} title={view.record} />
      <dl>
        <dt>Show</dt>
        <dd>{step.show}</dd>
        <dt>Ask</dt>
        <dd>{step.ask}</dd>
        <dt>Answer</dt>
        <dd>{step.answer}</dd>
      </dl>
      <div class="button-row">
        <button type="button" onClick={open}>
          Open this position
        </button>
        <DialogButton label="QR code">{() => <Handout link={addressOf(forPupils)} />}</DialogButton>
      </div>
    </li>
  );
}
