import { useSignal } from "@preact/signals";
import type { Tab } from "../../model/tab";
import type { GameChannel } from "../../seats/live/game-channel";
import { t } from "../../text/language";
import { claimTexts } from "../../text/live";
import { durationText } from "../../text/names";
import { useNow } from "../Clock";
import { Question } from "./Question";

/** Once the friend's time seems to be up: how long until the game can be claimed, and then the claim. */
export function Claim({ tab, channel }: { tab: Tab; channel: GameChannel }) {
  const now = useNow(tab, true, 500);
  const hasFailed = useSignal(false);
  const [claimIn, clocks] = [channel.clock.claimIn(now), tab.cursor.model.clocks(now)];
  if (claimIn === undefined || !clocks?.running || clocks.left[clocks.running] > 0) return null;
  if (claimIn > 0) return <p class="live-news">{claimTexts().soon(durationText(claimIn))}</p>;
  const claim = async () => (hasFailed.value = !(await channel.claim()));
  return (
    <Question
      text={claimTexts()[hasFailed.value ? "failed" : "due"]}
      answers={[[t("Claim the win"), claim]]}
    />
  );
}
