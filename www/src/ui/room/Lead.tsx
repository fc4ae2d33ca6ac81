import { dayAt, puzzleOfTheDay } from "../../model/puzzles";
import type { Course } from "../../model/screen";
import { boardName, rulesName } from "../../text/games";
import { t } from "../../text/language";
import { openStep } from "../classroom/lesson-steps";
import { DialogButton } from "../Dialog";
import { ArenaForm } from "./ArenaForm";
import type { HostProps } from "./HostScreen";
import { activityOn, send } from "./leading";
import { pollOf } from "./room-page";

/** What the host can do with the class. */
export function Lead({ session, host, onResults }: HostProps & { onResults(arena: number): void }) {
  const { tab } = session;
  const { activity, arenas } = host.state.value;
  const openAndSend = (open: () => void) => () => {
    open();
    if (!pollOf(session)) send(tab, host, activityOn(session));
  };
  const lesson = (course: Course) => {
    const index = activity.kind === "step" && activity.course === course ? activity.index : 0;
    return openAndSend(() => openStep(tab, { course, index }));
  };
  const puzzle = () => tab.go({ kind: "puzzle", puzzle: puzzleOfTheDay(dayAt(tab.profile.now())) });
  const toBoard = () =>
    tab.navigate(() => {
      tab.show({ kind: "game" });
      tab.lesson.value = undefined;
    });
  return (
    <section class="lead" aria-label={t("Lead the class")}>
      <div class="card stack">
        <h2>{t("Send to every screen")}</h2>
        <div class="button-row">
          <button type="button" onClick={lesson(undefined)}>
            {t("Lesson|a teacher's lesson of 45 minutes")}
          </button>
          <button type="button" onClick={lesson("wave")}>
            {t("Lesson|a teacher's lesson of 45 minutes")} ·{" "}
            {rulesName({ variant: "wave", chance: true })}
          </button>
          <button type="button" onClick={openAndSend(() => session.startTutorial(undefined))}>
            {t("Tutorial")}
          </button>
          <button type="button" onClick={openAndSend(puzzle)}>
            {t("Today's puzzle")}
          </button>
          <button type="button" onClick={toBoard}>
            {t("Set up a position")}
          </button>
        </div>
      </div>
      <div class="card stack">
        <h2>{t("Arena")}</h2>
        <p class="aside">{t("Everyone plays, and gets a new opponent as soon as a game ends.")}</p>
        <div class="button-row">
          <DialogButton label={t("Set up an arena")}>
            {(close) => <ArenaForm host={host} close={close} />}
          </DialogButton>
          {arenas.map(({ rules }, index) => (
            <button key={index} type="button" class="quiet" onClick={() => onResults(index)}>
              {t("Results {number}: {board}", {
                number: index + 1,
                board: boardName(rules.setup, false),
              })}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
