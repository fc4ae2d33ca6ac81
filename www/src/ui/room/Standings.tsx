import type { ComponentChildren } from "preact";
import { classes } from "../../board/classes";
import type { Row } from "../../room/messages";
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

/** More would push the podium off the screen. */
const NAMES_ON_A_STEP = 4;

/** The first three places, from the best `rows` of so many `players`. Those who are level share a step. */
export function Podium({
  rows,
  players = rows.length,
}: {
  rows: readonly Row[];
  players?: number;
}) {
  const steps = [1, 2, 3].map((rank) => rows.filter((row) => row.rank === rank && row.points > 0));
  if (!steps[0]?.length) return null;
  const mayGoOn = (step: Row[]) =>
    step.length > NAMES_ON_A_STEP || (players > rows.length && step.at(-1) === rows.at(-1));
  return (
    <ol class="podium" aria-label={t("Podium")}>
      {steps.map(
        (step) =>
          step[0] && (
            <li key={step[0].rank} class={`rank-${step[0].rank}`}>
              {step.slice(0, NAMES_ON_A_STEP).map(({ name }) => (
                <bdi key={name}>{name}</bdi>
              ))}
              {mayGoOn(step) && <bdi>…</bdi>}
              <div>
                <span class="rank">{step[0].rank}</span>
                <span>
                  {t("Points:")} {pointsText(step[0].points)}
                </span>
              </div>
            </li>
          ),
      )}
    </ol>
  );
}
