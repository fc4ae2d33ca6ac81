import { isLiveNow } from "../model/game";
import { isWatched, rivalOf } from "../model/seats";
import type { Tab } from "../model/tab";
import { sentences, t } from "../text/language";
import { DialogButton } from "./Dialog";

export function ResignButton({ tab, onResign }: { tab: Tab; onResign?(): void }) {
  const { cursor } = tab;
  const { result, played, seats } = cursor.summary.value;
  const twoPlayers = rivalOf(seats).kind === "here";
  return (
    <DialogButton
      label={t("Resign")}
      title={t("Resign this game?")}
      enabled={!result && (played > 0 || isLiveNow(cursor.summary.value)) && !isWatched(seats)}
    >
      {(close) => (
        <div class="form">
          <p>
            {sentences(
              twoPlayers
                ? t("{player} loses, 0 to 1.", { player: cursor.resigner.value })
                : t("You lose, 0 to 1."),
              t("This can't be undone."),
            )}
          </p>
          <div class="button-row">
            <button type="button" onClick={close}>
              {t("Play on")}
            </button>
            <button
              type="button"
              class="danger"
              onClick={() => {
                tab.act(() => cursor.resign());
                close();
                onResign?.();
              }}
            >
              {t("Yes, resign")}
            </button>
          </div>
        </div>
      )}
    </DialogButton>
  );
}
