import { isLiveNow } from "../../model/game";
import type { Session } from "../../modes/session";
import { t } from "../../text/language";
import { IconButton } from "../IconButton";
import { stepButtons } from "../steps";

/** The controls of the analysis, which stay put while cards come and go below them. */
export function AnalysisBar({ session }: { session: Session }) {
  const { tab, analyst, reviewer } = session;
  const { cursor } = tab;
  const game = cursor.summary.value;
  const aided = !isLiveNow(game);
  const begun = aided && game.record !== game.setup;
  return (
    <div class="analysis-bar">
      {stepButtons().map(([icon, label, by]) => (
        <IconButton
          key={icon}
          icon={icon}
          label={label}
          repeats
          enabled={by < 0 ? cursor.depth.value > 0 : !!cursor.model.next(cursor.shown.value)}
          onClick={() => cursor.step(by)}
        />
      ))}
      <button
        type="button"
        aria-label={t("Show values")}
        aria-pressed={analyst.showValues.value}
        aria-disabled={!aided}
        onClick={() => aided && analyst.toggleValues()}
      >
        {t("Values")}
      </button>
      <HintButton session={session} />
      <button type="button" aria-disabled={!begun} onClick={() => begun && reviewer.open()}>
        {t("Review")}
      </button>
    </div>
  );
}

export function HintButton({ session }: { session: Session }) {
  return (
    <button type="button" aria-disabled={!session.canHint.value} onClick={() => session.hint()}>
      {t("Hint")}
    </button>
  );
}
