import { type Signal, useSignal } from "@preact/signals";
import type { Setup } from "../../generated/engine";
import type { Seating } from "../../model/seats";
import { BOT_LEVELS } from "../../model/storage/schemas";
import type { Tab } from "../../model/tab";
import { levelNames, opponentOptions, sideOptions } from "../../text/games";
import { t } from "../../text/language";
import { Segmented } from "../Segmented";
import { BoardForm } from "./BoardForm";
import { ClockField } from "./ClockField";

const levelOptions = () => BOT_LEVELS.map((level) => [level, levelNames()[level]] as const);

export function Gallery({ tab, setup, close }: { tab: Tab; setup: Setup; close(): void }) {
  const { opponent } = tab.seating.value;
  // A friend is one choice, whether the last game was live or went by links.
  const seating = useSignal<Seating>({
    ...tab.seating.value,
    opponent: opponent === "link" ? "live" : opponent,
  });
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
  const { opponent, side, level, clock } = seating.value;
  const edit = (change: Partial<Seating>) => (seating.value = { ...seating.value, ...change });
  // Each row keeps its place, so that the dialog never jumps.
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
      {opponent === "bot" ? (
        <Segmented
          label={t("Level")}
          options={levelOptions()}
          value={level}
          onChange={(level) => edit({ level })}
        />
      ) : (
        <ClockField clock={clock} onChange={(clock) => edit({ clock })} />
      )}
    </div>
  );
}
