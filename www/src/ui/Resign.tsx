import { isWatched, rivalOf } from "../model/seats";
import type { Tab } from "../model/tab";
import { DialogButton } from "./Dialog";

export function ResignButton({ tab, onResign }: { tab: Tab; onResign?(): void }) {
  const { cursor } = tab;
  const { result, head, seats, live } = cursor.game.value;
  const twoPlayers = rivalOf(seats).kind === "here";
  return (
    <DialogButton
      label="Resign"
      title="Resign this game?"
      enabled={!result && (head > 0 || !!live) && !isWatched(seats)}
    >
      {(close) => (
        <div class="form">
          <p>
            {twoPlayers ? `${cursor.resigner.value} loses, 0 to 1.` : "You lose, 0 to 1."} This
            can't be undone.
          </p>
          <div class="button-row">
            <button type="button" onClick={close}>
              Play on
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
              Yes, resign
            </button>
          </div>
        </div>
      )}
    </DialogButton>
  );
}
