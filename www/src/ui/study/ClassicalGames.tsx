import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { classes } from "../../board/classes";
import { MiniBoard } from "../../board/MiniBoard";
import type { ClassicalGame, ClassicalPage } from "../../generated/engine";
import type { Profile } from "../../model/profile";
import type { BoardState } from "../../modes/board-state";
import { countText, plural, t } from "../../text/language";
import { landingsText, type Placed } from "../../text/turns";
import { IconButton } from "../IconButton";
import { Switch } from "../Switch";
import { Odds } from "./Odds";

/** No position of 3x3 stands for more than a page. Larger boards cost more to draw. */
const PAGE_LENGTH = { small: 27, larger: 12 };
/** Up to this many are drawn large. */
const FEW = 4;

interface Props {
  board: BoardState;
  profile: Profile;
  /** Whether to leave out the histogram. The odds can still be shown on the board. */
  gamesOnly?: boolean;
}

/** The ordinary games that the position stands for, and those that the latest action ruled out. */
export function ClassicalGames({ board, profile, gamesOnly }: Props) {
  const { showOdds } = profile.settings.value;
  const { setup, record, lastTurn } = board.view.value;
  useEffect(() => () => board.light(undefined), [board]);
  if (setup.variant === "classic") {
    return (
      <p class="aside">
        {t("A quantum position stands for many classic games. This one is just itself.")}
      </p>
    );
  }
  const odds = !gamesOnly && <Odds board={board} showOdds={showOdds} />;
  return (
    <section key={record} class="stack" aria-label={t("Classical games")}>
      <GameSet
        board={board}
        page={(start, length) => board.classicalGames(start, length)}
        title={(count) => plural("{count} classical game", "{count} classical games", { count })}
        about={t("Each is a way for the marks to land. Point at one.")}
        corner={
          <Switch
            label={t("Odds")}
            on={showOdds}
            onChange={(showOdds) => profile.set({ showOdds })}
          />
        }
      >
        {showOdds && odds}
      </GameSet>
      <GameSet
        board={board}
        removed
        page={(start, length) => board.removedGames(start, length)}
        title={(count) =>
          lastTurn?.mark
            ? t("Ruled out by the last move: {number}", { number: countText(count) })
            : t("Ruled out by the collapse: {number}", { number: countText(count) })
        }
        about={
          lastTurn?.mark ? t("Two marks would share a square.") : t("The loop went the other way.")
        }
      />
      {!showOdds && odds}
    </section>
  );
}

interface SetProps {
  board: BoardState;
  removed?: boolean;
  page(start: number, length: number): ClassicalPage;
  title(count: number): string;
  about: string;
  corner?: ComponentChildren;
  /** Stands between the heading and the games. */
  children?: ComponentChildren;
}

function GameSet({ board, removed = false, page, title, about, corner, children }: SetProps) {
  const start = useSignal(0);
  const pageLength = PAGE_LENGTH[board.view.value.landed.length > 9 ? "larger" : "small"];
  const { count, games } = page(start.value, pageLength);
  if (count === 0) return null;
  const end = start.value + games.length;
  return (
    <>
      <div class="set-head">
        <h2>{title(count)}</h2>
        {corner}
        <p class="aside">{about}</p>
      </div>
      {children}
      <ul class={classes("worlds", removed && "removed", count <= FEW && "few")}>
        {games.map((game, index) => (
          <li key={start.value + index}>
            <World board={board} game={game} removed={removed} />
          </li>
        ))}
      </ul>
      {count > pageLength && (
        <div class="pager">
          <IconButton
            icon="previous"
            label={t("Previous games")}
            repeats
            enabled={start.value > 0}
            onClick={() => (start.value -= pageLength)}
          />
          <span aria-live="polite">
            {t("{first} to {last}|a range of numbers", { first: start.value + 1, last: end })}
          </span>
          <IconButton
            icon="next"
            label={t("Next games")}
            repeats
            enabled={end < count}
            onClick={() => (start.value = end)}
          />
        </div>
      )}
    </>
  );
}

function World({
  board,
  game,
  removed,
}: {
  board: BoardState;
  game: ClassicalGame;
  removed: boolean;
}) {
  const { setup, landed } = board.view.value;
  const { marks, clash, winner } = game;
  const settled = (square: number) =>
    landed[square - 1]?.subscript === marks[square - 1]?.subscript;
  const placed: Placed[] = marks.flatMap((mark, index) =>
    mark && !settled(index + 1) ? [{ mark, square: index + 1 }] : [],
  );
  if (clash) placed.push(clash);
  const won = winner && !removed;
  const landings = landingsText(placed) || t("The board as it is");
  const light = () => board.light(placed);
  const dim = () => board.light(undefined);
  return (
    <button
      type="button"
      class={classes("world", won && "has-line")}
      onPointerEnter={light}
      onPointerLeave={(event) => event.pointerType === "mouse" && dim()}
      onFocus={light}
      onClick={light}
      onBlur={dim}
    >
      <MiniBoard
        setup={setup}
        marks={marks}
        faint={(square) => placed.length > 0 && settled(square)}
        clash={clash}
        result={won ? game : undefined}
      />
      <span class="visually-hidden">
        {removed
          ? t("Removed: {landings}", { landings })
          : won
            ? t("{landings}. {winner} has a line", { landings, winner })
            : landings}
      </span>
    </button>
  );
}
