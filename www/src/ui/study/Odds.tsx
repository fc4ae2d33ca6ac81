import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { classes } from "../../board/classes";
import { oddsOf, shareOf } from "../../board/odds";
import type { Half, Tally } from "../../generated/engine";
import type { Table } from "../../modes/table";
import { countText, markName, percentText } from "../../text/names";
import { MarkText } from "../MarkText";

const MEASUREMENTS = 100;

/** The odds of each spooky mark, beside a histogram of measurements that change nothing. */
export function Odds({ table, showOdds }: { table: Table; showOdds: boolean }) {
  const measured = useSignal<Tally | undefined>(undefined);
  const hasMarks = table.view.value.spooky.length > 0;
  useEffect(() => () => table.point(undefined), [table, showOdds]);

  function measure(): void {
    if (hasMarks) measured.value = sum(table.measure(MEASUREMENTS), measured.value);
  }

  return (
    <section class="stack odds" aria-label="Odds">
      <button type="button" aria-disabled={!hasMarks} onClick={measure}>
        Measure 100 times
      </button>
      {hasMarks && (showOdds || measured.value) && (
        <>
          <p class="aside key" aria-live="polite">
            <span class="exact">Exact odds, in this model</span>{" "}
            {measured.value && (
              <span class="found">Measured {countText(measured.value.of)} times</span>
            )}
          </p>
          <ul class="histogram">
            {table.odds.value.all.halves.map((half) => (
              <li key={`${half.mark.subscript}@${half.square}`}>
                <Bars table={table} half={half} measured={measured.value} />
              </li>
            ))}
          </ul>
        </>
      )}
      {(showOdds || measured.value) && (
        <p class="aside">
          This is a model: it takes each classical game as equally likely, and says what measuring
          everything now would give. It does not forecast play. Point at a mark to see the odds if
          it is there.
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
  table: Table;
  half: Half;
  measured: Tally | undefined;
}

function Bars({ table, half: { mark, square }, measured }: BarsProps) {
  const odds = table.odds.value;
  const { share = 0, change } = oddsOf(odds, mark, square) ?? {};
  const found = measured && shareOf(measured, mark, square);
  const point = () => table.point({ mark, square });
  const label = `${markName(mark)} in ${square}: ${percentText(share)}`;
  return (
    <button
      type="button"
      class={classes(mark.player, change, odds.given && "supposing")}
      aria-label={found === undefined ? label : `${label}, measured ${percentText(found)}`}
      onPointerEnter={point}
      onPointerLeave={(event) => event.pointerType === "mouse" && table.point(undefined)}
      onFocus={point}
      onClick={point}
      onBlur={() => table.point(undefined)}
    >
      <span class="half">
        <MarkText mark={mark} /> in {square}
      </span>
      <span class="bar exact" style={{ "--share": share }} data-percent={percentText(share)} />
      {found !== undefined && (
        <span class="bar found" style={{ "--share": found }} data-percent={percentText(found)} />
      )}
    </button>
  );
}
