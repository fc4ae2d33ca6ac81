import { classes } from "../board/classes";
import { type Activity, situationOf } from "../modes/activity";
import { statusOf } from "../text/status";

export function StatusLine({ activity }: { activity: Activity }) {
  const { player, headline, detail } = statusOf(situationOf(activity));
  return (
    <div id="status" role="status" class={classes("status", player)}>
      <strong class={classes(activity.thinking.value && "thinking")}>{headline}</strong>{" "}
      <span>{detail}</span>
    </div>
  );
}
