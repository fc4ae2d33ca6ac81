import { classes } from "../board/classes";
import type { Session } from "../modes/session";
import { opponentOptions } from "../text/games";
import { t } from "../text/language";
import { GalleryButton } from "./Gallery";
import { IconButton } from "./IconButton";
import { reseat } from "./Reseat";
import { Segmented } from "./Segmented";

export function Toolbar({ session: { tab, play } }: { session: Session }) {
  const { cursor } = tab;
  return (
    <div class="toolbar">
      <div class="split">
        <button
          type="button"
          class={classes(cursor.game.value.result && !cursor.game.value.live && "primary")}
          onClick={() => tab.start()}
        >
          {t("New game")}
        </button>
        <GalleryButton tab={tab} setup={play.table.view.value.setup} />
      </div>
      <Segmented
        label={t("Opponent")}
        options={opponentOptions().slice(0, 2)}
        value={cursor.game.value.live ? undefined : tab.seating.value.opponent}
        onChange={(opponent) => reseat(tab, { opponent })}
      />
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
    </div>
  );
}
