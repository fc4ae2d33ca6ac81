import type { GameView, Landing, Mark, Setup, TurnView } from "../generated/engine";
import { sentences, t } from "./language";
import { listOf, markIn, markName, type Roles } from "./names";
import { squareName, squaresOf } from "./squares";
import { waveTurnText } from "./wave";

/** A mark in one square. */
export type Placed = Pick<Landing, "mark" | "square">;

/** "X1 in 5 and O2 in 9" */
export function landingsText(landings: readonly Placed[]): string {
  return listOf(
    landings.map(({ mark, square }) => t("{mark} in {square}", { mark: markName(mark), square })),
  );
}

/** Names one of a loop's two collapses. */
export function landingTitle(closing: Mark, square: number): string {
  return t("{mark} in square\u00a0{square}", { mark: markName(closing), square });
}

/** Who gets the squares that the other collapse would give away: "X gets 7. O gets 19.". */
export function differenceText(
  squares: readonly number[],
  marks: readonly (Mark | undefined)[],
): string {
  const [x = "", o = ""] = ["X", "O"].map((player) =>
    squares.filter((square) => marks[square - 1]?.player === player).join(", "),
  );
  return x && o
    ? t("X\u00a0gets\u00a0{x}. O\u00a0gets\u00a0{o}.|lists of squares", { x, o })
    : t("Same squares either way");
}

/** A turn in full, for someone who can't see the board. */
export function turnText(turn: TurnView, roles: Roles, setup: Setup): string {
  const { player, mark, action, cascade } = turn;
  if (setup.variant === "wave" && turn.squares.length !== 1) return waveTurnText(turn, roles);
  if (!mark) {
    const landings = landingsText(cascade.filter((step) => !step.lastSquare));
    if (setup.chance) return t("The coin collapsed the loop: {landings}.", { landings });
    return {
      side: t("{player} collapsed the loop: {landings}.", { player, landings }),
      you: t("You collapsed the loop: {landings}.", { landings }),
      bot: t("The bot collapsed the loop: {landings}.", { landings }),
      friend: t("Your friend collapsed the loop: {landings}.", { landings }),
    }[roles[player]];
  }
  const [first = 0, second] = squaresOf(action);
  const move = {
    player,
    mark: markIn(mark, setup),
    first,
    second: second ?? 0,
    place: squareName(first, setup),
  };
  if (!second) {
    return {
      side: t("{player} played {mark} in {place}.", move),
      you: t("You played {mark} in {place}.", move),
      bot: t("The bot played {mark} in {place}.", move),
      friend: t("Your friend played {mark} in {place}.", move),
    }[roles[player]];
  }
  return {
    side: t("{player} played {mark} in squares {first} and {second}.", move),
    you: t("You played {mark} in squares {first} and {second}.", move),
    bot: t("The bot played {mark} in squares {first} and {second}.", move),
    friend: t("Your friend played {mark} in squares {first} and {second}.", move),
  }[roles[player]];
}

/** A turn of two actions, for someone who did not see it being played. */
export function collapseAndMoveText(turn: TurnView, roles: Roles, setup: Setup): string {
  if (setup.chance)
    return sentences(t("The coin collapsed the loop."), turnText(turn, roles, setup));
  const [{ player, mark }, [first = 0, second = 0]] = [turn, turn.squares];
  const move = { player, mark: mark ? markName(mark) : "", first, second };
  return roles[player] === "friend"
    ? t("Your friend collapsed the loop, then played {mark} in squares {first} and {second}.", move)
    : t("{player} collapsed the loop, then played {mark} in squares {first} and {second}.", move);
}

export function lastSquareText({ lastTurn }: GameView): string | undefined {
  const last = lastTurn?.cascade.find((step) => step.lastSquare);
  return (
    last &&
    t("Only square {square} was left, so {mark} took that last square automatically.", {
      square: last.square,
      mark: markName(last.mark),
    })
  );
}
