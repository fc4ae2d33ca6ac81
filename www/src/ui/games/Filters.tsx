import type { Signal } from "@preact/signals";
import type { Summary } from "../../generated/engine";
import type { Filter } from "../../model/listing";
import { boardName, opponentOptions } from "../../text/games";
import { t } from "../../text/language";
import { Segmented } from "../Segmented";
import { Select } from "../Select";

const stateOptions = () =>
  [
    [undefined, t("All")],
    ["open", t("In play")],
    ["finished", t("Finished")],
  ] as const;

export function Filters({ filter, games }: { filter: Signal<Filter>; games: readonly Summary[] }) {
  const { state, opponent, setup } = filter.value;
  const change = (part: Filter) => (filter.value = { ...filter.value, ...part });
  const setups = new Set([...games.map((game) => game.setup), ...(setup ? [setup] : [])]);
  return (
    <div class="filters">
      <Segmented
        label={t("Show")}
        options={stateOptions()}
        value={state}
        onChange={(state) => change({ state })}
      />
      <Select
        label={t("Opponent")}
        options={[[undefined, t("Any opponent")], ...opponentOptions()]}
        value={opponent}
        onChange={(opponent) => change({ opponent })}
      />
      <Select
        label={t("Board")}
        options={[
          [undefined, t("Any board")],
          ...[...setups].sort().map((each) => [each, boardName(each)] as const),
        ]}
        value={setup}
        onChange={(setup) => change({ setup })}
      />
    </div>
  );
}
