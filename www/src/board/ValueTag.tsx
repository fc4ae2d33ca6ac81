import type { Value } from "../generated/library";
import { favoured, valueTag } from "../text/values";
import { classes } from "./classes";

/** What an action leads to. An estimate is dashed. Whoever shows it also says it. */
export function ValueTag({ value, rank }: { value: Value; rank?: number | undefined }) {
  return (
    <span class={classes("value-tag", value.kind, favoured(value))} aria-hidden="true">
      {rank ?? valueTag(value)}
    </span>
  );
}
