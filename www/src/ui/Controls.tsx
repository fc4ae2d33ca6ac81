import { classes } from "../board/classes";
import { BOT_LEVELS } from "../model/stored/format";
import type { Session } from "../modes/session";
import { LEVEL_NAMES } from "../text/games";
import { BoardPicker } from "./BoardPicker";
import { IconButton } from "./IconButton";
import { reseat } from "./Reseat";
import { Segmented } from "./Segmented";
import { Select } from "./Select";
import { ShareButton } from "./Share";

const MODES = [
  ["here", "2 Players"],
  ["bot", "Vs Bot"],
] as const;

const SIDES = [
  ["X", "Play X"],
  ["O", "Play O"],
] as const;

const LEVELS = BOT_LEVELS.map((level) => [level, LEVEL_NAMES[level]] as const);

export function Controls({ session }: { session: Session }) {
  const { tab } = session;
  const { cursor } = tab;
  if (session.detour.value) {
    return (
      <div key="detour" class="toolbar">
        <div class="controls">
          <button type="button" onClick={() => session.returnToGame()}>
            Back to my game
          </button>
        </div>
      </div>
    );
  }
  const { opponent, side, level } = tab.seating.value;
  const { result } = cursor.game.value;
  return (
    <div class="toolbar">
      <div class="controls">
        <button type="button" class={classes(result && "primary")} onClick={() => tab.start()}>
          New game
        </button>
        <Segmented
          label="Opponent"
          options={MODES}
          value={opponent}
          onChange={(opponent) => reseat(tab, { opponent })}
        />
        <div class="button-pair">
          <IconButton
            icon="undo"
            label="Undo"
            enabled={cursor.canUndo.value}
            onClick={() => tab.attempt(() => cursor.undo())}
          />
          <IconButton
            icon="redo"
            label="Redo"
            enabled={cursor.canRedo.value}
            onClick={() => tab.attempt(() => cursor.redo())}
          />
          <ShareButton tab={tab} />
        </div>
      </div>
      <div class="options">
        <BoardPicker tab={tab} setup={session.play.table.view.value.setup} />
        {opponent === "bot" && (
          <Select
            label="Bot level"
            options={LEVELS}
            value={level}
            onChange={(level) => reseat(tab, { level })}
          />
        )}
        {opponent === "bot" && (
          <Segmented
            label="Your side"
            options={SIDES}
            value={side}
            onChange={(side) => reseat(tab, { side })}
          />
        )}
      </div>
    </div>
  );
}
