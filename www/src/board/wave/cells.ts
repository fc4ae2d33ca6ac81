// What the squares of a wave board say, beside the odds that `WaveLayer` draws.

import type { Chances } from "../../generated/engine";
import { t } from "../../text/language";
import { actionKindText, forecastText, isFree, oddsText } from "../../text/wave";
import type { Cells } from "../cells";
import type { BoardView } from "../state";

export function addWave(cells: Cells, { view, picked, hints }: BoardView): void {
  const { options, preview, supposed } = hints;
  view.wave?.squares.forEach((odds, index) => {
    const square = index + 1;
    if (!isFree(odds)) cells.add(square, undefined, oddsText(odds)).holdsMarks = true;

    const option = options[index];
    if (option) {
      const after = option.squares[index] ?? odds;
      const [kind, result] = [actionKindText(option.kind), oddsText(after)];
      const look = option.cancelled > 0 ? "cancels" : `can-${option.kind}`;
      const cell = cells.add(square, look, t("{kind}: then {result}", { kind, result }));
      cell.badge = kind;
      if (option === preview) cells.add(square, `picked ${view.nextMark.player}`);
      if (!preview && square !== picked) cell.forecast = forecastText(after);
    }

    const given = supposed?.squares[index];
    if (supposed?.square === square) {
      const { player } = supposed;
      const forecast = t("if {player}|on a square: supposing that mark is here; very short", {
        player,
      });
      cells.add(square, "supposed").forecast = forecast;
    } else if (given && !isSame(given, odds)) {
      cells.add(square, "follows").forecast = forecastText(given);
    }
  });
}

function isSame(a: Chances, b: Chances): boolean {
  return Math.abs(a.X - b.X) + Math.abs(a.O - b.O) < 1e-9;
}
