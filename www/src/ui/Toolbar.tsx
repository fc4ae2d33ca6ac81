import type { Setup } from "../generated/engine";
import { isDistant } from "../model/game";
import type { Tab } from "../model/tab";
import type { Session } from "../modes/session";
import { boardName, opponentOptions, rulesName } from "../text/games";
import { t } from "../text/language";
import { DialogButton } from "./Dialog";
import { IconButton } from "./IconButton";
import { InviteButton } from "./LiveEntry";
import { DIALOGS, From } from "./Part";
import { reseat } from "./Reseat";
import { Segmented } from "./Segmented";

export function Toolbar({ session: { tab, play } }: { session: Session }) {
  const { cursor } = tab;
  const game = cursor.summary.value;
  // Until there is a move to undo, that room goes to the other way of starting a game.
  const isFresh = game.untouched && !isDistant(game) && !cursor.canRedo.value;
  return (
    <div class="toolbar">
      <div class="split">
        <button type="button" onClick={() => tab.start()}>
          {t("New game")}
        </button>
        <GalleryButton tab={tab} setup={play.board.view.value.setup} />
      </div>
      <Segmented
        label={t("Opponent")}
        options={opponentOptions().slice(0, 2)}
        value={cursor.summary.value.live ? undefined : tab.seating.value.opponent}
        onChange={(opponent) => reseat(tab, { opponent })}
      />
      <div class="undo-redo">
        {isFresh ? (
          <InviteButton tab={tab} />
        ) : (
          <>
            <IconButton
              icon="undo"
              label={t("Undo")}
              repeats
              enabled={cursor.canUndo.value}
              onClick={() => tab.act(() => cursor.undo())}
            />
            <IconButton
              icon="redo"
              label={t("Redo")}
              repeats
              enabled={cursor.canRedo.value}
              onClick={() => tab.act(() => cursor.redo())}
            />
          </>
        )}
      </div>
    </div>
  );
}

/** Shows the board that New game will use, and opens the choice of another. */
function GalleryButton({ tab, setup }: { tab: Tab; setup: Setup }) {
  const face = (
    <span class="board-face">
      <small>{rulesName(setup)}</small> {setup.width}×{setup.height}
    </span>
  );
  return (
    <DialogButton
      label={t("{board}: choose a board", { board: boardName(setup.record) })}
      face={face}
      title={t("Choose a game")}
    >
      {(close) => (
        <From part={DIALOGS}>
          {({ Gallery }) => <Gallery tab={tab} setup={setup} close={close} />}
        </From>
      )}
    </DialogButton>
  );
}
