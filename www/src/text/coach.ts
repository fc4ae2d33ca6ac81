// The coach's words. The engine gives a reason or an idea as a code and its data.

import type { GameView, Setup } from "../generated/engine";
import type { Idea, Mistake, Plan } from "../generated/library";
import { sentences, t } from "./language";
import { listOf } from "./names";
import { actionText, isLarge, squareName, squaresOf } from "./squares";
import { decimalText, marginOf } from "./values";
import { isFree } from "./wave";

/** "the top row" or "the line from h8 to h12" */
function lineName(squares: readonly number[], setup: Setup): string {
  const [first = 1, last = 1] = [squares[0], squares.at(-1)];
  const names: Record<string, string> = {
    "1 3": t("the top row"),
    "4 6": t("the middle row"),
    "7 9": t("the bottom row"),
    "1 7": t("the left column"),
    "2 8": t("the middle column"),
    "3 9": t("the right column"),
  };
  const isNamed = setup.width === 3 && setup.height === 3 && squares.length === 3;
  const end = (square: number) => (isLarge(setup) ? squareName(square, setup) : square);
  const ends = { from: end(first), to: end(last) };
  if (!isNamed) return t("the line from {from} to {to}", ends);
  return names[`${first} ${last}`] ?? t("the diagonal from {from} to {to}", ends);
}

/** What a plan's sentences are made of. A threat has all its lines at once, and a loop one of them. */
function partsOf({ player, kind, firstMove, lines }: Plan, setup: Setup) {
  const [first = 0, second = 0] = firstMove ? squaresOf(firstMove) : [];
  const names = lines.map((line) => lineName(line, setup));
  return {
    player,
    first,
    second,
    action: firstMove ? actionText(firstMove, setup) : "",
    lines: names.length > 0 ? listOf(names, kind === "threat" ? "and" : "or") : t("a line"),
  };
}

/** Why an action was a mistake. It never names the better move, which is for the player to find. */
export function reasonText({ reason, before, after }: Mistake, setup: Setup): string {
  if (reason.kind === "opening") {
    return after?.kind === "proven"
      ? t("This opening does not lose, but there is a stronger one.")
      : t("This opening is playable, but another looks stronger.");
  }
  if (reason.kind === "weaker") {
    const lost = before && after && Math.abs(marginOf(before) - marginOf(after));
    return setup.variant === "wave" && lost
      ? t("This worsens the odds: it gives up about {amount}, on average.", {
          amount: decimalText(lost, 2),
        })
      : t("This gives up ground, though nothing is forced at once.");
  }
  const parts = partsOf(reason.plan, setup);
  switch (reason.kind) {
    case "losingCollapse":
      return t("This collapse gives {player} {lines}.", parts);
    case "closedLoop":
      return setup.chance
        ? t("This closes a loop, and the coin can give {player} {lines}.", parts)
        : t("This closes a loop, so {player} chooses the collapse, and takes {lines}.", parts);
    case "ignoredThreat":
      return sentences(
        t("This leaves {player}'s threat in place.", parts),
        allowedText(reason.plan, setup),
      );
    case "allowed":
      return sentences(
        reason.plan.collapse && t("This closes a loop, so {player} chooses the collapse.", parts),
        allowedText(reason.plan, setup),
      );
    case "missed":
      return missedText(reason.plan, setup);
    case "sharedLine":
      return t("This still wins, but {player} gets {lines} too, and so half a point.", parts);
    case "lostHalfPoint":
      return t(
        "The game was lost, but {player} could still have had {lines}, for half a point.",
        parts,
      );
  }
}

function allowedText(plan: Plan, setup: Setup): string {
  const parts = partsOf(plan, setup);
  const closing = t("{player} can now close a loop on {first} and {second}.", parts);
  switch (plan.kind) {
    case "collapse":
    case "win":
      return setup.variant !== "quantum"
        ? t("{player} can now complete {lines}.", parts)
        : sentences(closing, t("Both collapses give {player} {lines}.", parts));
    case "flip":
      return sentences(closing, t("One side of the coin gives {player} {lines}.", parts));
    case "mix":
      return t("{player} can now mix {action}, and win by interference, with {lines}.", parts);
    case "threat":
      return sentences(
        plan.firstMove
          ? t("{player} can now play {action}, and threaten {lines}.", parts)
          : t("{player} now threatens {lines}.", parts),
        t("No reply saves the game."),
      );
    case "attack":
      return sentences(attackText(plan, setup), bestPlayText(plan, setup));
  }
}

/** In a wave game the winning line may depend on a measurement, so none is named. */
function bestPlayText(plan: Plan, setup: Setup): string | undefined {
  if (setup.variant === "wave") return undefined;
  return t("Best play gives {player} {lines}.", partsOf(plan, setup));
}

function attackText(plan: Plan, setup: Setup): string {
  const parts = partsOf(plan, setup);
  if (!plan.firstMove) return t("{player} can now force a win.", parts);
  return plan.loopSquares.length > 0
    ? t(
        "{player} can now close a loop on {first} and {second}, and win whichever way it collapses.",
        parts,
      )
    : t("{player} can now play {action}, and force a win.", parts);
}

function missedText(plan: Plan, setup: Setup): string {
  const parts = partsOf(plan, setup);
  if (plan.kind === "collapse")
    return t("The other collapse would have given {player} {lines}.", parts);
  const missed = {
    win:
      setup.variant !== "quantum"
        ? t("{player} could have completed {lines}.", parts)
        : t("{player} could have closed a loop in which both collapses make {lines}.", parts),
    flip: t(
      "{player} could have closed a loop in which one side of the coin makes {lines}.",
      parts,
    ),
    mix: t("{player} could have won by interference, with {lines}.", parts),
    threat: t(
      "{player} could have threatened {lines}, and no reply would have saved the game.",
      parts,
    ),
    attack: sentences(
      plan.loopSquares.length > 0
        ? t("{player} could have closed a loop, and forced a win.", parts)
        : t("{player} could have forced a win.", parts),
      bestPlayText(plan, setup),
    ),
  }[plan.kind];
  return sentences(plan.collapse && t("The other collapse was the one to choose."), missed);
}

/** The same for a try. If it lets a win go, that adds what the opponent does about it. */
export function tryText(mistake: Mistake, setup: Setup): string {
  const [reply] = mistake.line;
  // After a collapse or a mix, the next action is the player's own.
  const isAnswered =
    mistake.reason.kind === "missed" && !mistake.action.startsWith("@") && setup.variant !== "wave";
  return sentences(
    reasonText(mistake, setup),
    isAnswered &&
      reply &&
      t("The best answer to this try: {action}.", { action: actionText(reply, setup) }),
  );
}

/** The first step of a hint, which leaves the action itself to be found. */
export function ideaText(idea: Idea, action: string, { setup, wave }: GameView): string {
  const hasLoops = setup.variant === "quantum";
  if (idea.kind === "quiet") {
    if (action.startsWith("@")) return t("Compare which lines each collapse leaves open.");
    const squares = squaresOf(action).map((square) => wave?.squares[square - 1]);
    if (squares.every((odds) => odds && !isFree(odds)))
      return t("A good turn starts with a mix that uses the outlined square.");
    return setup.variant === "classic"
      ? t("A good move lies in the marked row.")
      : t("A good move uses the marked square.");
  }
  const { plan } = idea;
  const parts = partsOf(plan, setup);
  if (idea.kind === "avoid")
    return t("Take care: a wrong move lets {player} win, with {lines}.", parts);
  if (plan.kind === "collapse") return t("One collapse gives {player} {lines}.", parts);
  if (idea.kind === "defend") {
    if (plan.kind === "mix") return t("{player} threatens to mix {action}, for {lines}.", parts);
    return hasLoops
      ? t("{player} threatens to close a loop on {first} and {second}, for {lines}.", parts)
      : t("{player} threatens to complete {lines}.", parts);
  }
  if (plan.collapse) return t("Choose the collapse that lets you go for {lines}.", parts);
  return {
    win: hasLoops
      ? t("Look for a loop in which both collapses make {lines}.", parts)
      : t("You can complete {lines}.", parts),
    mix: t("Look for a mix that cancels the boards in your way, and go for {lines}.", parts),
    flip: t("Look for a loop in which one side of the coin makes {lines}.", parts),
    threat: t("Look for a move that threatens {lines}.", parts),
    attack: t("You can force a win. Go for {lines}.", parts),
  }[plan.kind];
}
