import { useEffect, useState } from "preact/hooks";
import { classes } from "../../board/classes";
import { focusBoard } from "../../board/focus";
import type { Puzzle } from "../../generated/engine";
import { nextUnsolved, puzzleOfTheDay, puzzlesOn } from "../../model/puzzles";
import { PuzzleAttempt } from "../../modes/puzzle";
import type { Session } from "../../modes/session";
import { DIFFICULTIES, difficultyText } from "../../text/puzzles";
import { Segmented } from "../Segmented";

const BOARDS = [
  [3, "3×3"],
  [5, "5×5, four in a row"],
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
    <section class="stack puzzles" aria-label="Puzzles">
      {daily !== current && (
        <button type="button" class="daily" onClick={() => open(daily)}>
          <strong>Puzzle of the day</strong>
          <span class="aside">
            {daily.size}×{daily.size} · {difficultyText(daily)}
            {solvedIds.includes(daily.id) && " · Solved"}
          </span>
        </button>
      )}
      <Segmented label="Board" options={BOARDS} value={size} onChange={setSize} />
      {!current && (
        <button type="button" class="primary" onClick={() => open(nextUnsolved(size, solvedIds))}>
          {solved.length > 0 ? "Go on solving" : "Start solving"}
        </button>
      )}
      <p class="aside legend">
        <span>
          {solved.length} of {puzzles.length} solved
        </span>
        {DIFFICULTIES.map((name, index) => (
          <span key={name} aria-hidden="true">
            <Pips count={index + 1} /> {name}
          </span>
        ))}
      </p>
      {[...new Set(puzzles.map(({ theme }) => theme))].map((theme) => (
        <div key={theme} class="stack theme">
          <h3>{theme}</h3>
          <ol class="puzzle-grid">
            {puzzles.map(
              (puzzle, index) =>
                puzzle.theme === theme && (
                  <li key={puzzle.id}>
                    <button
                      type="button"
                      class={classes(solved.includes(puzzle) && "solved")}
                      title={difficultyText(puzzle)}
                      aria-label={`Puzzle ${index + 1}: ${theme}${solved.includes(puzzle) ? ", solved" : ""}`}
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

function Pips({ count }: { count: number }) {
  return <span class="pips" style={{ "--count": count }} />;
}
