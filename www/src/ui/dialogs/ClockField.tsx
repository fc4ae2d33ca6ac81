import type { TimeControl } from "../../generated/engine";
import { t } from "../../text/language";
import { Select } from "../Select";

const MINUTES = [1, 2, 3, 5, 10, 15, 30, 60];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 30];

interface Props {
  clock: TimeControl | undefined;
  disabled?: boolean;
  /** Whether having none is no choice. */
  required?: boolean;
  onChange(clock: TimeControl | undefined): void;
}

/** A link may have asked for a time that is not on the list. */
function including(usual: number[], chosen: number | undefined): number[] {
  return [...new Set([...usual, ...(chosen === undefined ? [] : [chosen])])].sort((a, b) => a - b);
}

export function ClockField({ clock, disabled, required, onChange }: Props) {
  const { base, increment = 0 } = (!disabled && clock) || {};
  const bases = including(
    MINUTES.map((minutes) => minutes * 60),
    base,
  );
  const change = (base: number, increment: number) =>
    onChange(base ? { base, increment } : undefined);
  return (
    <fieldset class="field-row clock-field" aria-label={t("Clock")} disabled={disabled}>
      <Select
        label={t("Time for each player")}
        options={[
          ...(required ? [] : [[undefined, t("No clock")] as const]),
          ...bases.map((seconds) => [`${seconds}`, baseText(seconds)] as const),
        ]}
        value={base?.toString()}
        onChange={(seconds) => change(Number(seconds), increment)}
      />
      <Select
        label={t("Time added for each move")}
        options={including(INCREMENTS, increment).map((seconds) => [
          `${seconds}`,
          incrementText(seconds),
        ])}
        value={`${increment}`}
        disabled={!base}
        onChange={(seconds) => change(base ?? 0, Number(seconds))}
      />
    </fieldset>
  );
}

function baseText(seconds: number): string {
  return seconds % 60 === 0
    ? t("{minutes} min each", { minutes: seconds / 60 })
    : t("{seconds} s each", { seconds });
}

function incrementText(seconds: number): string {
  return t("+{seconds} s a move", { seconds });
}

export function clockText({ base, increment }: TimeControl): string {
  return increment ? `${baseText(base)}, ${incrementText(increment)}` : baseText(base);
}
