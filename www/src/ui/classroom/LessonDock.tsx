import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../../modes/session";
import { t } from "../../text/language";
import { lessonOf } from "../../text/lesson";
import { GameCards } from "../GameCards";
import { Notices } from "../Notices";
import { Outcomes } from "../Outcomes";
import { From, STUDY, WAVE } from "../Part";
import { WaveChoice } from "../WaveChoice";
import type { LessonProps } from "./LessonHead";
import { isRevealed, stepAt } from "./lesson-steps";

/** The sidebar of the projector view. It holds only what the step asks the class to look at. */
export function LessonDock(props: LessonProps & { children: ComponentChildren }) {
  const { session, place, poll, children } = props;
  const { tab, play } = session;
  const { kind, show, answer } = stepAt(place);
  const isShown = isRevealed(place, poll);
  const body = useRef<HTMLElement>(null);
  useEffect(() => body.current?.scrollTo(0, 0), [place, isShown]);
  return (
    <div class="dock lesson-dock">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={body} class="dock-body stack" aria-label={t("Beside the board")} tabIndex={0}>
        <Notices tab={tab} />
        <p class={isShown ? "card guide lesson-answer" : "aside"} aria-live="polite">
          {isShown ? answer : show}
        </p>
        {kind === "rules" && (
          <button type="button" class="primary" onClick={() => session.startTutorial(place.course)}>
            {t("Tutorial")}
          </button>
        )}
        <WaveChoice activity={play} />
        {children}
        {kind === "measure" && <Measuring session={session} />}
        <Outcomes activity={play} />
        {kind === "games" && (
          <From part={STUDY}>
            {({ ClassicalGames }) => (
              <ClassicalGames board={play.board} profile={tab.profile} gamesOnly />
            )}
          </From>
        )}
        {kind === "play" && <GameCards session={session} />}
        {kind === "closing" &&
          isShown &&
          lessonOf(place.course).limits.map(([name, game, physics]) => (
            <details key={name} name="limit" class="card limit">
              <summary>{name}</summary>
              <Contrast game={game} physics={physics} />
            </details>
          ))}
      </section>
    </div>
  );
}

function Measuring({ session }: { session: Session }) {
  const { board } = session.play;
  if (!board.view.value.wave)
    return (
      <From part={STUDY}>
        {({ Odds }) => <Odds key={board.view.value.record} board={board} showOdds />}
      </From>
    );
  return (
    <From part={WAVE}>
      {({ Boards, Experiment }) => (
        <>
          <Experiment board={board} />
          <Boards board={board} />
        </>
      )}
    </From>
  );
}

/** How the game treats something, and how physics does. */
export function Contrast({ game, physics }: { game: string; physics: string }) {
  return (
    <dl class="contrast">
      <dt>{t("In the game")}</dt>
      <dd>{game}</dd>
      <dt>{t("In physics")}</dt>
      <dd>{physics}</dd>
    </dl>
  );
}
