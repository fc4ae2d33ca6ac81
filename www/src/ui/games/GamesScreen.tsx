import { useSignal } from "@preact/signals";
import { type Filter, listGames } from "../../model/listing";
import type { Session } from "../../modes/session";
import { unreadableText } from "../../text/games";
import { t } from "../../text/language";
import { PageHead } from "../PageHead";
import { Backup } from "./Backup";
import { Filters } from "./Filters";
import { GameRow } from "./GameRow";
import { Results } from "./Results";

const PAGE_LENGTH = 100;

/** Every game that this browser holds, and what they add up to. */
export function GamesScreen({ session }: { session: Session }) {
  const { tab } = session;
  const { summaries, damaged } = tab.profile.games;
  const filter = useSignal<Filter>({});
  const shown = useSignal(PAGE_LENGTH);

  const all = summaries.value ?? [];
  const games = listGames(all, filter.value);
  const unreadable = damaged.value;
  return (
    <main class="games-screen">
      <PageHead
        tab={tab}
        title={t("Games")}
        backLabel={t("Back to the board")}
        onBack={() => session.returnToGame()}
      >
        <button type="button" onClick={() => tab.go({ kind: "progress" })}>
          {t("Progress")}
        </button>
      </PageHead>
      <section class="stack games-list" aria-label={t("Your games")}>
        {all.length > 0 && <Filters filter={filter} games={all} />}
        {unreadable > 0 && <p class="problem">{unreadableText(unreadable)}</p>}
        <ul class="game-rows">
          {games.slice(0, shown.value).map((game) => (
            <GameRow key={game.id} session={session} game={game} />
          ))}
        </ul>
        {!summaries.value && <p class="nothing">{t("Your games have not been read yet.")}</p>}
        {summaries.value && games.length === 0 && (
          <p class="nothing">
            {all.length === 0
              ? t("No games yet. Every game that you play is kept here.")
              : t("No game matches.")}
          </p>
        )}
        {games.length > shown.value && (
          <button type="button" onClick={() => (shown.value += PAGE_LENGTH)}>
            {t("Show more ({left} left)", { left: games.length - shown.value })}
          </button>
        )}
      </section>
      <div class="stack games-side">
        {summaries.value && <Results tab={tab} games={all} />}
        <Backup tab={tab} />
      </div>
    </main>
  );
}
