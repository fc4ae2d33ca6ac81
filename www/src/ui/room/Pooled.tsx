import { useComputed, useSignal } from "@preact/signals";
import { actionsOf } from "../../model/path";
import type { Host } from "../../room/host";
import { type Pool, pooled } from "../../room/trials";
import { plural, t } from "../../text/language";
import { percentText } from "../../text/names";
import { Select } from "../Select";

const idOf = ({ kind, record }: Pool) => `${kind} ${record}`;

/** The class's own flips or measurements as one histogram, beside the exact odds. */
export function Pooled({ host }: { host: Host }) {
  const pools = useComputed(() => pooled(host.trials.value)).value;
  const chosen = useSignal<string | undefined>(undefined);
  const pool = pools.find((each) => idOf(each) === chosen.value) ?? pools[0];
  if (!pool) return null;
  return (
    <section class="card stack pooled" aria-label={t("The class's results")}>
      <h2>{totalText(pool)}</h2>
      {pools.length > 1 ? (
        <Select
          label={t("Experiment")}
          options={pools.map((each) => [idOf(each), experimentText(each)])}
          value={idOf(pool)}
          onChange={(id) => (chosen.value = id)}
        />
      ) : (
        <p>{experimentText(pool)}</p>
      )}
      <ul>
        {pool.bars.map(({ player, subscript = "", square, exact, count }) => (
          <li
            key={`${player}${subscript}@${square}`}
            class={player}
            style={{ "--exact": exact, "--found": count / pool.of }}
          >
            <b>{percentText(count / pool.of)}</b>
            <span class="column" />
            <span>{t("{mark} in {square}", { mark: `${player}${subscript}`, square })}</span>
            <span class="exact">{percentText(exact)}</span>
          </li>
        ))}
      </ul>
      <p class="aside">
        {t("A bar is what the class found. A dash and the figure below are the exact odds.")}
      </p>
    </section>
  );
}

function totalText({ kind, of: count }: Pool): string {
  return kind === "flip"
    ? plural("The class's {count} flip", "The class's {count} flips", { count })
    : plural("The class's {count} measurement", "The class's {count} measurements", { count });
}

function experimentText({ record, kind }: Pool): string {
  const moves = actionsOf(record).slice(-4).join(" ");
  if (kind === "flip") return t("The coin after {moves}", { moves });
  return kind === "measureFirst"
    ? t("After {moves}, measured before the mix too", { moves })
    : t("After {moves}, measured once", { moves });
}
