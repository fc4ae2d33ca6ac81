import { useMemo } from "preact/hooks";
import { classes } from "../../board/classes";
import { focusBoard } from "../../board/focus";
import { Thumbnail } from "../../board/Thumbnail";
import type { Player } from "../../generated/engine";
import { headOf, isLiveNow, recordOf, waitsForMe } from "../../model/game";
import { viewOf } from "../../model/line";
import { outcomeOf } from "../../model/score";
import { isWatched, nameOf, otherSide, ownSide, rivalOf, rolesOf } from "../../model/seats";
import type { Game } from "../../model/stored/format";
import type { Session } from "../../modes/session";
import { afterDrawing } from "../../platform/drawing";
import {
  boardName,
  botNames,
  dateText,
  gameTags,
  matchUp,
  playerCards,
  standings,
  twoPlayersName,
} from "../../text/games";
import { t } from "../../text/language";
import { notices } from "../../text/notices";
import { IconButton } from "../IconButton";

export function GameRow({ session, game }: { session: Session; game: Game }) {
  const { tab } = session;
  // A game that the engine refuses leaves the list here, and is counted as damaged.
  const drawn = useMemo(
    () =>
      tab.profile.archive.get(game.id) && {
        record: recordOf(game),
        picture: <Thumbnail view={viewOf(headOf(game))} />,
      },
    [tab, game],
  );
  if (!drawn) return null;

  const leaveFor = (change: () => void) => () => {
    tab.navigate(change);
    afterDrawing(focusBoard);
  };
  const review = () => {
    leaveFor(() => tab.resume(game))();
    session.reviewer.open();
  };
  const remove = () => {
    const seated = isLiveNow(game) && !isWatched(game.seats);
    tab.notice.value = {
      text: seated ? notices().seatDeleted : notices().gameDeleted,
      undo: tab.remove(game.id),
    };
  };
  return (
    <li class={classes("game-row", waitsForMe(game) && "waiting")} data-record={drawn.record}>
      <button type="button" class="game-open" onClick={leaveFor(() => tab.resume(game))}>
        {drawn.picture}
        <span class="game-facts">
          <strong class={standingLook(game)}>{standingOf(game)}</strong>
          <span dir="auto">{game.note ?? playersOf(game)}</span>
          <span class="aside">{boardName(game.tree)}</span>
          <span class="aside">{[dateText(game.changed), ...tagsOf(game)].join(" · ")}</span>
        </span>
      </button>
      <span class="game-actions">
        <IconButton
          icon="review"
          label={t("Review")}
          enabled={game.head > 0 && !isLiveNow(game)}
          onClick={review}
        />
        <IconButton
          icon="rematch"
          label={t("Rematch")}
          enabled={!isLiveNow(game)}
          onClick={leaveFor(() => tab.rematch(game))}
        />
        <IconButton icon="delete" label={t("Delete")} onClick={remove} />
      </span>
    </li>
  );
}

function playersOf({ seats }: Game): string {
  const [rival, roles] = [rivalOf(seats), rolesOf(seats)];
  const nameAt = (side: Player) => nameOf(seats[side]) ?? playerCards().name(side, roles[side]);
  if (isWatched(seats)) return matchUp(nameAt("X"), nameAt("O"));
  if (rival.kind === "here") return twoPlayersName();
  const side = ownSide(seats);
  return matchUp(side, rival.kind === "bot" ? botNames()[rival.level] : nameAt(otherSide(side)));
}

function standingOf({ result, turn, seats, unsent, live }: Game): string {
  const roles = rolesOf(seats);
  if (live?.inviting) return standings().inviting;
  if (unsent && (result || roles[turn] === "friend")) return standings().toSend;
  if (!result) return standings().turn(turn, roles[turn]);
  return result.winner ? standings().won(result.winner, roles[result.winner]) : standings().draw;
}

function standingLook(game: Game): string | undefined {
  if (waitsForMe(game)) return "due";
  return rolesOf(game.seats).X === "side" ? game.result?.winner : outcomeOf(game);
}

function tagsOf({ result, tookBack, scored, live, seats }: Game): string[] {
  return [
    ...(live ? [gameTags()[isWatched(seats) ? "watched" : "live"]] : []),
    ...(result && result.by !== "play" ? [gameTags()[result.by]] : []),
    ...(tookBack ? [gameTags().tookBack] : []),
    ...(scored || isWatched(seats) ? [] : [gameTags().unscored]),
  ];
}
