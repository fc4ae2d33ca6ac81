import { type Signal, useSignal } from "@preact/signals";
import type { Setup } from "../../generated/engine";
import type { Seating } from "../../model/seats";
import { BOT_LEVELS } from "../../model/storage/schemas";
import type { Tab } from "../../model/tab";
import { levelNames, opponentOptions, sideOptions } from "../../text/games";
import { t } from "../../text/language";
import { Segmented } from "../Segmented";
import { BoardForm } from "./BoardForm";

const levelOptions = () => BOT_LEVELS.map((level) => [level, levelNames()[level]] as const);

export function Gallery({ tab, setup, close }: { tab: Tab; setup: Setup; close(): void }) {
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
