import { focusBoard } from "../board/focus";
import type { Activity } from "../modes/activity";
import { t } from "../text/language";

/** Once a square of a wave board is picked: the plain ways to place a single mark, and to let go. */
export function WaveChoice({ activity }: { activity: Activity }) {
  const { board } = activity;
  const square = board.picked.value;
  if (square === undefined || !board.view.value.wave) return null;
  const then = (command: () => void) => () => {
    focusBoard();
    command();
  };
  return (
    <div class="button-row wave-choice">
      {board.wavePointer.hints.value.options[square - 1] && (
        <button type="button" class="primary" onClick={then(() => activity.act(`${square}`))}>
          {t("Place in square {square}", { square })}
        </button>
      )}
      <button type="button" class="quiet" onClick={then(() => board.cancel())}>
        {t("Cancel|a square that was picked")}
      </button>
    </div>
  );
}
