import { useMemo } from "preact/hooks";
import { type Listed, phaseOf } from "./Term";

/** Phases are drawn in this many colours, so that any number of boards takes that many paths. */
const COLOURS = 8;

interface Props {
  listed: readonly Listed[];
  /** The part of the list that is on show. */
  start: number;
  length: number;
}

/** All the boards at a glance: a bar for each, as tall as its arrow and in the same colour. */
export function Spectrum({ listed, start, length }: Props) {
  const bars = useMemo(() => {
    const likeliest = Math.max(...listed.map(({ term }) => term.chance));
    const paths = Array.from({ length: COLOURS }, () => "");
    listed.forEach(({ term: { amplitude, chance } }, at) => {
      const colour = Math.round((phaseOf(amplitude) / 360) * COLOURS) % COLOURS;
      paths[colour] += `M${at + 0.1} 1v-${Math.sqrt(chance / likeliest).toFixed(3)}h.8V1z`;
    });
    return paths.map((d, colour) => (
      <path key={colour} d={d} style={{ "--phase": (colour * 360) / COLOURS }} />
    ));
  }, [listed]);
  return (
    <svg
      class="spectrum"
      viewBox={`0 0 ${listed.length} 1`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {bars}
      <rect x={start} width={length} height={1} />
    </svg>
  );
}
