import { Component } from "preact";
import type { Cell } from "./cells";
import { classes } from "./classes";
import { LandedMark } from "./Glyph";
import { ValueTag } from "./ValueTag";

interface Props {
  firstSquare: number;
  cells: (Cell | undefined)[];
  /** The square that Tab stops at, if it is in this row. */
  tabStop: number | undefined;
  subscripted: boolean;
}

/** A row of squares, redrawn only when something in it has changed. */
export class Row extends Component<Props> {
  private drawn = "";

  override shouldComponentUpdate(next: Props): boolean {
    return JSON.stringify(next) !== this.drawn;
  }

  override render() {
    const { firstSquare, cells, tabStop, subscripted } = this.props;
    this.drawn = JSON.stringify(this.props);
    return (
      <tr>
        {cells.map((cell, column) => {
          const square = firstSquare + column;
          return (
            <td
              key={square}
              class={classes("square", ...(cell?.looks ?? []))}
              data-square={square}
              tabIndex={square === tabStop ? 0 : -1}
              // An attribute is the cheapest name for thousands of empty squares.
              aria-label={cell ? undefined : `Square ${square}: empty`}
            >
              {cell && <Contents square={square} cell={cell} subscripted={subscripted} />}
            </td>
          );
        })}
      </tr>
    );
  }
}

function Contents({
  square,
  cell,
  subscripted,
}: {
  square: number;
  cell: Cell;
  subscripted: boolean;
}) {
  const notes = cell.holdsMarks ? cell.notes : ["empty", ...cell.notes];
  return (
    <>
      <span class="visually-hidden">{`Square ${square}: ${notes.join("; ")}`}</span>
      {cell.landed && (
        <svg
          class={classes("landed", cell.landed.player, cell.step !== undefined && "landing")}
          style={{ "--step": cell.step }}
          viewBox="0 0 100 100"
          aria-hidden="true"
        >
          <LandedMark mark={cell.landed} subscripted={subscripted} />
        </svg>
      )}
      {cell.value && <ValueTag value={cell.value} rank={cell.rank} />}
      {cell.badge && (
        <span class="badge" aria-hidden="true">
          {cell.badge}
        </span>
      )}
    </>
  );
}
