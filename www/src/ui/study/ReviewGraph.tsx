import type { Moment, Value } from "../../generated/library";
import { t } from "../../text/language";
import { marginOf, valueTag } from "../../text/values";

const [WIDTH, HEIGHT] = [320, 84];
/** The room for the labels. */
const LEFT = 42;
const MIDDLE = HEIGHT / 2;
/** The height of an outright win. */
const REACH = 34;

const levelRows = () =>
  [
    [1, "X", valueTag({ kind: "proven", score: 1 })],
    [0, "", t("draw|on a square; very short")],
    [-1, "O", valueTag({ kind: "proven", score: -1 })],
  ] as const;

interface Props {
  moments: readonly (Moment | undefined)[];
  /** The position on the board. */
  shown: number;
  onPick(index: number): void;
}

/** The value over the game, a column for each position. Estimates are dashed and have no fill. */
export function ReviewGraph({ moments, shown, onPick }: Props) {
  const column = (WIDTH - LEFT) / Math.max(1, moments.length);
  const x = (index: number) => LEFT + index * column;
  const y = (value: Value) => MIDDLE - REACH * marginOf(value);
  const path = (draw: (value: Value, index: number) => string | false) =>
    moments.map((moment, index) => (moment && draw(moment.value, index)) || "").join("");
  const line = (estimated: boolean) =>
    path((value, index) => {
      const from = y(moments[index - 1]?.value ?? value);
      return (
        (value.kind === "estimate") === estimated && `M${x(index)} ${from}V${y(value)}h${column}`
      );
    });
  const area = (sign: number) =>
    path((value, index) => {
      const ahead = value.kind !== "estimate" && Math.sign(marginOf(value)) === sign;
      return ahead && `M${x(index)} ${MIDDLE}V${y(value)}h${column}V${MIDDLE}z`;
    });

  function pick({ currentTarget, clientX }: MouseEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    onPick(Math.floor((((clientX - box.left) / box.width) * WIDTH - LEFT) / column));
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys step through the game anywhere
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("The value over the game. The left and right arrow keys step through it.")}
      onClick={pick}
    >
      {moments[shown] && (
        <rect class="shown" x={x(shown)} width={Math.max(column, 1)} height={HEIGHT} />
      )}
      {levelRows().map(([margin, player, label]) => (
        <g key={label} transform={`translate(0 ${MIDDLE - REACH * margin})`}>
          <text class={player} y={3.5}>
            {label}
          </text>
          <path class="rule" d={`M${LEFT} 0H${WIDTH}`} />
        </g>
      ))}
      <path class="area X" d={area(1)} />
      <path class="area O" d={area(-1)} />
      <path class="course" d={line(false)} />
      <path class="course estimate" d={line(true)} />
      {moments.map((moment, index) => {
        // A dot stands on the position that the mistake or the flip led to.
        const value = moments[index + 1]?.value;
        if (!value || !(moment?.mistake || moment?.luck)) return null;
        const isMistake = moment.mistake && moment.mistake.reason.kind !== "opening";
        return (
          <circle
            key={x(index)}
            class={isMistake ? undefined : "luck"}
            cx={x(index + 1.5)}
            cy={y(value)}
            r={4}
          />
        );
      })}
    </svg>
  );
}
