import { classes } from "../../board/classes";
import { focusBoard } from "../../board/focus";
import { Thumbnail } from "../../board/Thumbnail";
import type { Player, Summary } from "../../generated/engine";
import { type Game, isInArena, isLiveNow, waitsForMe } from "../../model/game";
import { outcomeOf } from "../../model/score";
import { isWatched, nameOf, otherSide, ownSide, rivalOf, rolesOf } from "../../model/seats";
import type { Session } from "../../modes/session";
import { afterDrawing } from "../../platform/drawing";
import {
  boardName,
  botNames,
  dateText,
  friendsName,
  gameTags,
  matchUp,
  playerCards,
  standings,
  twoPlayersName,
} from "../../text/games";
import { t } from "../../text/language";
import { toSendText } from "../../text/notices";
import { IconButton } from "../IconButton";

export function GameRow({ session, game }: { session: Session; game: Summary }) {
  const { tab } = session;
  const leaveFor = (change: (game: Game) => void) => () =>
    tab.withListed(game.id, (stored) => {
      tab.navigate(() => change(stored));
      afterDrawing(focusBoard);
    });
  const open = leaveFor((stored) => tab.resume(stored));
  const review = async () => {
    await open();
    if (tab.cursor.game.value.id === game.id) session.reviewer.open();
  };
  const remove = () => tab.withListed(game.id, (stored) => tab.delete(stored));
  return (
    <li class={classes("game-row", waitsForMe(game) && "waiting")} data-record={game.record}>
      <button type="button" class="game-open" onClick={open}>
        <Thumbnail record={game.record} played={game.played} />
        <span class="game-facts">
          <strong class={standingLook(game)}>{standingOf(game)}</strong>
          <span dir="auto">{game.note ?? playersOf(game)}</span>
          <span class="aside">{boardName(game.setup)}</span>
          <span class="aside">{[dateText(game.changed), ...tagsOf(game)].join(" · ")}</span>
        </span>
      </button>
      <span class="game-actions">
        <IconButton
          icon="review"
          label={t("Review")}
          enabled={game.played > 0 && !isLiveNow(game)}
          onClick={review}
        />
        <IconButton
          icon="rematch"
          label={t("Rematch")}
          enabled={!isLiveNow(game) && !isInArena(game)}
          onClick={leaveFor((stored) => tab.rematch(stored))}
        />
        <IconButton icon="delete" label={t("Delete")} onClick={remove} />
      </span>
    </li>
  );
}

export function playersOf({ seats }: Summary): string {
  const [rival, roles] = [rivalOf(seats), rolesOf(seats)];
  const nameAt = (side: Player) =>
    friendsName(nameOf(seats[side])) ?? playerCards().name(side, roles[side]);
  if (isWatched(seats)) return matchUp(nameAt("X"), nameAt("O"));
  if (rival.kind === "here") return twoPlayersName();
  const side = ownSide(seats);
  return matchUp(side, rival.kind === "bot" ? botNames()[rival.level] : nameAt(otherSide(side)));
}

function standingOf(game: Summary): string {
  const { result, turn, seats, unsent, live } = game;
  const roles = rolesOf(seats);
  if (live?.inviting) return standings().inviting;
  if (unsent && (result || roles[turn] === "friend")) return toSendText(game, ownSide(seats));
  if (!result) return standings().turn(turn, roles[turn]);
  if (result.by === "stopped") return standings().stopped;
  return result.winner ? standings().won(result.winner, roles[result.winner]) : standings().draw;
}

function standingLook(game: Summary): string | undefined {
  if (waitsForMe(game)) return "due";
  return rolesOf(game.seats).X === "side" ? game.result?.winner : outcomeOf(game);
}

function tagsOf(game: Summary): string[] {
  const { result, tookBack, scored, live, seats } = game;
  return [
    ...(isInArena(game) ? [gameTags().arena] : []),
    ...(live ? [gameTags()[isWatched(seats) ? "watched" : "live"]] : []),
    ...(result && result.by !== "play" ? [gameTags()[result.by]] : []),
    ...(tookBack ? [gameTags().tookBack] : []),
    ...(scored || isWatched(seats) || isInArena(game) ? [] : [gameTags().unscored]),
  ];
}
