// The board alone, for a frame in someone else's page. It has no tab, and so no storage or history.

import { signal } from "@preact/signals";
import { render } from "preact";
import { BoardFrame } from "../../board/BoardFrame";
import { classes } from "../../board/classes";
import { catchLostFocus, usingPointer } from "../../board/focus";
import { fieldsOf, gameFragment, inLanguage, languageOf, readLink } from "../../model/link";
import { screenFragment, screenOf } from "../../model/screen";
import { boardEvents } from "../../modes/activity";
import { PuzzleAttempt } from "../../modes/puzzle";
import { Replay } from "../../modes/replay";
import { messageOf } from "../../platform/errors";
import type { Thinker } from "../../platform/worker/thinker";
import { t } from "../../text/language";
import { notices } from "../../text/notices";
import { landingTitle } from "../../text/turns";
import { Announcer } from "../Announcer";
import { guardInput } from "../guard";
import { ICONS, IconButton } from "../IconButton";
import { ShowMe } from "../ShowMe";
import { StatusLine } from "../StatusLine";
import { stepButtons, stepOfKey } from "../steps";
import { applyTheme } from "../theme";
import { WaveChoice } from "../WaveChoice";

export function start(root: HTMLElement, thinker: Thinker, fragment: string): void {
  if (fieldsOf(fragment).get("theme") === "light") applyTheme("light");
  root.replaceChildren();
  try {
    const { activity, link } = open(fragment, thinker);
    guardInput(signal(activity), () => "");
    catchLostFocus(root);
    render(
      <Embed
        activity={activity}
        withOdds={fieldsOf(fragment).has("odds")}
        link={inLanguage(link, languageOf(fragment))}
      />,
      root,
    );
  } catch (error) {
    render(
      <main>
        <p class="problem" role="alert">
          {notices().badLink(messageOf(error))}
        </p>
      </main>,
      root,
    );
  }
}

interface Props {
  activity: Replay | PuzzleAttempt;
  /** Leads to the same in the whole page. */
  link: string;
}

function open(fragment: string, thinker: Thinker): Props {
  const screen = screenOf(fragment);
  if (screen?.kind === "puzzle") {
    const attempt = new PuzzleAttempt(thinker, screen.puzzle);
    addEventListener("keydown", ({ key }) => key === "Escape" && attempt.board.cancel());
    return { activity: attempt, link: screenFragment(screen) };
  }
  const { path } = readLink(fragment);
  const replay = new Replay(path);
  addEventListener("pointerdown", () => (usingPointer.value = true));
  addEventListener("keydown", (event) => {
    const step = stepOfKey(event.key);
    if (!step || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    replay.step(step);
  });
  return { activity: replay, link: gameFragment(path) };
}

function Embed({ activity, link, withOdds }: Props & { withOdds: boolean }) {
  const isReplay = activity instanceof Replay;
  return (
    <main class="embed">
      <h1 class="visually-hidden">{t("Quantum Tic-Tac-Toe")}</h1>
      <StatusLine activity={activity} />
      <BoardFrame
        state={activity.board.toDraw(activity.personToAct.value, withOdds)}
        events={boardEvents(activity)}
      />
      <Announcer activity={activity} total={isReplay ? activity.length : 0} />
      <div class="embed-bar">
        {isReplay ? <Arrows replay={activity} /> : <PuzzleBar attempt={activity} />}
        <a
          class="icon-button"
          href={link}
          target="_blank"
          rel="noopener"
          title={t("Open in the full game")}
        >
          <span class="visually-hidden">{t("Open in the full game")}</span>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={ICONS.open} />
          </svg>
        </a>
      </div>
    </main>
  );
}

function Arrows({ replay }: { replay: Replay }) {
  const { played } = replay.board.view.value;
  return (
    <>
      {stepButtons().map(([icon, label, by]) => (
        <IconButton
          key={icon}
          icon={icon}
          repeats
          label={label}
          enabled={by < 0 ? played > 0 : played < replay.length}
          onClick={() => replay.step(by)}
        />
      ))}
      <p>
        {played} / {replay.length}
      </p>
    </>
  );
}

function PuzzleBar({ attempt }: { attempt: PuzzleAttempt }) {
  const { board, judge, problem, slipped, solved } = attempt;
  const { loop } = board.view.value;
  if (slipped.value || problem.value || solved.value) {
    return (
      <>
        {slipped.value && <ShowMe judge={judge} />}
        <button
          type="button"
          class={classes(!solved.value && "primary")}
          onClick={() => (solved.value ? attempt.restart() : attempt.tryAgain())}
        >
          {t("Try again")}
        </button>
      </>
    );
  }
  if (board.view.value.wave && board.picked.value) return <WaveChoice activity={attempt} />;
  if (!loop || !attempt.personToAct.value) return <p>{attempt.introduction.value}</p>;
  return (
    <>
      {loop.outcomes.map(({ action, square }) => (
        <button
          key={action}
          type="button"
          data-outcome={action}
          onPointerEnter={() => board.showPreview(action)}
          onFocus={() => board.showPreview(action)}
          onClick={() => attempt.act(action)}
        >
          {landingTitle(loop.closing, square)}
        </button>
      ))}
    </>
  );
}
