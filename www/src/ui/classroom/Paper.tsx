import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { viewOf } from "../../model/path";
import type { Course, Sheet } from "../../model/screen";
import type { Tab } from "../../model/tab";
import { spoken, t } from "../../text/language";
import { lessonOf } from "../../text/lesson";
import { PageHead } from "../PageHead";
import { Segmented } from "../Segmented";
import { exercises } from "./exercises";
import { Picture } from "./Picture";
import { waveExercises } from "./wave-exercises";

export const sheetNames = () => ({
  worksheet: t("Worksheet"),
  key: t("Answer key"),
  boards: t("Blank boards"),
});

const SIZES = [3, 4, 5, 6].map((side) => [side, `${side}×${side}`] as const);
const BOARDS_A_SHEET = 6;

/** A sheet to print, shown as it will come out. Each fits one page of A4 or Letter. */
export function Paper({ tab, course, sheet }: { tab: Tab; course: Course; sheet: Sheet }) {
  const side = useSignal(3);
  return (
    <main class="teachers">
      <PageHead
        tab={tab}
        title={sheetNames()[sheet]}
        backLabel={t("Back to the lesson")}
        onBack={() => tab.go({ kind: "teachers", course })}
      >
        <button type="button" class="primary" onClick={() => print()}>
          {t("Print")}
        </button>
      </PageHead>
      {sheet === "boards" && (
        <Segmented
          label={t("Board")}
          options={SIZES}
          value={side.value}
          onChange={(it) => (side.value = it)}
        />
      )}
      <article class="paper">
        <header>
          <h2>{t("Quantum Tic-Tac-Toe")}</h2>
          <span class={sheet === "key" ? undefined : "name"}>
            {sheet === "key" ? sheetNames().key : t("Name")}
          </span>
        </header>
        <p>
          {course === "wave"
            ? t(
                "The game is several boards at once. Each has an arrow whose length, squared, is its chance. A split puts a mark in a free square, and half swaps that with another. A mix only half swaps. In a half swap each arrow shrinks to 1/√2 and goes two ways: turned 45° left on its own board, and 45° right on the swapped board. Arrows that reach the same board add up.",
              )
            : t(
                "A move puts one mark in two squares. It will land in just one, and no square can hold two landed marks. When moves form a loop, the player who did not close it chooses one of its two collapses. A line of landed marks wins. If both players get one, look at the highest move number in each line: the lower one wins.",
              )}
        </p>
        {sheet === "boards" ? (
          <BlankBoards side={side.value} />
        ) : (
          <Exercises course={course} answered={sheet === "key"} />
        )}
        <footer>{lessonOf(course).credit}</footer>
      </article>
    </main>
  );
}

function Exercises({ course, answered }: { course: Course; answered: boolean }) {
  const all = useMemo(course === "wave" ? waveExercises : exercises, [course, spoken.value]);
  return (
    <ol class="exercises">
      {all.map(({ view, question, answer }) => (
        <li key={question}>
          <Picture position={view} look="ink" title={view.record} />
          <p class="question">{question}</p>
          <p class="answer">{answered && answer}</p>
        </li>
      ))}
    </ol>
  );
}

function BlankBoards({ side }: { side: number }) {
  const view = useMemo(() => viewOf(`${side}x${side}:`), [side]);
  return (
    <div class="blank-boards">
      {Array.from({ length: BOARDS_A_SHEET }, (_, at) => (
        <Picture key={at} position={view} look="ink" title={`${side}×${side}`} />
      ))}
    </div>
  );
}
