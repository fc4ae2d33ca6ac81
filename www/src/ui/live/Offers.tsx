import type { LiveView } from "../../generated/engine";
import type { LiveGames } from "../../seats/live/live-games";
import { t } from "../../text/language";
import { offerTexts } from "../../text/live";
import { ResignButton } from "../Resign";
import { Question } from "./Question";

/** What can be asked of the friend, and what either has asked: a draw, a takeback or a rematch. */
export function Offers({ games, live }: { games: LiveGames; live: LiveView }) {
  const { side, offer, endedOffer, canOffer, next } = live;
  if (next) {
    return games.tab.profile.games.summaries.value?.some(({ id }) => id === next) ? (
      <button type="button" onClick={() => games.open(next)}>
        {t("Go to the rematch")}
      </button>
    ) : null;
  }
  if (!side) return null;
  if (offer && offer.by !== side) {
    const answer = (yes: boolean) => () => games.act((model) => model.answer(offer.id, yes));
    return (
      <Question
        key={offer.id}
        text={offerTexts()[offer.kind].received}
        answers={[
          offer.kind === "rematch"
            ? [t("Accept the rematch"), () => games.wantRematch()]
            : [t("Accept"), answer(true)],
          [t("Decline"), answer(false)],
        ]}
      />
    );
  }
  const isOver = games.tab.cursor.summary.value.result;
  const ended = endedOffer && offerTexts()[endedOffer.kind];
  const kinds = isOver ? [] : (["takeback", "draw"] as const);
  return (
    <>
      <div class="button-row">
        {kinds.map((kind) => (
          <button
            key={kind}
            type="button"
            aria-disabled={!canOffer.includes(kind)}
            onClick={() => games.act((model) => model.offer(kind))}
          >
            {offerTexts()[kind].make}
          </button>
        ))}
        {!isOver && <ResignButton tab={games.tab} />}
        {(canOffer.includes("rematch") || offer?.kind === "rematch") && (
          <button
            type="button"
            class={offer ? undefined : "primary"}
            aria-disabled={!!offer}
            onClick={() => games.wantRematch()}
          >
            {offerTexts().rematch.make}
          </button>
        )}
      </div>
      <div class="live-news">
        <p aria-live="polite">
          {offer
            ? offerTexts()[offer.kind].made
            : ended?.[endedOffer?.withdrawn ? "withdrawn" : "declined"]}
        </p>
        {offer && (
          <button type="button" onClick={() => games.act((model) => model.withdrawOffer())}>
            {t("Withdraw")}
          </button>
        )}
      </div>
    </>
  );
}
