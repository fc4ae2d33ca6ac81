import { classes } from "../board/classes";
import type { Session } from "../modes/session";
import { OPPONENTS } from "../text/games";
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
          New game
        </button>
        <GalleryButton tab={tab} setup={play.table.view.value.setup} />
      </div>
      <Segmented
        label="Opponent"
        options={OPPONENTS.slice(0, 2)}
        value={cursor.game.value.live ? undefined : tab.seating.value.opponent}
        onChange={(opponent) => reseat(tab, { opponent })}
      />
      <IconButton
        icon="undo"
        label="Undo"
        repeats
        enabled={cursor.canUndo.value}
        onClick={() => tab.act(() => cursor.undo())}
      />
      <IconButton
        icon="redo"
        label="Redo"
        repeats
        enabled={cursor.canRedo.value}
        onClick={() => tab.act(() => cursor.redo())}
      />
    </div>
  );
}
