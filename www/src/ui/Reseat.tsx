import { isDistant, isLiveNow } from "../model/game";
import type { Seating } from "../model/seats";
import type { Tab } from "../model/tab";
import { sentences, t } from "../text/language";
import { Dialog, DialogState } from "./Dialog";

const asked = new DialogState<Partial<Seating>>();

/** Seats belong to a game, so other seats mean another game. In mid-game, it asks first. */
export function reseat(tab: Tab, change: Partial<Seating>): void {
  const game = tab.cursor.summary.value;
  if (game.result || game.played === 0 || game.untouched) tab.start(undefined, change);
  else asked.value = change;
}

export function ReseatDialog({ tab }: { tab: Tab }) {
  const change = asked.value;
  if (!change) return null;
  const { summary: game, head, model } = tab.cursor;
  const start = (close: () => void, record?: string) => () => {
    // Someone else's game is not in Games, so Back must lead to it.
    tab.navigate(() => tab.start(record, change));
    close();
  };
  // A copy would have the hints that a live game lacks.
  const copyable = !game.value.live && !isLiveNow(game.value);
  const againstBot = (change.opponent ?? tab.seating.value.opponent) === "bot";
  return (
    <Dialog title={t("Start another game?")} onClose={() => (asked.value = undefined)}>
      {(close) => (
        <div class="form">
          <p>
            {sentences(
              t("A game keeps its players to the end."),
              isDistant(game.value)
                ? t("Your friend's game waits in Games.")
                : t("This one stays as it is."),
            )}
          </p>
          <button type="button" class="primary" onClick={start(close)}>
            {t("Start a new game")}
          </button>
          {copyable && (
            <button type="button" onClick={start(close, model.record(head.value))}>
              {t("Copy this position")}
            </button>
          )}
          {againstBot && copyable && (
            <p class="caption">{t("A copy against the bot is practice, and is not scored.")}</p>
          )}
        </div>
      )}
    </Dialog>
  );
}
