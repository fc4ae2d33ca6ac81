import { useEffect, useState } from "preact/hooks";
import { focusBoard } from "../../board/focus";
import type { Collection, Puzzle } from "../../generated/engine";
import { dayAt, puzzleOfTheDay, puzzlesIn, streakOf } from "../../model/puzzles";
import { type Choice, nextPuzzle, ratingHistory } from "../../model/rating";
import type { Tab } from "../../model/tab";
import type { Session } from "../../modes/session";
import { rulesName } from "../../text/games";
import { t } from "../../text/language";
import { difficultyText, ratingText, streakText, themeName } from "../../text/puzzles";
import { Segmented } from "../Segmented";

const boardOptions = () =>
  [
    ["3x3", "3×3"],
    ["5x5", t("5×5, four in a row")],
    ["wave", rulesName({ variant: "wave", chance: true })],
  ] as const;

/** Going from puzzle to puzzle is one step for Back. `theme` is kept for the one after. */
function open(tab: Tab, puzzle: Puzzle, theme?: Puzzle["theme"]): void {
  const screen = { kind: "puzzle", puzzle, theme } as const;
  if (tab.screen.value.kind === "puzzle") tab.show(screen);
  else tab.go(screen);
  focusBoard();
}

/** Opens the puzzle that suits the person's rating. */
export function openNext(tab: Tab, choice: Choice): void {
  const { puzzleLog, solvedPuzzles } = tab.profile;
  open(tab, nextPuzzle(puzzleLog.value, solvedPuzzles.value, choice), choice.theme);
}

export function PuzzleList({ session: { tab, play } }: { session: Session }) {
  const screen = tab.screen.value.kind === "puzzle" ? tab.screen.value : undefined;
  const current = screen?.puzzle;
  const usual = play.board.view.value.wave ? "wave" : "3x3";
  const [collection, setCollection] = useState<Collection>(current?.collection ?? usual);
  useEffect(() => current && setCollection(current.collection), [current]);
  const [log, solved] = [tab.profile.puzzleLog.value, tab.profile.solvedPuzzles.value];
  const today = dayAt(tab.profile.now());
  const [daily, streak] = [puzzleOfTheDay(today), streakOf(log.days, today)];
  const puzzles = puzzlesIn(collection);

  return (
    <section class="stack puzzles" aria-label={t("Puzzles")}>
      {!current && (
        <button type="button" class="primary" onClick={() => openNext(tab, { collection })}>
          {t("Next puzzle")}
        </button>
      )}
      {daily !== current && (
        <button type="button" class="daily" onClick={() => open(tab, daily)}>
          <strong>{t("Puzzle of the day")}</strong>
          <span class="aside">
            {log.days.includes(today)
              ? t("Solved")
              : `${daily.collection.replace("x", "×")} · ${difficultyText(daily)}`}
          </span>
        </button>
      )}
      <p class="aside standing">
        <span>{ratingText(ratingHistory(log).at(-1))}</span>
        {streak > 0 && <span>{streakText(streak)}</span>}
      </p>
      <Segmented
        label={t("Board")}
        options={boardOptions()}
        value={collection}
        onChange={setCollection}
      />
      <ul class="themes" aria-label={t("Themes")}>
        {[...new Set(puzzles.map(({ theme }) => theme))].map((theme) => {
          const all = puzzles.filter((puzzle) => puzzle.theme === theme);
          const done = all.filter(({ id }) => solved.includes(id)).length;
          return (
            <li key={theme}>
              <button
                type="button"
                aria-current={theme === screen?.theme && collection === current?.collection}
                style={{ "--share": done / all.length }}
                onClick={() => openNext(tab, { collection, theme, after: current })}
              >
                {themeName(theme)}{" "}
                <span class="aside">
                  {t("{solved} of {all} solved", { solved: done, all: all.length })}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
