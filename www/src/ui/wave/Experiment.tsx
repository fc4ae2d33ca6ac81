import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { ExperimentView, Found } from "../../generated/engine";
import type { BoardState } from "../../modes/board-state";
import { plural, t } from "../../text/language";
import { chanceText } from "../../text/wave";
import { Switch } from "../Switch";

const MEASUREMENTS = 100;
/** With more marks in doubt than this, only those in the squares of the mix are charted. */
const FEW = 6;

/** Measures many copies of the position, with or without a measurement before its latest mix. */
export function Experiment({ board }: { board: BoardState }) {
  return <Trials key={board.view.value.record} board={board} />;
}

function Trials({ board }: { board: BoardState }) {
  const measureFirst = useSignal(false);
  const exact = useMemo(() => board.experiment(0, false), [board]);
  const results = useSignal(exact);
  const { of, marks, mix } = results.value;
  const charted = marks.filter(({ square }) => !mix || marks.length <= FEW || mix.includes(square));

  function measure(): void {
    results.value = sum(board.experiment(MEASUREMENTS, measureFirst.value), results.value);
  }

  // The two ways are different experiments, so their counts are never added up.
  function switchTo(on: boolean): void {
    measureFirst.value = on;
    results.value = board.experiment(MEASUREMENTS, on);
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
      {of > 0 && charted.length > 0 && (
        <ul class="counts">
          {charted.map((mark) => (
            <Column key={`${mark.player}${mark.square}`} mark={mark} of={of} />
          ))}
        </ul>
      )}
      <p class="aside" aria-live="polite">
        {of > 0 &&
          `${plural("Measured {count} time", "Measured {count} times", { count: of })} · ${explanation(exact, measureFirst.value)}`}
      </p>
    </section>
  );
}

function explanation({ mix, canMeasureFirst, marks }: ExperimentView, measureFirst: boolean) {
  if (measureFirst)
    return t("Each copy was measured before the mix too. One board has nothing to cancel against.");
  if (mix && !canMeasureFirst)
    return t(
      "A later mark went in a square that the mix had freed. Step back to measure before the mix.",
    );
  if (marks.length === 0) return t("There is only one board, so every measurement finds it.");
  return t(
    "A dash marks the exact chance, and a bar what was found. The game itself is unchanged.",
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
    <li class={player} style={{ "--chance": chance, "--found": count / of }}>
      <b aria-hidden="true">{count}</b>
      <span class="column" />
      <span aria-hidden="true">{t("{mark} in {square}", values)}</span>
      <span class="visually-hidden">
        {t("{mark} in {square}: {odds}, measured {found}", {
          ...values,
          found: chanceText(count / of),
        })}
      </span>
    </li>
  );
}
