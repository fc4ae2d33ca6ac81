import type { Mark, Player } from "../generated/engine";
import { glyphPath } from "./marks";

/** An X or an O in a box of 100 by 100. They are drawn, not set in a font, to look the same everywhere. */
export function Glyph({ player, r }: { player: Player; r: number }) {
  // A cross looks larger than a ring of its width.
  return (
    <path class="glyph" d={glyphPath(player, { x: 50, y: 50 }, player === "X" ? r * 0.9 : r)} />
  );
}

/** A collapsed or classic mark, in a box of 100 by 100. */
export function LandedMark({ mark, subscripted }: { mark: Mark; subscripted: boolean }) {
  if (!subscripted) return <Glyph player={mark.player} r={26} />;
  return (
    <>
      <Glyph player={mark.player} r={21} />
      <text class="subscript" x={mark.subscript > 9 ? 78 : 81} y={90}>
        {mark.subscript}
      </text>
    </>
  );
}
