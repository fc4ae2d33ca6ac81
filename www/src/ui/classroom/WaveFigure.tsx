// The parts of a picture that only a wave game has.

import { centreOf } from "../../board/geometry";
import { glyphPath } from "../../board/marks";
import { rulesPath } from "../../board/Rules";
import { arrowPath, boardPath, tidesPath, tipOf } from "../../board/wave/shapes";
import type { WaveView } from "../../generated/engine";
import { t } from "../../text/language";
import { boardsText, chanceText } from "../../text/wave";
import type { Palette } from "./palettes";
import { Label, Stroke, UNIT } from "./strokes";

/** No more boards are drawn than can be read on a slide. */
const MAX_BOARDS = 18;
const PLAYERS = ["O", "X"] as const;

interface Props {
  wave: WaveView;
  palette: Palette;
}

/** The tides and the odds of the marks that are in doubt. */
export function Tides({ wave: { squares }, palette }: Props) {
  const doubtful = squares.flatMap((odds, at) => {
    const present = PLAYERS.filter((player) => odds[player] > 0 && odds[player] < 1);
    return present.map((player) => ({
      player,
      at,
      chance: odds[player],
      shared: present.length > 1,
    }));
  });
  return (
    <>
      {PLAYERS.map((player) => (
        <path
          key={player}
          d={tidesPath(squares, player)}
          transform={`scale(${UNIT})`}
          fill={palette[player]}
          fill-opacity={palette.glows ? 0.24 : 0.14}
        />
      ))}
      {doubtful.map(({ player, at, chance, shared }) => {
        const { x, y } = centreOf(at + 1, 3);
        const row = y + (player === "X" ? 0.19 : -0.14);
        const glyph = shared
          ? glyphPath(player, { x: x - 0.26, y: row }, 0.08)
          : glyphPath(player, { x, y: y - 0.09 }, 0.14);
        const label = shared ? { x: x + 0.14, y: row + 0.06 } : { x, y: y + 0.3 };
        return (
          <g key={`${player}${at}`}>
            <Stroke
              d={glyph}
              colour={palette[player]}
              weight={shared ? 0.035 : 0.05}
              glows={palette.glows}
            />
            <Label {...label} size={0.17} fill={palette.text} text={chanceText(chance)} />
          </g>
        );
      })}
    </>
  );
}

/** Fills a square of side 3 with the likeliest boards, each with its arrow and its chance. */
export function Terms({ wave: { boards }, palette }: Props) {
  const shown = boards.slice(0, MAX_BOARDS);
  const columns = shown.length <= 2 ? 1 : shown.length <= 8 ? 2 : 3;
  const pitch = 2.76 / columns;
  const longest = Math.sqrt(boards[0]?.chance ?? 1);
  const all = boardsText(boards.length);
  const caption =
    boards.length > shown.length
      ? t("{all}: the likeliest {shown}", { all, shown: shown.length })
      : all;
  return (
    <>
      <Label x={1.5} y={0.135} size={0.144} fill={palette.text} text={caption} />
      {shown.map(({ board, amplitude, chance }, at) => {
        const x = 0.16 + (at % columns) * pitch;
        const y = 0.26 + (Math.floor(at / columns) * pitch) / 2;
        const tip = tipOf(amplitude, longest);
        const dial = { x: 4.7, y: 1.05 };
        return (
          <g key={board} transform={`translate(${x * UNIT} ${y * UNIT}) scale(${pitch / 6.8})`}>
            <rect width={3 * UNIT} height={3 * UNIT} rx={20} fill={palette.tile} />
            <Stroke d={rulesPath(0, 0, 3, 3, 0.1)} colour={palette.rule} weight={0.04} />
            {PLAYERS.map((player) => (
              <Stroke
                key={player}
                d={boardPath(board, player)}
                colour={palette[player]}
                weight={0.14}
              />
            ))}
            <Stroke d={glyphPath("O", dial, 1.05)} colour={palette.faint} weight={0.03} />
            <Stroke
              d={arrowPath(dial, { x: dial.x + tip.x, y: dial.y + tip.y }, 0.3)}
              colour={palette.loop}
              weight={0.13}
            />
            <Label x={dial.x} y={2.95} size={0.75} fill={palette.text} text={chanceText(chance)} />
          </g>
        );
      })}
    </>
  );
}
