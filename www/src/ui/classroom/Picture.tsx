import type { ClassicalPage, Tally } from "../../generated/engine";
import { plural } from "../../text/language";
import { isLarge } from "../../text/squares";
import { Figure, type Pictured } from "./Figure";
import { type Look, PALETTES } from "./palettes";
import { Label, UNIT } from "./strokes";
import { Terms } from "./WaveFigure";

/** No more classical games are drawn than can be read on a slide. */
export const MAX_GAMES = 36;
/** The longer side at which other programs open it. */
const PIXELS = 900;

export interface PictureProps {
  position: Pictured;
  look: Look;
  /** What a screen reader says of it. */
  title: string;
  odds?: Tally | undefined;
  /** Drawn beside the board. */
  games?: ClassicalPage | undefined;
  /** Whether a wave game's boards are. */
  withBoards?: boolean;
}

/** A position as a whole SVG document. */
export function Picture({ position, look, title, odds, games, withBoards }: PictureProps) {
  const wave = withBoards ? position.wave : undefined;
  const [{ setup }, palette] = [position, PALETTES[look]];
  const margin = isLarge(setup) ? 1 : Math.max(setup.width, setup.height) / 25;
  const side = Math.max(setup.width, setup.height);
  const width = setup.width + 2 * margin + (games || wave ? side + 2 * margin : 0);
  const height = (games ? side : setup.height) + 2 * margin;
  const zoom = PIXELS / Math.max(width, height);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="picture"
      role="img"
      width={Math.round(width * zoom)}
      height={Math.round(height * zoom)}
      viewBox={`0 0 ${width * UNIT} ${height * UNIT}`}
      font-family="Helvetica, Arial, sans-serif"
    >
      <title>{title}</title>
      <rect width={width * UNIT} height={height * UNIT} fill={palette.paper} />
      <g transform={`translate(${margin * UNIT} ${margin * UNIT})`}>
        <Figure position={position} palette={palette} odds={odds} />
        <g transform={`translate(${(setup.width + 2 * margin) * UNIT})`}>
          {games && <Games page={games} position={position} look={look} side={side} />}
          {wave && <Terms wave={wave} palette={palette} />}
        </g>
      </g>
    </svg>
  );
}

interface GamesProps extends Pick<PictureProps, "position" | "look"> {
  page: ClassicalPage;
  side: number;
}

/** Fills a square with a caption and a grid of small boards. */
function Games({ page: { count, games }, position: { setup }, look, side }: GamesProps) {
  const palette = PALETTES[look];
  const caption =
    count > games.length
      ? plural(
          "The first {shown} of {count} classical game",
          "The first {shown} of {count} classical games",
          { shown: games.length, count },
        )
      : plural("{count} classical game", "{count} classical games", { count });
  const columns = Math.max(2, Math.ceil(Math.sqrt(games.length)));
  const pitch = (0.92 * side) / columns;
  const [inset, scale] = [0.05 * pitch, (0.9 * pitch) / side];
  return (
    <>
      <Label x={side / 2} y={0.045 * side} size={0.048 * side} fill={palette.text} text={caption} />
      {games.map((game, at) => {
        const x = 0.04 * side + (at % columns) * pitch + inset;
        const y = 0.08 * side + Math.floor(at / columns) * pitch + inset;
        const position = { setup, landed: game.marks, spooky: [], result: game.winner && game };
        return (
          <g key={at} transform={`translate(${x * UNIT} ${y * UNIT}) scale(${scale})`}>
            <Figure position={position} palette={palette} small />
            {!palette.glows && (
              <rect
                width={setup.width * UNIT}
                height={setup.height * UNIT}
                rx={10}
                fill="none"
                stroke={palette.faint}
                stroke-width={2}
              />
            )}
          </g>
        );
      })}
    </>
  );
}
