import type { Chances, GameView, Player } from "../../generated/engine";
import { chanceText } from "../../text/wave";
import { classes } from "../classes";
import { Glyph } from "../Glyph";
import { centreOf } from "../geometry";
import type { BoardView } from "../state";
import { chancesOn, waterPath } from "./shapes";

/** Two crests over each square's width, and as many again to slide in from the side. */
const WATER = waterPath({ left: 0, width: 200, level: 4, bottom: 110, swell: 3, crests: 4 });
const RIPPLES = [0, 1, 2, 3];

/** The odds of each square as two tides: X rises from the bottom, and O comes down from the top. */
export function WaveLayer({ state }: { state: BoardView }) {
  const { view, hints, candidate } = state;
  const squares = hints.preview?.squares ?? view.wave?.squares ?? [];
  const passing = candidate ? chancesOn(candidate) : undefined;
  return (
    <>
      <div
        class={classes(
          "layer waves",
          passing && "passing",
          hints.preview && "foreseen",
          view.lastTurn?.byChance && "measured",
        )}
        aria-hidden="true"
      >
        {squares.map((odds, at) => (
          <div key={at} class="pool">
            <Water player="X" chance={odds.X} record={view.record} />
            <Water player="O" chance={odds.O} record={view.record} />
            <Marks odds={passing?.[at] ?? odds} />
          </div>
        ))}
      </div>
      <svg class="layer" aria-hidden="true">
        {["X", "O"].map((player) => (
          <linearGradient key={player} id={`depths-${player}`} x2={0} y2={1}>
            <stop class={player} stop-color="currentColor" stop-opacity={0.38} />
            <stop class={player} stop-color="currentColor" stop-opacity={0.1} offset={0.4} />
          </linearGradient>
        ))}
      </svg>
      <Ripples key={view.record} view={view} />
    </>
  );
}

function Water({ player, chance, record }: { player: Player; chance: number; record: string }) {
  return (
    <div
      class={classes("water", player, chance === 0 && "dry", chance === 1 && "full")}
      style={{ "--chance": chance }}
    >
      {/* A new position stirs the water again. */}
      <svg key={record} viewBox="0 0 200 110" preserveAspectRatio="none" aria-hidden="true">
        <path d={WATER} fill={`url(#depths-${player})`} />
      </svg>
    </div>
  );
}

function Marks({ odds }: { odds: Chances }) {
  const present = (["O", "X"] as const).filter((player) => odds[player] > 0);
  return (
    <div class={classes("wave-marks", present.length > 1 && "shared")}>
      {present.map((player) => (
        <div
          key={player}
          class={classes("wave-mark", player, odds[player] === 1 && "certain")}
          style={{ "--chance": odds[player] }}
        >
          <svg viewBox="18 18 64 64" aria-hidden="true">
            <Glyph player={player} r={26} />
          </svg>
          {odds[player] < 1 && <b>{chanceText(odds[player])}</b>}
        </div>
      ))}
    </div>
  );
}

/** Rings spread from the squares of a split or a mix, and close in on a measurement. */
function Ripples({ view: { lastTurn, phase } }: { view: GameView }) {
  if (!lastTurn) return null;
  const sources = lastTurn.byChance ? [5] : lastTurn.squares.length > 1 ? lastTurn.squares : [];
  const kind = lastTurn.byChance ? "flash" : lastTurn.mark ? lastTurn.player : "mix";
  const rings = (square: number, look: string) =>
    RIPPLES.map((ring) => {
      const { x, y } = centreOf(square, 3);
      const style = { left: `${(x / 3) * 100}%`, top: `${(y / 3) * 100}%`, "--ring": ring };
      return <i key={`${look} ${square} ${ring}`} class={look} style={style} />;
    });
  return (
    <div class="layer ripples" aria-hidden="true">
      {sources.flatMap((square) => rings(square, kind))}
      {phase === "measuring" && rings(5, "closing")}
    </div>
  );
}
