import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../board/classes";
import type { LessonPlace } from "../../model/screen";
import type { Session } from "../../modes/session";
import { t } from "../../text/language";
import { IconButton } from "../IconButton";
import { isRevealed, openStep, type Poll, revealed, StepCode, stepAt } from "./lesson-steps";

export interface LessonProps {
  session: Session;
  place: LessonPlace;
  poll: Poll | undefined;
}

/** The top of the projector view: the step's question, large, and the answers on offer. */
export function LessonHead({ session: { tab }, place, poll }: LessonProps) {
  const { title, ask, choices, right, index, of } = stepAt(place);
  const question = useRef<HTMLHeadingElement>(null);
  // On the board the arrow keys would move between squares. From here they step the game.
  useLayoutEffect(() => question.current?.focus(), [place]);
  const isShown = isRevealed(place, poll);
  const leads = !poll?.choose;
  const goTo = (index: number) => openStep(tab, { ...place, index });
  return (
    <header class="lesson-head">
      <div class="lesson-bar">
        <p>
          <span class="step-count">{t("{step} of {steps}", { step: index + 1, steps: of })}</span>{" "}
          {title}
        </p>
        {leads && (
          <>
            {poll?.tally ? (
              <button
                type="button"
                class="quiet"
                title={t("Back to the room")}
                onClick={poll.toRoom}
              >
                {t("Answered: {answered} of {members}", {
                  answered: poll.tally.counts.reduce((sum, count) => sum + count, 0),
                  members: poll.tally.of,
                })}
              </button>
            ) : (
              <StepCode tab={tab} place={place} />
            )}
            <button
              type="button"
              class="reveal"
              aria-disabled={isShown}
              onClick={poll?.advance ?? (() => (revealed.value = place))}
            >
              {poll?.stage === "asking" ? t("Show the votes") : t("Show the answer")}
            </button>
            <IconButton
              icon="previous"
              label={t("Previous step")}
              enabled={index > 0}
              onClick={() => goTo(index - 1)}
            />
            <IconButton
              icon="next"
              label={t("Next")}
              enabled={index < of - 1}
              onClick={() => goTo(index + 1)}
            />
          </>
        )}
        <IconButton
          icon="close"
          label={t("Leave the lesson")}
          onClick={poll?.toRoom ?? (() => tab.navigate(() => (tab.lesson.value = undefined)))}
        />
      </div>
      <h1 ref={question} tabIndex={-1}>
        {ask}
      </h1>
      <ol class="choices" aria-label={t("Answers")}>
        {choices.map((text, at) => (
          <Choice key={text} text={text} at={at} isRight={isShown && at === right} poll={poll} />
        ))}
      </ol>
    </header>
  );
}

interface ChoiceProps {
  text: string;
  at: number;
  isRight: boolean;
  poll: Poll | undefined;
}

function Choice({ text, at, isRight, poll }: ChoiceProps) {
  // Votes that showed as they came would sway the rest.
  const tally = poll?.stage === "asking" ? undefined : poll?.tally;
  const votes = tally && (tally.counts[at] ?? 0);
  const share = (votes ?? 0) / Math.max(1, ...(tally?.counts ?? []));
  const face = (
    <>
      {isRight && (
        <svg viewBox="0 0 24 24" role="img" aria-label={t("Right answer")}>
          <path d="m4 13 5 5L20 6" />
        </svg>
      )}
      <span>{text}</span>
      {votes !== undefined && <b>{votes}</b>}
    </>
  );
  return (
    <li class={classes(isRight && "right")} style={{ "--share": share }}>
      {poll?.choose ? (
        <button type="button" aria-pressed={poll.chosen === at} onClick={() => poll.choose?.(at)}>
          {face}
        </button>
      ) : (
        <div>{face}</div>
      )}
    </li>
  );
}
