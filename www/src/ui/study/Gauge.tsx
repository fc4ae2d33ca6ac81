import { classes } from "../../board/classes";
import type { BoardState } from "../../modes/board-state";
import { t } from "../../text/language";
import { verdict } from "../../text/names";
import { isLarge } from "../../text/squares";
import { favoured, marginOf, valueText } from "../../text/values";

/** The position's value in words, and as a bar that grows from the middle towards who is ahead. */
export function Gauge({ board }: { board: BoardState }) {
  const value = board.analysis.value?.value;
  const { result, setup } = board.view.value;
  return (
    <section
      class={classes("gauge", value?.kind, value && favoured(value))}
      aria-label={t("Value")}
    >
      <p aria-live="polite" aria-busy={!value}>
        {result ? verdict(result) : value ? valueText(value) : t("Working it out")}
      </p>
      <div class="gauge-row" aria-hidden="true">
        <b class="O">O</b>
        <span class="gauge-track" style={{ "--margin": value ? marginOf(value) : 0 }} />
        <b class="X">X</b>
      </div>
      {isLarge(setup) && <p class="aside">{t("The best moves are numbered.")}</p>}
    </section>
  );
}
