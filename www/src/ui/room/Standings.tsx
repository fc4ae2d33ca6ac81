import type { ComponentChildren } from "preact";
import { classes } from "../../board/classes";
import { LEADERS, type Row } from "../../room/messages";
import { t } from "../../text/language";
import { pointsText } from "../../text/names";

interface RowProps {
  row: Row;
  isOwn?: boolean;
  /** In place of the bare name. */
  children?: ComponentChildren;
}

export function StandingRow({ row: { rank, name, points }, isOwn, children }: RowProps) {
  return (
    <li class={classes(isOwn && "own")} data-member={name}>
      <span class="rank">{rank}</span> {children ?? <bdi>{name}</bdi>}{" "}
      <b>
        <span class="visually-hidden">{t("Points:")} </span>
        {pointsText(points)}
      </b>
    </li>
  );
}

/** The first three places. Those who are level stand equally high, as far as there is room. */
export function Podium({ rows }: { rows: readonly Row[] }) {
  return (
    <ol class="podium" aria-label={t("Podium")}>
      {rows
        .slice(0, LEADERS)
        .filter(({ rank }) => rank <= 3)
        .map(({ rank, name, points }) => (
          <li key={name} class={`rank-${rank}`}>
            <bdi>{name}</bdi>
            <div>
              <span class="rank">{rank}</span>
              <span>
                {t("Points:")} {pointsText(points)}
              </span>
            </div>
          </li>
        ))}
    </ol>
  );
}
