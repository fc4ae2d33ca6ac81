import type { GameView, Landing, Setup, TurnView } from "../generated/engine";
import { listOf, markName, type Roles } from "./names";
import { actionText } from "./squares";

/** A mark in one square. */
export type Placed = Pick<Landing, "mark" | "square">;

/** "X1 in 5 and O2 in 9" */
export function landingsText(landings: readonly Placed[]): string {
  return listOf(landings.map(({ mark, square }) => `${markName(mark)} in ${square}`));
}

/** A turn in full, for someone who can't see the board. */
export function turnText(
  { player, mark, action, cascade }: TurnView,
  roles: Roles,
  setup: Setup,
): string {
  if (!mark) {
    const landings = landingsText(cascade.filter((step) => !step.lastSquare));
    if (setup.chance) return `The coin collapsed the loop: ${landings}.`;
    return {
      side: `${player} collapsed the loop: ${landings}.`,
      you: `You collapsed the loop: ${landings}.`,
      bot: `The bot collapsed the loop: ${landings}.`,
      friend: `Your friend collapsed the loop: ${landings}.`,
    }[roles[player]];
  }
  const [name, where] = [markName(mark), actionText(action, setup)];
  return {
    side: `${player} played ${name} in ${where}.`,
    you: `You played ${name} in ${where}.`,
    bot: `The bot played ${name} in ${where}.`,
    friend: `Your friend played ${name} in ${where}.`,
  }[roles[player]];
}

/** A turn of two actions, for someone who did not see it being played. */
export function collapseAndMoveText(turn: TurnView, roles: Roles, setup: Setup): string {
  const [name, where] = [turn.mark && markName(turn.mark), actionText(turn.action, setup)];
  if (setup.chance) return `The coin collapsed the loop. ${turnText(turn, roles, setup)}`;
  return roles[turn.player] === "friend"
    ? `Your friend collapsed the loop, then played ${name} in ${where}.`
    : `${turn.player} collapsed the loop, then played ${name} in ${where}.`;
}

export function lastSquareText({ lastTurn }: GameView): string | undefined {
  const last = lastTurn?.cascade.find((step) => step.lastSquare);
  return (
    last &&
    `Only square ${last.square} was left, so ${markName(last.mark)} took that last square automatically.`
  );
}
