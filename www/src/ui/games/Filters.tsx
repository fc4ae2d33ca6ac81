import type { Signal } from "@preact/signals";
import { setupOf } from "../../model/line";
import type { Filter } from "../../model/listing";
import type { Game } from "../../model/stored/format";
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

export function Filters({ filter, games }: { filter: Signal<Filter>; games: readonly Game[] }) {
  const { state, opponent, setup } = filter.value;
  const change = (part: Filter) => (filter.value = { ...filter.value, ...part });
  const setups = new Set([...games.map(({ tree }) => setupOf(tree)), ...(setup ? [setup] : [])]);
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
