import { closeIn, ZOOM_STEPS, zoom, zoomStep } from "../board/zoom";
import type { GameView } from "../generated/engine";
import { t } from "../text/language";
import { isLarge } from "../text/squares";
import { IconButton } from "./IconButton";

export function ZoomControls({ view: { setup, lastTurn, result } }: { view: GameView }) {
  if (!isLarge(setup)) return null;
  const [step, line] = [zoomStep(setup), result?.lines[0]?.squares];
  const latest = lastTurn?.squares ?? [];
  return (
    <div class="button-row zoom">
      <IconButton
        icon="minus"
        label={t("Zoom out")}
        repeats
        enabled={step > 0}
        onClick={() => zoom(setup, -1, latest)}
      />
      <IconButton
        icon="plus"
        label={t("Zoom in")}
        repeats
        enabled={step < ZOOM_STEPS.length - 1}
        onClick={() => zoom(setup, 1, latest)}
      />
      <button
        type="button"
        aria-disabled={!lastTurn}
        onClick={() => lastTurn && closeIn(setup, line ?? latest)}
      >
        {line ? t("Show the line") : t("Show last move")}
      </button>
    </div>
  );
}
