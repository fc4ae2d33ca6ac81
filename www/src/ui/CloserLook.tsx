import { useSignal } from "@preact/signals";
import { classes } from "../board/classes";
import { shareOf } from "../board/odds";
import type { GameView, SpookyMove, Tally } from "../generated/engine";
import type { BoardState } from "../modes/board-state";
import { t } from "../text/language";
import { percentText } from "../text/names";
import { DialogButton } from "./Dialog";
import { MarkText } from "./MarkText";
import { Segmented } from "./Segmented";

/** From this many marks, a square's digits are small on a phone. On 3x3 it takes more. */
const CROWDED = { small: 5, larger: 3 };

function marksIn({ spooky }: GameView, square: number): SpookyMove[] {
  return spooky.filter(({ squares }) => squares.includes(square));
}

/** Offers the marks of the crowded squares at a size that anyone can read. */
export function CloserLook({ board, withOdds }: { board: BoardState; withOdds: boolean }) {
  const view = board.view.value;
  const least = CROWDED[Math.max(view.setup.width, view.setup.height) > 3 ? "larger" : "small"];
  const crowded = [...new Set(view.spooky.flatMap(({ squares }) => squares))]
    .filter((square) => marksIn(view, square).length >= least)
    .sort((a, b) => a - b);
  if (crowded.length === 0) return null;
  return (
    <DialogButton label={t("Take a closer look")} title={t("Crowded squares")}>
      {() => (
        <Marks
          view={view}
          crowded={crowded}
          start={board.picked.value}
          odds={withOdds ? board.odds.value.all : undefined}
        />
      )}
    </DialogButton>
  );
}

function Marks({
  view,
  crowded,
  start,
  odds,
}: {
  view: GameView;
  crowded: number[];
  start: number | undefined;
  odds: Tally | undefined;
}) {
  const chosen = useSignal(start);
  const square = crowded.find((each) => each === chosen.value) ?? crowded[0] ?? 0;
  return (
    <div class="form closer-look">
      <Segmented
        label={t("Square")}
        options={crowded.map((each) => [each, t("Square {square}", { square: each })] as const)}
        value={square}
        onChange={(each) => (chosen.value = each)}
      />
      <ul aria-label={t("Marks in square {square}", { square })}>
        {marksIn(view, square).map(({ mark, squares, role }) => (
          <li key={mark.subscript} class={classes(mark.player, role)}>
            <MarkText mark={mark} />{" "}
            <span>
              {t("and in {other}|under a mark: its other square", {
                other: squares.find((end) => end !== square) ?? 0,
              })}
            </span>{" "}
            {odds && <b>{percentText(shareOf(odds, mark, square) ?? 0)}</b>}{" "}
            {role && (
              <small>{role === "loop" ? t("on the loop") : t("hanging|off the loop")}</small>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
