import { classes } from "../../board/classes";
import { focusBoard } from "../../board/focus";
import type { Puzzle } from "../../generated/engine";
import { allPuzzles } from "../../model/screen";
import { PuzzleAttempt } from "../../modes/puzzle";
import type { Session } from "../../modes/session";

/** The first unsolved puzzle after one, going round. With all solved, simply the next. */
export function nextUnsolved({ tab }: Session, after?: Puzzle): Puzzle {
  const puzzles = allPuzzles();
  const start = after ? puzzles.indexOf(after) + 1 : 0;
  const queue = [...puzzles.slice(start), ...puzzles.slice(0, start)];
  const solvedPuzzles = tab.profile.solvedPuzzles.value;
  return (queue.find(({ id }) => !solvedPuzzles.includes(id)) ?? queue[0]) as Puzzle;
}

export function PuzzleList({ session }: { session: Session }) {
  const { tab } = session;
  const puzzles = allPuzzles();
  const solved = puzzles.filter(({ id }) => tab.profile.solvedPuzzles.value.includes(id));
  const detour = session.detour.value;
  const current = detour instanceof PuzzleAttempt ? detour.puzzle : undefined;

  function open(puzzle: Puzzle): void {
    if (current) tab.show({ kind: "puzzle", puzzle });
    else tab.go({ kind: "puzzle", puzzle });
    focusBoard();
  }

  return (
    <section class="stack" aria-label="Puzzles">
      <p class="aside">
        {solved.length} of {puzzles.length} solved. The easiest come first.
      </p>
      {!current && (
        <button type="button" class="primary" onClick={() => open(nextUnsolved(session))}>
          {solved.length > 0 ? "Go on solving" : "Start solving"}
        </button>
      )}
      <ol class="puzzle-grid">
        {puzzles.map((puzzle, index) => (
          <li key={puzzle.id}>
            <button
              type="button"
              class={classes(solved.includes(puzzle) && "solved")}
              title={puzzle.theme}
              aria-label={`Puzzle ${index + 1}: ${puzzle.theme}${solved.includes(puzzle) ? ", solved" : ""}`}
              aria-current={puzzle === current}
              onClick={() => open(puzzle)}
            >
              {index + 1}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
