const [WIDTH, HEIGHT] = [320, 90];
const MARGIN = { left: 44, right: 8, vertical: 10 };

interface Props {
  label: string;
  /** Oldest first. */
  values: readonly number[];
  text(value: number): string;
  /** By default, from the lowest value to the highest. */
  range?: readonly [number, number];
}

/** A small chart of how a figure has changed. */
export function Trend({ label, values, text, range }: Props) {
  if (values.length < 2) return null;
  const [low, high] = range ?? [Math.min(...values), Math.max(...values)];
  const points = values.map((value, at) => ({
    x: MARGIN.left + (at / (values.length - 1)) * (WIDTH - MARGIN.left - MARGIN.right),
    y: MARGIN.vertical + ((high - value) / (high - low || 1)) * (HEIGHT - 2 * MARGIN.vertical),
  }));
  const rules = [
    [high, MARGIN.vertical],
    [low, HEIGHT - MARGIN.vertical],
  ] as const;
  return (
    <svg
      class="trend"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${label}: ${values.slice(-20).map(text).join(", ")}`}
    >
      {rules.map(([value, y]) => (
        <g key={y}>
          <text y={y + 4}>{text(value)}</text>
          <path class="rule" d={`M${MARGIN.left} ${y}H${WIDTH - MARGIN.right}`} />
        </g>
      ))}
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {points.slice(-20).map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r={3} />
      ))}
    </svg>
  );
}
