import { classes } from "../board/classes";
import { Glyph } from "../board/Glyph";
import type { Player, Summary } from "../generated/engine";
import { isInArena } from "../model/game";
import { tallyOf } from "../model/score";
import {
  areSwapped,
  firstPlayersSide,
  isWatched,
  nameOf,
  otherSide,
  rivalOf,
} from "../model/seats";
import { BOT_LEVELS } from "../model/storage/schemas";
import type { Session } from "../modes/session";
import { botNames, friendsName, playerCards } from "../text/games";
import { t } from "../text/language";
import { pointsText } from "../text/names";
import { Clock } from "./Clock";
import { IconButton } from "./IconButton";
import { ROOM } from "./Part";
import { reseat } from "./Reseat";
import { Select } from "./Select";

const botOptions = () => BOT_LEVELS.map((level) => [level, botNames()[level]] as const);

/** A card for each side: who has it, their points, and whether it is their turn. */
export function Players({ session }: { session: Session }) {
  const { profile, cursor } = session.tab;
  const [games, game] = [profile.games.summaries.value, cursor.summary.value];
  // A puzzle, a second try or others' game counts for nothing.
  const scored = !session.detour.value && !isWatched(game.seats) && !isInArena(game);
  // A count would be wrong until every game is read.
  const tally = scored && games ? tallyOf(games, profile.scoreboard.value, game) : undefined;
  const shown = (points: number | undefined) => (points === undefined ? "–" : pointsText(points));
  const pointsOf = (side: Player) =>
    scored ? shown(side === firstPlayersSide(game) ? tally?.first : tally?.second) : undefined;
  return (
    <section class="players" aria-label={t("Players")}>
      <PlayerCard session={session} side="X" points={pointsOf("X")} />
      <p class="draws">
        {scored && (
          <>
            <span>{t("Draws|a count of drawn games; very short")}</span>{" "}
            <b class="points">{shown(tally?.draws)}</b>
          </>
        )}
      </p>
      <PlayerCard session={session} side="O" points={pointsOf("O")} />
    </section>
  );
}

interface CardProps {
  session: Session;
  side: Player;
  points: string | undefined;
}

/** What a friend calls themself, or who has which side once two people here have swapped. */
function ownName(game: Summary, side: Player): string | undefined {
  if (!areSwapped(game)) return friendsName(nameOf(game.seats[side]));
  return t("Player {side}", { side: side === firstPlayersSide(game) ? 1 : 2 });
}

function PlayerCard({ session, side, points }: CardProps) {
  const { tab } = session;
  const { board, roles, caption } = session.activity.value;
  const { result, toAct, loop, waitsForChance } = board.view.value;
  const role = roles.value[side];
  const { level } = tab.seating.value;
  const game = tab.cursor.summary.value;
  const againstBot = rivalOf(game.seats).kind === "bot" && !session.detour.value;
  const nameInRoom = ROOM.exports.value?.nameInRoom(session, side);
  const name = session.detour.value ? undefined : (nameInRoom ?? ownName(game, side));
  const isTimed = !session.detour.value && game.clock;
  const levelled = againstBot && role === "bot";
  // A resignation ends the game in a position that is not over.
  const ending = result ?? (caption.value?.ended && { winner: caption.value.player });
  const active = ending ? ending.winner === side : toAct === side && (!!loop || !waitsForChance);
  const task = waitsForChance ? "flipping" : loop ? "choosing" : "moving";
  const state = playerCards()[ending ? "won" : task];
  return (
    <div class={classes("player", side, active && "active")}>
      <svg viewBox="0 0 100 100" role="img" aria-label={side}>
        <Glyph player={side} r={36} />
      </svg>
      <div class="who">
        <b dir="auto">{levelled ? botNames()[level] : (name ?? playerCards().name(side, role))}</b>
        {isTimed ? (
          <Clock tab={tab} side={side} now={ROOM.exports.value?.arenaTimeOf(session)} />
        ) : (
          active && <span>{state}</span>
        )}
        {levelled && (
          <Select
            label={t("Bot level")}
            options={botOptions()}
            value={level}
            onChange={(level) => reseat(tab, { level })}
          />
        )}
      </div>
      {againstBot && role === "you" && (
        <IconButton
          icon="rematch"
          label={side === "X" ? t("Play O") : t("Play X")}
          onClick={() => reseat(tab, { side: otherSide(side) })}
        />
      )}
      {points && (
        <b class="points">
          <span class="visually-hidden">{t("Points:")} </span>
          {points}
        </b>
      )}
    </div>
  );
}
