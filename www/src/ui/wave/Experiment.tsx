import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { ExperimentView, Found } from "../../generated/engine";
import type { BoardState } from "../../modes/board-state";
import { afterDrawing } from "../../platform/drawing";
import { plural, t } from "../../text/language";
import { chanceText } from "../../text/wave";
import { Switch } from "../Switch";

const MEASUREMENTS = 100;

/** Measures many copies of the position, with or without a measurement before its latest mix. */
export function Experiment({ board }: { board: BoardState }) {
  return <Trials key={board.view.value.record} board={board} />;
}

function Trials({ board }: { board: BoardState }) {
  const measureFirst = useSignal(false);
  const exact = useMemo(() => board.experiment(0, false), [board]);
  const results = useSignal(exact);
  const chart = useRef<HTMLUListElement>(null);
  const { of, marks } = results.value;

  function measure(): void {
    results.value = sum(board.experiment(MEASUREMENTS, measureFirst.value), results.value);
    afterDrawing(() => chart.current?.scrollIntoView({ block: "nearest" }));
  }

  // The two ways are different experiments, so their counts are never added up.
  function switchTo(on: boolean): void {
    measureFirst.value = on;
    results.value = board.experiment(of > 0 ? MEASUREMENTS : 0, on);
  }

  return (
    <section class="stack experiment" aria-label={t("Experiment")}>
      <div class="button-row">
        <button type="button" class="primary" onClick={measure}>
          {t("Measure 100 times")}
        </button>
        <Switch
          label={t("Measure before the mix")}
          on={measureFirst.value}
          disabled={!exact.canMeasureFirst}
          onChange={switchTo}
        />
      </div>
      {marks.length > 0 && (
        <ul ref={chart} class="counts">
          {marks.map((mark) => (
            <Column key={`${mark.player}${mark.square}`} mark={mark} of={of} />
          ))}
        </ul>
      )}
      <p class="aside" aria-live="polite">
        {of > 0 && `${plural("Measured {count} time", "Measured {count} times", { count: of })} · `}
        {explanation(exact, measureFirst.value)}
      </p>
    </section>
  );
}

function explanation({ mix, canMeasureFirst, marks }: ExperimentView, measureFirst: boolean) {
  if (measureFirst)
    return t("Each copy was measured before the mix too. One board has nothing to cancel against.");
  if (mix && !canMeasureFirst)
    return t(
      "A later mark went in a square that the mix had freed. Step back to measure before it.",
    );
  if (marks.length === 0) return t("There is only one board, so every measurement finds it.");
  return t(
    "A line marks the exact chance, and a bar what was found. The game itself is unchanged.",
  );
}

function sum(latest: ExperimentView, earlier: ExperimentView): ExperimentView {
  const marks = latest.marks.map((mark, at) => ({
    ...mark,
    count: mark.count + (earlier.marks[at]?.count ?? 0),
  }));
  return { ...latest, of: latest.of + earlier.of, marks };
}

function Column({ mark: { player, square, chance, count }, of }: { mark: Found; of: number }) {
  const values = { mark: player, square, odds: chanceText(chance) };
  return (
    <li class={player} style={{ "--chance": chance, "--found": of > 0 ? count / of : 0 }}>
      <b aria-hidden="true">{of > 0 ? count : values.odds}</b>
      <span class="column" />
      <span aria-hidden="true">{t("{mark} in {square}", values)}</span>
      <span class="visually-hidden">
        {of > 0
          ? t("{mark} in {square}: {odds}, measured {found}", {
              ...values,
              found: chanceText(count / of),
            })
          : t("{mark} in {square}: {odds}", values)}
      </span>
    </li>
  );
}
