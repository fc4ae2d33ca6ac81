import { type Signal, useSignal } from "@preact/signals";
import type { Setup } from "../generated/engine";
import type { Seating } from "../model/seats";
import { BOT_LEVELS } from "../model/stored/format";
import type { Tab } from "../model/tab";
import { boardName, levelNames, opponentOptions, rulesName } from "../text/games";
import { t } from "../text/language";
import { BoardForm } from "./BoardForm";
import { DialogButton } from "./Dialog";
import { Segmented } from "./Segmented";

const levelOptions = () => BOT_LEVELS.map((level) => [level, levelNames()[level]] as const);
export const sideOptions = () =>
  [
    ["X", t("Play X")],
    ["O", t("Play O")],
  ] as const;

/** Shows the board that New game will use, and opens the choice of another. */
export function GalleryButton({ tab, setup }: { tab: Tab; setup: Setup }) {
  const face = (
    <span class="board-face">
      <small>{rulesName(setup.record)}</small> {setup.width}×{setup.height}
    </span>
  );
  return (
    <DialogButton
      label={t("{board}: choose a board", { board: boardName(setup.record) })}
      face={face}
      title={t("Choose a game")}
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
        {seating.value.opponent === "live" ? t("Next") : t("Start")}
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
        label={t("Against")}
        options={opponentOptions()}
        value={opponent}
        onChange={(opponent) => edit({ opponent })}
      />
      <Segmented
        label={t("Your side")}
        options={sideOptions()}
        value={side}
        disabled={opponent === "here"}
        onChange={(side) => edit({ side })}
      />
      <Segmented
        label={t("Level")}
        options={levelOptions()}
        value={level}
        disabled={opponent !== "bot"}
        onChange={(level) => edit({ level })}
      />
    </div>
  );
}
