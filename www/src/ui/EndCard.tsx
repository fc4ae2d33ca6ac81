import { useEffect } from "preact/hooks";
import { classes } from "../board/classes";
import { focusBoard } from "../board/focus";
import type { Summary } from "../generated/engine";
import { isInArena } from "../model/game";
import { type Match, matchOf, type NextStep, nextStep } from "../model/match";
import { outcomeOf } from "../model/score";
import { firstPlayersSide, isWatched, otherSide, ownSide, rivalOf, rolesOf } from "../model/seats";
import type { Session } from "../modes/session";
import { botNames, standings } from "../text/games";
import { t } from "../text/language";
import { pointsText } from "../text/names";
import { ICONS } from "./IconButton";
import { From, STUDY } from "./Part";

/** A longer game would take minutes to review, so that waits until it is asked for. */
const MAX_ACTIONS_UNASKED = 400;

/** The end of a game: the result, why, and one next step. */
export function EndCard({ session }: { session: Session }) {
  const { tab, reviewer } = session;
  const [game, games] = [tab.cursor.summary.value, tab.profile.games.summaries.value];
  const hasMoves = game.played > 0;
  const isShort = hasMoves && game.played <= MAX_ACTIONS_UNASKED;
  useEffect(() => {
    if (isShort) reviewer.start();
  }, [reviewer, isShort, game.id, game.record]);

  const winner = game.result?.winner;
  const role = winner && rolesOf(game.seats)[winner];
  // Between two people here, one of them has won.
  const outcome = role === "side" ? "won" : (outcomeOf(game) ?? "drawn");
  const undecided = standings()[game.result?.by === "stopped" ? "stopped" : "draw"];
  // Which game of its match this is can't be known until all have been read.
  const match = games && matchOf(games, game);
  // A live game's card offers the rematch, and a friend by link must first be sent the ending.
  const hasStep = !game.live && !game.unsent && !isInArena(game);
  const step = games && hasStep ? nextStep(match, game) : undefined;
  return (
    <section class={classes("card", "ending", outcome)} aria-label={t("The end of the game")}>
      <div class="card-head">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[outcome]} />
        </svg>
        <h2>{winner && role ? standings().won(winner, role) : undecided}</h2>
        {match && !isWatched(game.seats) && <p>{matchText(match, game)}</p>}
      </div>
      {reviewer.started.value && <From part={STUDY}>{({ Why }) => <Why session={session} />}</From>}
      <div class="button-row">
        {step && step.kind !== "review" && (
          <StepButton session={session} step={step} match={match} />
        )}
        {hasMoves && (
          <button
            type="button"
            class={classes(step?.kind === "review" && "primary")}
            onClick={() => reviewer.open(reviewer.turningPoint.value)}
          >
            {t("Review this game")}
          </button>
        )}
      </div>
    </section>
  );
}

function matchText({ second, own, rival }: Match, game: Summary): string {
  if (!second) return t("Match: game 1 of 2");
  const score = `${pointsText(Math.max(own, rival))}–${pointsText(Math.min(own, rival))}`;
  if (own === rival) return t("Match drawn, {score}", { score });
  if (rivalOf(game.seats).kind === "here") {
    return t("Player {number} wins the match, {score}", { number: own > rival ? 1 : 2, score });
  }
  return own > rival ? t("Match won, {score}", { score }) : t("Match lost, {score}", { score });
}

interface StepProps {
  session: Session;
  step: NextStep;
  match: Match | undefined;
}

function StepButton({ session: { tab }, step, match }: StepProps) {
  const { game, summary } = tab.cursor;
  const go = () => {
    const side = match ? firstPlayersSide(match.first) : "X";
    if (step.kind === "nextLevel") tab.start(undefined, { level: step.level, side });
    else tab.rematch(game.value);
    focusBoard();
  };
  return (
    <button type="button" class="primary" onClick={go}>
      {stepText(step, summary.value)}
    </button>
  );
}

function stepText(step: NextStep, { seats }: Summary): string {
  if (step.kind === "nextLevel") return t("Next: {bot}", { bot: botNames()[step.level] });
  if (step.kind !== "returnGame") return t("New match");
  return rivalOf(seats).kind === "here"
    ? t("Return game: swap sides|the second game of a match")
    : t("Return game: play {side}|the second game of a match", { side: otherSide(ownSide(seats)) });
}
