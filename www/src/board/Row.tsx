import type { Setup } from "../generated/engine";
import { t } from "../text/language";
import { squareLabel } from "../text/squares";
import { type Cell, isSameCell } from "./cells";
import { classes } from "./classes";
import { LandedMark } from "./Glyph";
import { Paced } from "./Paced";
import { ValueTag } from "./ValueTag";

interface Props {
  setup: Setup;
  firstSquare: number;
  cells: (Cell | undefined)[];
  /** The square that Tab stops at, if it is in this row. */
  tabStop: number | undefined;
  /** Whether the board draws the marks of all its squares at once. */
  bare: boolean;
}

/** What a square with its own tile and mark costs, against a bare one. */
const SQUARE_COST = 24;

export class Row extends Paced<Props> {
  protected cost({ cells, tabStop, bare }: Props, drawn: Props | undefined): number {
    const changed = cells.filter((cell, at) => !drawn || !isSameCell(cell, drawn.cells[at]));
    return changed.length * (bare ? 1 : SQUARE_COST) + Number(tabStop !== drawn?.tabStop);
  }

  protected override placeholder() {
    return <tr />;
  }

  protected draw({ setup, firstSquare, cells, tabStop, bare }: Props) {
    const empty = t("empty|a square");
    return (
      <tr>
        {cells.map((cell, column) => {
          const square = firstSquare + column;
          const notes = cell?.holdsMarks ? cell.notes : [empty, ...(cell?.notes ?? [])];
          const label = `${squareLabel(square, setup)}: ${notes.join("; ")}`;
          // Thousands of squares are cheapest with an attribute for a name, and no style.
          const named = cell && (!bare || cell.value || cell.badge);
          const styled =
            !bare || square === tabStop || cell?.looks.some((look) => look !== "taken");
          return (
            <td
              key={square}
              class={classes(styled && "square", ...(cell?.looks ?? []))}
              data-square={square}
              tabIndex={square === tabStop ? 0 : -1}
              aria-label={named ? undefined : label}
            >
              {named && <span class="visually-hidden">{label}</span>}
              {!bare && cell?.landed && (
                <svg
                  class={classes(
                    "landed",
                    cell.landed.player,
                    cell.step !== undefined && "landing",
                  )}
                  style={{ "--step": cell.step }}
                  viewBox="0 0 100 100"
                  aria-hidden="true"
                >
                  <LandedMark mark={cell.landed} place={cell.subscriptAt} />
                </svg>
              )}
              {cell?.value && <ValueTag value={cell.value} rank={cell.rank} />}
              {cell?.forecast && !cell.value && (
                <span class="forecast" aria-hidden="true">
                  {cell.forecast}
                </span>
              )}
              {cell?.badge && (
                <span class="badge" aria-hidden="true">
                  {cell.badge}
                </span>
              )}
            </td>
          );
        })}
      </tr>
    );
  }
}
