import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { readSetup } from "../../generated/engine";
import { BOT_LEVELS, FIRST_BOARD } from "../../model/storage/schemas";
import type { Host } from "../../room/host";
import type { ArenaRules } from "../../room/messages";
import { botNames } from "../../text/games";
import { t } from "../../text/language";
import { BoardForm } from "../dialogs/BoardForm";
import { ClockField } from "../dialogs/ClockField";
import { Select } from "../Select";

const MINUTES = [2, 5, 10, 15, 20, 30, 45, 60];
const USUAL: ArenaRules = {
  setup: FIRST_BOARD,
  clock: { base: 120, increment: 2 },
  minutes: 10,
  level: "easy",
};

export function ArenaForm({ host, close }: { host: Host; close(): void }) {
  const rules = useSignal(host.arena.value?.rules ?? USUAL);
  const setup = useMemo(() => readSetup(rules.value.setup), []);
  const edit = (change: Partial<ArenaRules>) => (rules.value = { ...rules.value, ...change });
  const start = (record: string) => {
    close();
    host.startArena({ ...rules.value, setup: readSetup(record).record });
  };
  return (
    <BoardForm setup={setup} onSubmit={start}>
      <div class="seat-fields">
        <ClockField
          required
          clock={rules.value.clock}
          onChange={(clock) => clock && edit({ clock })}
        />
        <div class="field-row clock-field">
          <Select
            label={t("Length of the arena")}
            options={MINUTES.map((minutes) => [
              `${minutes}`,
              t("{minutes} min in all", { minutes }),
            ])}
            value={`${rules.value.minutes}`}
            onChange={(minutes) => edit({ minutes: Number(minutes) })}
          />
          <Select
            label={t("Who plays an odd one out")}
            options={BOT_LEVELS.map((level) => [level, botNames()[level]])}
            value={rules.value.level}
            onChange={(level) => edit({ level })}
          />
        </div>
      </div>
      <p class="caption">{t("An odd one out plays the bot. Hints and values are off.")}</p>
      <button type="submit" class="primary">
        {t("Start the arena")}
      </button>
    </BoardForm>
  );
}
