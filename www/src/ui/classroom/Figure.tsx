// A board drawn with attributes alone, so that it needs no style sheet and no browser.

import { type Chip, centreOf, placeChips } from "../../board/geometry";
import { routeLinks } from "../../board/links";
import { glyphPath } from "../../board/marks";
import { shareOf } from "../../board/odds";
import { rulesPath } from "../../board/Rules";
import { type Lines, linePath, subscriptPlace } from "../../board/WinLines";
import type { GameView, Mark, Tally } from "../../generated/engine";
import { percentText } from "../../text/names";
import { columnName, isLarge, rowName } from "../../text/squares";
import type { Palette } from "./palettes";
import { Label, Stroke, UNIT } from "./strokes";
import { Tides } from "./WaveFigure";

/** The top of a square is left to its number. */
const UNDER_THE_NUMBER = { top: 0.13, bottom: 0 };

export interface Pictured extends Pick<GameView, "setup" | "landed" | "spooky"> {
  result: Lines | undefined;
  wave?: GameView["wave"];
}

interface Props {
  position: Pictured;
  palette: Palette;
  odds?: Tally | undefined;
  /** Whether it is too small for the squares' numbers. */
  small?: boolean;
}

export function Figure({ position, palette, odds, small }: Props) {
  const { setup, landed, spooky, wave, result } = position;
  const { width, height } = setup;
  const quantum = setup.variant === "quantum";
  const chips = placeChips(spooky, width, small ? undefined : UNDER_THE_NUMBER);
  const stroke = (d: string, colour: string, weight: number, dashes?: string) => (
    <Stroke {...{ d, colour, weight, dashes }} glows={palette.glows && !small} />
  );
  const marksOf = (player: Mark["player"]) =>
    landed
      .map((mark, at) =>
        mark?.player === player
          ? glyphPath(player, centreOf(at + 1, width), quantum ? 0.2 : 0.25)
          : "",
      )
      .join("");
  return (
    <g>
      <rect width={width * UNIT} height={height * UNIT} rx={10} fill={palette.tile} />
      {isLarge(setup) ? (
        <Coordinates position={position} palette={palette} />
      ) : (
        stroke(rulesPath(0, 0, width, height, 0.05), palette.rule, small ? 0.035 : 0.016)
      )}
      {wave && <Tides wave={wave} palette={palette} />}
      {setup.variant !== "classic" &&
        !small &&
        landed.map((_, at) => {
          const { x, y } = centreOf(at + 1, width);
          return (
            <Label
              key={at}
              x={x - 0.38}
              y={y - 0.33}
              size={0.11 + width / 120}
              fill={palette.faint}
              text={at + 1}
            />
          );
        })}
      {routeLinks(spooky, chips, setup).map(({ move: { mark, role }, from, to, control }) =>
        stroke(
          `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`,
          palette[role ? "loop" : mark.player],
          role === "loop" ? 0.03 : 0.016,
          role === "hanging" ? "0.03 0.05" : undefined,
        ),
      )}
      {chips.map((chip) => (
        <ChipFigure key={`${chip.x},${chip.y}`} chip={chip} palette={palette} odds={odds} />
      ))}
      {result?.lines.map(({ player, squares }) =>
        player === result.winner
          ? stroke(linePath(squares, width), palette.win, isLarge(setup) ? 0.12 : 0.045)
          : stroke(linePath(squares, width), palette.faint, 0.028, "0.07 0.09"),
      )}
      {(["X", "O"] as const).map((player) =>
        stroke(marksOf(player), palette[player], quantum && !small ? 0.07 : 0.09),
      )}
      {quantum &&
        landed.map((mark, at) => {
          if (!mark) return null;
          const [{ x, y }, place] = [
            centreOf(at + 1, width),
            subscriptPlace(result, at + 1, width),
          ];
          return (
            <Label
              key={mark.subscript}
              x={x + 0.32 * place.x}
              y={y + 0.09 + 0.31 * place.y}
              size={small ? 0.3 : 0.22}
              fill={palette[mark.player]}
              text={mark.subscript}
            />
          );
        })}
    </g>
  );
}

function ChipFigure({ chip, palette, odds }: { chip: Chip } & Pick<Props, "palette" | "odds">) {
  const {
    x,
    y,
    radius: r,
    square,
    move: { mark, role },
  } = chip;
  const colour = palette[mark.player];
  const share = odds && shareOf(odds, mark, square);
  const [level, scale] = share === undefined ? [y, r] : [y - 0.25 * r, 0.8 * r];
  const wide = mark.subscript > 9;
  return (
    <g>
      <rect
        x={(x - r) * UNIT}
        y={(y - r) * UNIT}
        width={2 * r * UNIT}
        height={2 * r * UNIT}
        rx={r * UNIT * (mark.player === "O" ? 1 : 0.5)}
        fill={palette.paper}
        stroke={role ? palette.loop : colour}
        stroke-width={r * (role === "loop" ? 14 : 7)}
        stroke-dasharray={role === "hanging" ? "3 3" : undefined}
      />
      <Stroke
        d={glyphPath(
          mark.player,
          { x: x - (wide ? 0.42 : 0.26) * scale, y: level - 0.1 * scale },
          (wide ? 0.24 : 0.3) * scale,
        )}
        colour={colour}
        weight={0.14 * scale}
      />
      <Label
        x={x + (wide ? 0.3 : 0.38) * scale}
        y={level + 0.5 * scale}
        size={(wide ? 0.68 : 0.8) * scale}
        fill={colour}
        text={mark.subscript}
      />
      {share !== undefined && (
        <Label
          x={x}
          y={y + 0.68 * r}
          size={0.5 * r}
          fill={palette.text}
          text={percentText(share)}
        />
      )}
    </g>
  );
}

/** A large board's plain grid, with the names of its columns and rows around it. */
function Coordinates({ position: { setup }, palette }: Props) {
  const { width, height } = setup;
  const label = (x: number, y: number, text: string) => (
    <Label {...{ x, y, text }} size={0.42} fill={palette.faint} />
  );
  return (
    <>
      <Stroke
        d={`${rulesPath(0, 0, width, height)}M0 0h${width}v${height}H0z`}
        colour={palette.rule}
        weight={0.025}
      />
      {Array.from({ length: width }, (_, at) =>
        label(at + 0.5, height + 0.55, columnName(at, setup)),
      )}
      {Array.from({ length: height }, (_, at) => label(-0.45, at + 0.65, rowName(at, setup)))}
    </>
  );
}
