import { classes } from "../../board/classes";
import type { Tab } from "../../model/tab";
import { answered, canOffer, offered, wantingRematch } from "../../seats/live/deeds";
import type { LiveGame } from "../../seats/live/format";
import {
  friendsLetter,
  hostSide,
  isFull,
  isInviting,
  ownLetter,
  pendingOffer,
  sideOf,
} from "../../seats/live/game";
import type { Lobby } from "../../seats/live/lobby";
import type { Match } from "../../seats/live/match";
import { declinedOffer, deliveryOf, reachOf } from "../../seats/live/progress";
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
import { deskOf } from "./desk";
import { Question } from "./Question";
import { Stranded, ToLinksButton } from "./Relays";

interface Props {
  lobby: Lobby;
  game: LiveGame;
}

/** Stands beside the board of a live game: who is there, what has arrived, and what can be asked. */
export function LiveCard({ tab }: { tab: Tab }) {
  const { lobby, dialog } = deskOf(tab);
  const [game, match] = [lobby.game.value, lobby.match.value];
  if (!game) {
    return (
      <section class="card live-card" aria-label={t("Live game")}>
        <p role="alert">{liveFaults().keysDamaged}</p>
        <ToLinksButton tab={tab} />
      </section>
    );
  }
  const [state, delivery] = [whereabouts(game, match), deliveryOf(game)];
  const inviting = isInviting(game);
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
      {dialog.value !== game.id && <Stranded lobby={lobby} />}
      {inviting && (
        <button type="button" class="primary" aria-haspopup="dialog" onClick={showDetails}>
          {t("Show the invitation")}
        </button>
      )}
      {game.result ? (
        <Rematch lobby={lobby} game={game} />
      ) : (
        sideOf(game) && !inviting && <Offers lobby={lobby} game={game} />
      )}
    </section>
  );
}

function whereabouts(
  game: LiveGame,
  match: Match | undefined,
): keyof ReturnType<typeof whereaboutsTexts> {
  if (!match) return "resting";
  const [reach, side] = [reachOf(match.relays.value), sideOf(game)];
  if (reach !== "up") return reach;
  if (!side) return "watching";
  if (!isFull(game)) return side === hostSide(game) ? "inviting" : "claiming";
  return match.presence.friendHere.value ? "here" : "away";
}

function Offers({ lobby, game }: Props) {
  const [offer, declined] = [pendingOffer(game), declinedOffer(game)];
  if (offer && offer.by !== sideOf(game)) {
    const answer = (yes: boolean) => () =>
      lobby.act((game, now) => answered(game, offer.id, yes, now));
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
            aria-disabled={!canOffer(game, kind)}
            onClick={() => lobby.act((game, now) => offered(game, kind, now))}
          >
            {offerTexts()[kind].make}
          </button>
        ))}
        <ResignButton tab={lobby.tab} />
      </div>
      <p class="live-news" aria-live="polite">
        {offer ? offerTexts()[offer.kind].made : declined && offerTexts()[declined.kind].declined}
      </p>
    </>
  );
}

function Rematch({ lobby, game }: Props) {
  const { next } = game.live;
  if (next) {
    return lobby.tab.profile.archive.get(next) ? (
      <button type="button" onClick={() => lobby.open(next)}>
        {t("Go to the rematch")}
      </button>
    ) : null;
  }
  if (!sideOf(game) || !isFull(game)) return null;
  if (ownLetter(game)?.rematch) return <p class="live-news">{rematchTexts().made}</p>;
  const want = () => lobby.act(wantingRematch);
  if (friendsLetter(game)?.rematch) {
    return <Question text={rematchTexts().received} answers={[[t("Accept the rematch"), want]]} />;
  }
  return (
    <button type="button" class="primary" onClick={want}>
      {t("Rematch")}
    </button>
  );
}
