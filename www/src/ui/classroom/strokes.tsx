// What every figure is drawn with.

/** The side of a square. Text is set at this scale, since many programs round small fonts. */
export const UNIT = 100;

interface StrokeProps {
  d: string;
  colour: string;
  weight: number;
  dashes?: string | undefined;
  glows?: boolean;
}

/** It glows by wider and fainter strokes, since office programs drop filters. */
export function Stroke({ d, colour, weight, dashes, glows }: StrokeProps) {
  if (!d) return null;
  return (
    <g transform={`scale(${UNIT})`} fill="none" stroke={colour} stroke-linecap="round">
      {glows &&
        [0.1, 0.06, 0.03].map((spread) => (
          <path key={spread} d={d} stroke-width={weight + spread} stroke-opacity={0.08} />
        ))}
      <path d={d} stroke-width={weight} stroke-dasharray={dashes} />
    </g>
  );
}

interface LabelProps {
  x: number;
  y: number;
  size: number;
  fill: string;
  text: string | number;
}

export function Label({ x, y, size, fill, text }: LabelProps) {
  return (
    <text
      x={x * UNIT}
      y={y * UNIT}
      font-size={size * UNIT}
      font-weight="bold"
      text-anchor="middle"
      fill={fill}
    >
      {text}
    </text>
  );
}
