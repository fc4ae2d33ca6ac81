import { useEffect } from "preact/hooks";
import type { Accuracy } from "../../generated/library";
import { measure, measuredGames } from "../../modes/accuracy";
import type { Session } from "../../modes/session";
import { plural, t } from "../../text/language";
import { percentText } from "../../text/names";
import { notices } from "../../text/notices";
import { Card } from "../Card";
import { Trend } from "./Trend";

function shareOf({ decisions, mistakes }: Accuracy): number {
  return 1 - mistakes / decisions;
}

/** The accuracy of the latest games. While it is on show, those not yet reviewed are, newest first. */
export function AccuracyCard({ session: { tab, thinker } }: { session: Session }) {
  const games = measuredGames(tab.profile);
  const waiting = games.filter(({ accuracy }) => !accuracy);
  const next = waiting.at(-1)?.game;
  useEffect(() => {
    const onError = (message: string) => {
      tab.notice.value = { text: () => notices().reviewFailed(message), problem: true };
    };
    return next && measure(thinker, tab.profile, next, onError);
  }, [next?.id, next?.record]);

  const known = games.flatMap(({ accuracy }) => (accuracy?.decisions ? accuracy : []));
  const total = (key: keyof Accuracy) => known.reduce((sum, each) => sum + each[key], 0);
  const overall = { decisions: total("decisions"), mistakes: total("mistakes") };
  return (
    <Card title={t("Accuracy")} corner={known.length > 0 && <b>{percentText(shareOf(overall))}</b>}>
      <Trend
        label={t("Your accuracy, game by game")}
        values={known.map(shareOf)}
        text={percentText}
        range={[0, 1]}
      />
      <p class="aside" aria-busy={waiting.length > 0}>
        {games.length === 0
          ? t("Finish a game against the bot or a friend to see it.")
          : waiting.length > 0
            ? plural(
                "{count} game is still being reviewed.",
                "{count} games are still being reviewed.",
                { count: waiting.length },
              )
            : t(
                "The share of your moves that gave nothing away, in your latest games. On larger boards it is an estimate.",
              )}
      </p>
    </Card>
  );
}
