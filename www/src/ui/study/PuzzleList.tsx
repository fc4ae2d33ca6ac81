import { useEffect, useState } from "preact/hooks";
import { classes } from "../../board/classes";
import { focusBoard } from "../../board/focus";
import type { Puzzle } from "../../generated/engine";
import { nextUnsolved, puzzleOfTheDay, puzzlesOn } from "../../model/puzzles";
import { PuzzleAttempt } from "../../modes/puzzle";
import type { Session } from "../../modes/session";
import { t } from "../../text/language";
import { difficulties, difficultyText, themeName } from "../../text/puzzles";
import { Segmented } from "../Segmented";

const boardOptions = () =>
  [
    [3, "3×3"],
    [5, t("5×5, four in a row")],
  ] as const;

export function PuzzleList({ session }: { session: Session }) {
  const { tab } = session;
  const detour = session.detour.value;
  const current = detour instanceof PuzzleAttempt ? detour.puzzle : undefined;
  const [size, setSize] = useState(current?.size ?? 3);
  useEffect(() => current && setSize(current.size), [current]);
  const puzzles = puzzlesOn(size);
  const solvedIds = tab.profile.solvedPuzzles.value;
  const solved = puzzles.filter(({ id }) => solvedIds.includes(id));
  const daily = puzzleOfTheDay(new Date());

  function open(puzzle: Puzzle): void {
    if (current) tab.show({ kind: "puzzle", puzzle });
    else tab.go({ kind: "puzzle", puzzle });
    focusBoard();
  }

  return (
    <section class="stack puzzles" aria-label={t("Puzzles")}>
      {daily !== current && (
        <button type="button" class="daily" onClick={() => open(daily)}>
          <strong>{t("Puzzle of the day")}</strong>
          <span class="aside">
            {daily.size}×{daily.size} · {difficultyText(daily)}
            {solvedIds.includes(daily.id) && ` · ${t("Solved")}`}
          </span>
        </button>
      )}
      <Segmented label={t("Board")} options={boardOptions()} value={size} onChange={setSize} />
      {!current && (
        <button type="button" class="primary" onClick={() => open(nextUnsolved(size, solvedIds))}>
          {solved.length > 0 ? t("Go on solving") : t("Start solving")}
        </button>
      )}
      <p class="aside legend">
        <span>{t("{solved} of {all} solved", { solved: solved.length, all: puzzles.length })}</span>
        {difficulties().map((name, index) => (
          <span key={name} aria-hidden="true">
            <Pips count={index + 1} /> {name}
          </span>
        ))}
      </p>
      {[...new Set(puzzles.map(({ theme }) => theme))].map((theme) => (
        <div key={theme} class="stack theme">
          <h3>{themeName(theme)}</h3>
          <ol class="puzzle-grid">
            {puzzles.map(
              (puzzle, index) =>
                puzzle.theme === theme && (
                  <li key={puzzle.id}>
                    <button
                      type="button"
                      class={classes(solved.includes(puzzle) && "solved")}
                      title={difficultyText(puzzle)}
                      aria-label={puzzleLabel(index + 1, themeName(theme), solved.includes(puzzle))}
                      aria-current={puzzle === current}
                      onClick={() => open(puzzle)}
                    >
                      {index + 1}
                      <Pips count={puzzle.difficulty} />
                    </button>
                  </li>
                ),
            )}
          </ol>
        </div>
      ))}
    </section>
  );
}

function puzzleLabel(number: number, theme: string, solved: boolean): string {
  return solved
    ? t("Puzzle {number}: {theme}, solved", { number, theme })
    : t("Puzzle {number}: {theme}", { number, theme });
}

function Pips({ count }: { count: number }) {
  return <span class="pips" style={{ "--count": count }} />;
}
