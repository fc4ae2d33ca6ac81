import { classes } from "../../board/classes";
import type { LiveView, Summary } from "../../generated/engine";
import { isWatched } from "../../model/seats";
import type { Tab } from "../../model/tab";
import type { GameChannel } from "../../seats/live/game-channel";
import { t } from "../../text/language";
import { deliveries, liveFaults, relayNews, whereaboutsTexts } from "../../text/live";
import { coinFaults, notices } from "../../text/notices";
import { IconButton } from "../IconButton";
import { Claim } from "./Claim";
import { livePageOf } from "./live-page";
import { Offers } from "./Offers";
import { Question } from "./Question";
import { Stranded, ToLinksButton } from "./Relays";

/** Stands beside the board of a live game: who is there, what has arrived, and what can be asked. */
export function LiveCard({ tab }: { tab: Tab }) {
  const { games, dialog } = livePageOf(tab);
  const [game, live, channel] = [tab.cursor.summary.value, games.view.value, games.channel.value];
  if (!live || games.damaged.value.includes(game.id)) {
    return (
      <section class="card live-card" aria-label={t("Live game")}>
        <p role="alert">{liveFaults().keysDamaged}</p>
        {!isWatched(game.seats) && <ToLinksButton tab={tab} />}
      </section>
    );
  }
  const [state, { delivery }] = [whereabouts(game, live, channel), live];
  const { inviting, arriving } = game.live ?? {};
  const showDetails = () => (dialog.value = game.id);
  return (
    <section class="card live-card" aria-label={t("Live game")}>
      <div class="live-head">
        <p class={classes("whereabouts", state)} aria-live="polite">
          {whereaboutsTexts()[state]}
        </p>
        {delivery && <p class={classes("delivery", delivery)}>{deliveries()[delivery]}</p>}
        <IconButton icon="more" label={t("More about this game")} onClick={showDetails} />
      </div>
      {dialog.value !== game.id && <Stranded games={games} />}
      {channel && <Troubles channel={channel} />}
      {channel && game.clock && !game.result && <Claim tab={tab} channel={channel} />}
      {inviting && !tab.cursor.stranded.value && (
        <button type="button" class="primary" aria-haspopup="dialog" onClick={showDetails}>
          {t("Show the invitation")}
        </button>
      )}
      {!inviting && !arriving && <Offers games={games} live={live} />}
    </section>
  );
}

function whereabouts(
  { result, live }: Summary,
  { side, holders }: LiveView,
  channel: GameChannel | undefined,
): keyof ReturnType<typeof whereaboutsTexts> {
  if (!channel) return result ? "resting" : "connecting";
  const reach = channel.reach.value;
  if (reach !== "up") return reach;
  if (!side) return "watching";
  if (live?.inviting) return "inviting";
  if (holders[side]?.status !== "confirmed") return "claiming";
  return channel.presence.friendHere.value ? "here" : "away";
}

/** What holds the game up or may do so, though a relay carries it. */
function Troubles({ channel }: { channel: GameChannel }) {
  const fault = channel.coinFault.value;
  const isClockOff = channel.relays.value.some(({ clockCorrected }) => clockCorrected);
  return (
    <>
      {channel.reach.value === "waiting" && <p class="live-news">{relayNews().waiting}</p>}
      {isClockOff && channel.reach.value !== "down" && (
        <p class="live-news">{relayNews().clockCorrected}</p>
      )}
      {fault && (
        <Question
          text={coinFaults()[fault]}
          answers={
            fault === "false" ? [] : [[notices().acceptAnyway, () => channel.acceptUnchecked()]]
          }
        />
      )}
    </>
  );
}
