import { classes } from "../../board/classes";
import type { BotLevel, Summary } from "../../generated/engine";
import { ladders, type Rung } from "../../model/match";
import { allPuzzles, dayAt, puzzleOfTheDay, streakOf } from "../../model/puzzles";
import { ratingHistory } from "../../model/rating";
import { BOT_LEVELS, FIRST_BOARD } from "../../model/storage/schemas";
import type { Tab } from "../../model/tab";
import type { Session } from "../../modes/session";
import { boardName, levelNames } from "../../text/games";
import { t } from "../../text/language";
import { ratingText, streakText } from "../../text/puzzles";
import { Card } from "../Card";
import { ICONS } from "../IconButton";
import { PageHead } from "../PageHead";
import { AccuracyCard } from "./AccuracyCard";
import { Trend } from "./Trend";

/** How far the person has come: against the bots, in accuracy, and with puzzles. */
export function ProgressScreen({ session }: { session: Session }) {
  const { tab } = session;
  const games = tab.profile.games.summaries.value;
  return (
    <main class="games-screen progress-screen">
      <PageHead
        tab={tab}
        title={t("Progress")}
        backLabel={t("Back to the board")}
        onBack={() => session.returnToGame()}
      />
      <div class="stack games-side">
        {games ? (
          <Ladders tab={tab} games={games} />
        ) : (
          <p class="nothing">{t("Your games have not been read yet.")}</p>
        )}
      </div>
      <div class="stack games-side">
        {games && <AccuracyCard session={session} />}
        <PuzzlesCard tab={tab} />
      </div>
    </main>
  );
}

const rungTexts = (): Record<Rung, string> => ({
  won: t("beaten|a bot, in a match; very short"),
  drawn: t("drawn|a match; very short"),
  lost: t("lost|a match; very short"),
});

function Ladders({ tab, games }: { tab: Tab; games: readonly Summary[] }) {
  const boards = new Map([[FIRST_BOARD, {}], ...ladders(games)]);
  const challenge = (setup: string, level: BotLevel) =>
    tab.navigate(() => tab.start(setup, { opponent: "bot", level, side: "X" }));
  return (
    <Card title={t("The ladder")}>
      <p class="aside">
        {t("To climb it, win a match: one game as X and one as O, scored together.")}
      </p>
      {[...boards].map(([setup, rungs]: [string, Partial<Record<BotLevel, Rung>>]) => {
        const highest = BOT_LEVELS.findLastIndex((level) => rungs[level] === "won");
        return (
          <section key={setup} class="stack" aria-label={boardName(setup)}>
            <h3>{boardName(setup)}</h3>
            <ol class="ladder">
              {BOT_LEVELS.map((level, at) => {
                const rung = rungs[level];
                return (
                  <li key={level}>
                    <button
                      type="button"
                      class={classes(rung, at === highest + 1 && "next")}
                      onClick={() => challenge(setup, level)}
                    >
                      <svg viewBox="0 0 24 24" aria-hidden="true">
                        <path d={ICONS[rung ?? "next"]} />
                      </svg>
                      {levelNames()[level]}{" "}
                      <small>{rung ? rungTexts()[rung] : t("play|a bot; very short")}</small>
                    </button>
                  </li>
                );
              })}
            </ol>
          </section>
        );
      })}
    </Card>
  );
}

function PuzzlesCard({ tab }: { tab: Tab }) {
  const { puzzleLog, solvedPuzzles, now } = tab.profile;
  const [ratings, today] = [ratingHistory(puzzleLog.value), dayAt(now())];
  const { days } = puzzleLog.value;
  const solved = allPuzzles().filter(({ id }) => solvedPuzzles.value.includes(id)).length;
  return (
    <Card
      title={t("Puzzles")}
      corner={t("{solved} of {all} solved", { solved, all: allPuzzles().length })}
    >
      <p>{ratingText(ratings.at(-1))}</p>
      <Trend
        label={t("Your puzzle rating over time")}
        values={ratings}
        text={(value) => `${value}`}
      />
      <p>{streakText(streakOf(days, today))}</p>
      {!days.includes(today) && (
        <button
          type="button"
          onClick={() => tab.go({ kind: "puzzle", puzzle: puzzleOfTheDay(today) })}
        >
          {t("Puzzle of the day")}
        </button>
      )}
    </Card>
  );
}
