import type { Toss } from "./state";

/** Each face shows a square for the mark that closed the loop. The status line tells the result. */
export function TossedCoin({ toss: { mark, up, down } }: { toss: Toss }) {
  return (
    <div class="layer toss" aria-hidden="true">
      <div class="coin">
        {[up, down].map((square) => (
          <div key={square} class="face">
            <small>
              {mark.player}
              <sub>{mark.subscript}</sub> ↓
            </small>
            {square}
          </div>
        ))}
      </div>
    </div>
  );
}
