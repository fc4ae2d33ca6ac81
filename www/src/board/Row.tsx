import { Component } from "preact";
import type { Setup } from "../generated/engine";
import { squareLabel } from "../text/squares";
import { type Cell, isSameCell } from "./cells";
import { classes } from "./classes";
import { LandedMark } from "./Glyph";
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

/** How many squares are drawn before the page gets a chance to take input. */
const SQUARES_A_TASK = 1200;

/** Rows that wait to be drawn, and how many squares have been drawn since the last pause. */
const backlog = { rows: new Set<Row>(), spent: 0 };

function drawBacklog(): void {
  const rows = [...backlog.rows];
  backlog.rows.clear();
  backlog.spent = 0;
  for (const row of rows) row.setState({});
}

function differs(next: Props, drawn: Props): boolean {
  if (next.tabStop !== drawn.tabStop) return true;
  return next.cells.some((cell, column) => !isSameCell(cell, drawn.cells[column]));
}

/** A row of squares, redrawn only when something in it has changed, and then in its turn. */
export class Row extends Component<Props> {
  private drawn: Props | undefined;

  override shouldComponentUpdate(next: Props): boolean {
    return !this.drawn || (differs(next, this.drawn) && this.takeTurn(next));
  }

  override componentWillUnmount(): void {
    backlog.rows.delete(this);
  }

  override render() {
    if (!this.drawn && !this.takeTurn(this.props)) return <tr />;
    const { setup, firstSquare, cells, tabStop, bare } = this.props;
    this.drawn = this.props;
    return (
      <tr>
        {cells.map((cell, column) => {
          const square = firstSquare + column;
          const notes = cell?.holdsMarks ? cell.notes : ["empty", ...(cell?.notes ?? [])];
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
                  <LandedMark mark={cell.landed} subscripted={setup.variant === "quantum"} />
                </svg>
              )}
              {cell?.value && <ValueTag value={cell.value} rank={cell.rank} />}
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

  /** Tells whether the row may be drawn now. If not, it is asked again later. */
  private takeTurn({ cells, bare }: Props): boolean {
    if (!bare) return true;
    if (backlog.spent >= SQUARES_A_TASK) {
      backlog.rows.add(this);
      return false;
    }
    if (backlog.spent === 0) setTimeout(drawBacklog);
    backlog.spent += cells.length;
    return true;
  }
}
