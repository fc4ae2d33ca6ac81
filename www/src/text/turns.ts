import type { Placed } from "../game/table";
import type { GameView, Player, TurnView } from "../generated/engine";
import { actorName, listOf, markName } from "./names";

/** "X1 in 5 and O2 in 9" */
export function landingsText(landings: readonly Placed[]): string {
  return listOf(landings.map(({ mark, square }) => `${markName(mark)} in ${square}`));
}

/** A turn in full, for someone who can't see the board. */
export function turnText(turn: TurnView, botSide: Player | undefined): string {
  const actor = actorName(turn.player, botSide);
  if (!turn.mark) {
    const collapsed = turn.cascade.filter((step) => !step.lastSquare);
    return `${actor} collapsed the loop: ${landingsText(collapsed)}.`;
  }
  return `${actor} played ${markName(turn.mark)} in ${actionText(turn.action)}.`;
}

export function lastSquareText({ lastTurn }: GameView): string | undefined {
  const last = lastTurn?.cascade.find((step) => step.lastSquare);
  return (
    last &&
    `Only square ${last.square} was left, so ${markName(last.mark)} took that last square automatically.`
  );
}

/** The squares that an action such as `1-9` or `@4` names. */
export function squaresOf(action: string): number[] {
  return action.replace("@", "").split("-").map(Number);
}

/** "squares 1 and 9", "square 5" or "the collapse into square 4". */
export function actionText(action: string): string {
  const squares = squaresOf(action);
  const where = `${squares.length > 1 ? "squares" : "square"} ${listOf(squares)}`;
  return action.startsWith("@") ? `the collapse into ${where}` : where;
}
