import type { Mark, Player } from "../generated/engine";
import type { Point } from "./geometry";
import { glyphPath } from "./marks";

/** An X or an O in a box of 100 by 100. They are drawn, not set in a font, to look the same everywhere. */
export function Glyph({ player, r }: { player: Player; r: number }) {
  // A cross looks larger than a ring of its width.
  return (
    <path class="glyph" d={glyphPath(player, { x: 50, y: 50 }, player === "X" ? r * 0.9 : r)} />
  );
}

/** A landed mark, in a box of 100 by 100. A classic one has no place for a subscript. */
export function LandedMark({ mark, place }: { mark: Mark; place: Point | undefined }) {
  if (!place) return <Glyph player={mark.player} r={26} />;
  return (
    <>
      <Glyph player={mark.player} r={21} />
      <text
        class="subscript"
        x={50 + place.x * (mark.subscript > 9 ? 27 : 31)}
        y={57 + place.y * 33}
      >
        {mark.subscript}
      </text>
    </>
  );
}
