import { type Signal, useSignal } from "@preact/signals";
import type { Setup } from "../generated/engine";
import type { Seating } from "../model/seats";
import { BOT_LEVELS } from "../model/stored/format";
import type { Tab } from "../model/tab";
import { boardName, LEVEL_NAMES, OPPONENTS } from "../text/games";
import { BoardForm } from "./BoardForm";
import { DialogButton } from "./Dialog";
import { Segmented } from "./Segmented";

const LEVELS = BOT_LEVELS.map((level) => [level, LEVEL_NAMES[level]] as const);
export const SIDES = [
  ["X", "Play X"],
  ["O", "Play O"],
] as const;

/** Shows the board that New game will use, and opens the choice of another. */
export function GalleryButton({ tab, setup }: { tab: Tab; setup: Setup }) {
  const face = (
    <span class="board-face">
      <small>{setup.chance ? "chance" : setup.variant}</small> {setup.width}×{setup.height}
    </span>
  );
  return (
    <DialogButton
      label={`${boardName(setup.record)}: choose a board`}
      face={face}
      title="Choose a game"
    >
      {(close) => <Gallery tab={tab} setup={setup} close={close} />}
    </DialogButton>
  );
}

function Gallery({ tab, setup, close }: { tab: Tab; setup: Setup; close(): void }) {
  const seating = useSignal(tab.seating.value);
  const start = (record: string) => {
    tab.start(record, seating.value);
    close();
  };
  return (
    <BoardForm setup={setup} onSubmit={start}>
      <SeatFields seating={seating} />
      <button type="submit" class="primary">
        {seating.value.opponent === "live" ? "Next" : "Start"}
      </button>
    </BoardForm>
  );
}

function SeatFields({ seating }: { seating: Signal<Seating> }) {
  const { opponent, side, level } = seating.value;
  const edit = (change: Partial<Seating>) => (seating.value = { ...seating.value, ...change });
  // What doesn't apply keeps its place, so that the dialog never jumps.
  return (
    <div class="seat-fields">
      <Segmented
        label="Against"
        options={OPPONENTS}
        value={opponent}
        onChange={(opponent) => edit({ opponent })}
      />
      <Segmented
        label="Your side"
        options={SIDES}
        value={side}
        disabled={opponent === "here"}
        onChange={(side) => edit({ side })}
      />
      <Segmented
        label="Level"
        options={LEVELS}
        value={level}
        disabled={opponent !== "bot"}
        onChange={(level) => edit({ level })}
      />
    </div>
  );
}
