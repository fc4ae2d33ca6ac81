import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../board/classes";
import { oddsOf, shareOf } from "../../board/odds";
import type { Half, Tally } from "../../generated/engine";
import { screenFragment } from "../../model/screen";
import type { BoardState } from "../../modes/board-state";
import { afterDrawing } from "../../platform/drawing";
import { plural, rich, t } from "../../text/language";
import { markName, percentText } from "../../text/names";
import { MarkText } from "../MarkText";

const MEASUREMENTS = 100;

/** The odds of each spooky mark, beside a histogram of measurements that change nothing. */
export function Odds({ board, showOdds }: { board: BoardState; showOdds: boolean }) {
  const measured = useSignal<Tally | undefined>(undefined);
  const hasMarks = board.view.value.spooky.length > 0;
  useEffect(() => () => board.point(undefined), [board, showOdds]);

  const section = useRef<HTMLElement>(null);
  function measure(): void {
    if (!hasMarks) return;
    if (!measured.value) afterDrawing(() => section.current?.scrollIntoView({ block: "nearest" }));
    measured.value = sum(board.measure(MEASUREMENTS), measured.value);
  }

  return (
    <section ref={section} class="stack odds" aria-label={t("Odds")}>
      <button type="button" aria-disabled={!hasMarks} onClick={measure}>
        {t("Measure 100 times")}
      </button>
      {hasMarks && (showOdds || measured.value) && (
        <>
          <p class="aside key" aria-live="polite">
            <span class="exact">{t("Exact odds, in this model")}</span>{" "}
            {measured.value && (
              <span class="found">
                {plural("Measured {count} time", "Measured {count} times", {
                  count: measured.value.of,
                })}
              </span>
            )}
          </p>
          <ul class="histogram">
            {board.odds.value.all.halves.map((half) => (
              <li key={`${half.mark.subscript}@${half.square}`}>
                <Bars board={board} half={half} measured={measured.value} />
              </li>
            ))}
          </ul>
        </>
      )}
      {(showOdds || measured.value) && (
        <p class="aside">
          {t(
            "This is a model: it takes each classical game as equally likely, and says what measuring everything now would give. It does not forecast play. Point at a mark, or hold a finger on it, to see the odds if it is there.",
          )}{" "}
          {t(
            "These odds count games, and are no Born rule: a distant move can change them. In the wave game they come from amplitudes, and no distant move can.",
          )}{" "}
          <a href={screenFragment({ kind: "tutorial", course: "wave", step: 0 })}>
            {t("Learn waves in three minutes")}
          </a>
        </p>
      )}
    </section>
  );
}

function sum(tally: Tally, earlier: Tally | undefined): Tally {
  const halves = tally.halves.map((half, index) => ({
    ...half,
    count: half.count + (earlier?.halves[index]?.count ?? 0),
  }));
  return { of: tally.of + (earlier?.of ?? 0), halves };
}

interface BarsProps {
  board: BoardState;
  half: Half;
  measured: Tally | undefined;
}

function Bars({ board, half: { mark, square }, measured }: BarsProps) {
  const odds = board.odds.value;
  const { share = 0, change } = oddsOf(odds, mark, square) ?? {};
  const found = measured && shareOf(measured, mark, square);
  const point = () => board.point({ mark, square });
  const half = { mark: markName(mark), square, odds: percentText(share) };
  return (
    <button
      type="button"
      class={classes(mark.player, change, odds.given && "supposing")}
      aria-label={
        found === undefined
          ? t("{mark} in {square}: {odds}", half)
          : t("{mark} in {square}: {odds}, measured {found}", {
              ...half,
              found: percentText(found),
            })
      }
      onPointerEnter={point}
      onPointerLeave={(event) => event.pointerType === "mouse" && board.point(undefined)}
      onFocus={point}
      onClick={point}
      onBlur={() => board.point(undefined)}
    >
      <span class="half">
        {rich("{mark} in {square}", { mark: <MarkText mark={mark} />, square: <>{square}</> })}
      </span>
      <span class="bar exact" style={{ "--share": share }} data-percent={percentText(share)} />
      {found !== undefined && (
        <span class="bar found" style={{ "--share": found }} data-percent={percentText(found)} />
      )}
    </button>
  );
}
