import { classes } from "../board/classes";
import type { GameView } from "../generated/engine";
import { rich, t } from "../text/language";
import { MarkText } from "./MarkText";

/** Both players' lines with their move numbers, to show why one of them came first. */
export function TieBreak({ view: { result, landed } }: { view: GameView }) {
  if (!result?.tieBreak || !result.winner) return null;
  const oldestFirst = [...result.lines].sort((a, b) => a.age - b.age);
  return (
    <section class="card tie-break" aria-labelledby="tie-break-title">
      <h2 id="tie-break-title">{t("The tie-break")}</h2>
      <ul>
        {oldestFirst.map(({ squares, age }, rank) => (
          <li key={squares.join()} class={classes(rank === 0 && "oldest")}>
            <span class="tie-break-marks">
              {squares.map((square) => {
                const mark = landed[square - 1];
                return mark && <MarkText key={square} mark={mark} />;
              })}
            </span>
            <span>{rich("complete at move {number}", { number: <b>{age}</b> })}</span>
          </li>
        ))}
      </ul>
      <p>
        {t(
          "Each mark carries its move number. {player}'s line was finished by the earlier move, so {player} scores 1 point to ½.",
          { player: result.winner },
        )}
      </p>
    </section>
  );
}
