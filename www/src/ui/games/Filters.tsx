import type { Signal } from "@preact/signals";
import { setupOf } from "../../model/line";
import type { Filter } from "../../model/listing";
import type { Game } from "../../model/stored/format";
import { boardName, OPPONENTS } from "../../text/games";
import { Segmented } from "../Segmented";
import { Select } from "../Select";

const STATES = [
  [undefined, "All"],
  ["open", "In play"],
  ["finished", "Finished"],
] as const;

export function Filters({ filter, games }: { filter: Signal<Filter>; games: readonly Game[] }) {
  const { state, opponent, setup } = filter.value;
  const change = (part: Filter) => (filter.value = { ...filter.value, ...part });
  const setups = new Set([...games.map(({ tree }) => setupOf(tree)), ...(setup ? [setup] : [])]);
  return (
    <div class="filters">
      <Segmented
        label="Show"
        options={STATES}
        value={state}
        onChange={(state) => change({ state })}
      />
      <Select
        label="Opponent"
        options={[[undefined, "Any opponent"], ...OPPONENTS]}
        value={opponent}
        onChange={(opponent) => change({ opponent })}
      />
      <Select
        label="Board"
        options={[
          [undefined, "Any board"],
          ...[...setups].sort().map((each) => [each, boardName(each)] as const),
        ]}
        value={setup}
        onChange={(setup) => change({ setup })}
      />
    </div>
  );
}
