import { classes } from "../../board/classes";
import type { LiveView, Summary } from "../../generated/engine";
import { otherSide } from "../../model/seats";
import type { Tab } from "../../model/tab";
import { type GameChannel, reachOf } from "../../seats/live/game-channel";
import type { LiveGames } from "../../seats/live/live-games";
import { t } from "../../text/language";
import {
  deliveries,
  liveFaults,
  offerTexts,
  rematchTexts,
  whereaboutsTexts,
} from "../../text/live";
import { IconButton } from "../IconButton";
import { ResignButton } from "../Resign";
import { livePageOf } from "./live-page";
import { Question } from "./Question";
import { Stranded, ToLinksButton } from "./Relays";

interface Props {
  games: LiveGames;
  live: LiveView;
}

/** Stands beside the board of a live game: who is there, what has arrived, and what can be asked. */
export function LiveCard({ tab }: { tab: Tab }) {
  const { games, dialog } = livePageOf(tab);
  const [game, live] = [tab.cursor.summary.value, games.view.value];
  if (!live || games.damaged.value.includes(game.id)) {
    return (
      <section class="card live-card" aria-label={t("Live game")}>
        <p role="alert">{liveFaults().keysDamaged}</p>
        <ToLinksButton tab={tab} />
      </section>
    );
  }
  const [state, delivery] = [whereabouts(game, live, games.channel.value), live.delivery];
  const inviting = game.live?.inviting;
  const showDetails = () => (dialog.value = game.id);
  return (
    <section class="card live-card" aria-label={t("Live game")}>
      <div class="live-head">
        <p class={classes("whereabouts", state)} aria-live="polite">
          {whereaboutsTexts()[state]}
        </p>
        {delivery && <p class={classes("delivery", delivery)}>{deliveries()[delivery]}</p>}
        <IconButton icon="more" label={t("Link, name and relays")} onClick={showDetails} />
      </div>
      {dialog.value !== game.id && <Stranded games={games} />}
      {inviting && (
        <button type="button" class="primary" aria-haspopup="dialog" onClick={showDetails}>
          {t("Show the invitation")}
        </button>
      )}
      {game.result ? (
        <Rematch games={games} live={live} />
      ) : (
        live.side && !inviting && <Offers games={games} live={live} />
      )}
    </section>
  );
}

function whereabouts(
  { result }: Summary,
  { side, guest, invitation }: LiveView,
  channel: GameChannel | undefined,
): keyof ReturnType<typeof whereaboutsTexts> {
  if (!channel) return result ? "resting" : "connecting";
  const reach = reachOf(channel.relays.value);
  if (reach !== "up") return reach;
  if (!side) return "watching";
  if (guest?.status !== "confirmed") return side === invitation.side ? "claiming" : "inviting";
  return channel.presence.friendHere.value ? "here" : "away";
}

function Offers({ games, live: { side, offer, declined, canOffer } }: Props) {
  if (offer && offer.by !== side) {
    const answer = (yes: boolean) => () => games.act((model) => model.answer(offer.id, yes));
    return (
      <Question
        key={offer.id}
        text={offerTexts()[offer.kind].received}
        answers={[
          [t("Accept"), answer(true)],
          [t("Decline"), answer(false)],
        ]}
      />
    );
  }
  return (
    <>
      <div class="button-row">
        {(["takeback", "draw"] as const).map((kind) => (
          <button
            key={kind}
            type="button"
            aria-disabled={!canOffer.includes(kind)}
            onClick={() => games.act((model) => model.offer(kind))}
          >
            {offerTexts()[kind].make}
          </button>
        ))}
        <ResignButton tab={games.tab} />
      </div>
      <p class="live-news" aria-live="polite">
        {offer ? offerTexts()[offer.kind].made : declined && offerTexts()[declined].declined}
      </p>
    </>
  );
}

function Rematch({ games, live: { next, side, guest, rematch } }: Props) {
  if (next) {
    return games.tab.profile.games.summaries.value?.some(({ id }) => id === next) ? (
      <button type="button" onClick={() => games.open(next)}>
        {t("Go to the rematch")}
      </button>
    ) : null;
  }
  if (!side || guest?.status !== "confirmed") return null;
  if (rematch[side]) return <p class="live-news">{rematchTexts().made}</p>;
  const want = () => games.wantRematch();
  if (rematch[otherSide(side)]) {
    return <Question text={rematchTexts().received} answers={[[t("Accept the rematch"), want]]} />;
  }
  return (
    <button type="button" class="primary" onClick={want}>
      {t("Rematch")}
    </button>
  );
}
