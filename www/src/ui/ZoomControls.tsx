import { isZoomable } from "../board/geometry";
import { revealSquare, ZOOM_STEPS, zoom, zoomStep } from "../board/zoom";
import type { GameView } from "../generated/engine";
import { IconButton } from "./IconButton";

export function ZoomControls({ view: { setup, lastTurn } }: { view: GameView }) {
  if (!isZoomable(setup)) return null;
  const [step, latest] = [zoomStep(setup), lastTurn?.squares[0]];
  return (
    <div class="button-row">
      <IconButton
        icon="minus"
        label="Zoom out"
        enabled={step > 0}
        onClick={() => zoom(setup, -1, latest)}
      />
      <IconButton
        icon="plus"
        label="Zoom in"
        enabled={step < ZOOM_STEPS.length - 1}
        onClick={() => zoom(setup, 1, latest)}
      />
      <button type="button" aria-disabled={!lastTurn} onClick={() => revealSquare(latest)}>
        Show last move
      </button>
    </div>
  );
}
