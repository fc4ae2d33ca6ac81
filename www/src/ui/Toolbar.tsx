import { classes } from "../board/classes";
import type { Session } from "../modes/session";
import { OPPONENT_NAMES } from "../text/games";
import { GalleryButton } from "./Gallery";
import { IconButton } from "./IconButton";
import { reseat } from "./Reseat";
import { Segmented } from "./Segmented";

const OPPONENTS = (["here", "bot"] as const).map((kind) => [kind, OPPONENT_NAMES[kind]] as const);

export function Toolbar({ session: { tab, play } }: { session: Session }) {
  const { cursor } = tab;
  return (
    <div class="toolbar">
      <div class="split">
        <button
          type="button"
          class={classes(cursor.game.value.result && "primary")}
          onClick={() => tab.start()}
        >
          New game
        </button>
        <GalleryButton tab={tab} setup={play.table.view.value.setup} />
      </div>
      <Segmented
        label="Opponent"
        options={OPPONENTS}
        value={tab.seating.value.opponent}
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
