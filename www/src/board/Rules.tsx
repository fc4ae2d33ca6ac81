import type { Setup } from "../generated/engine";

/** The lines between the squares of a part of a board. */
export function rulesPath(
  left: number,
  top: number,
  width: number,
  height: number,
  inset = 0,
): string {
  const between = (count: number, draw: (at: number) => string) =>
    Array.from({ length: count - 1 }, (_, index) => draw(index + 1)).join("");
  return (
    between(width, (at) => `M${left + at} ${top + inset}v${height - 2 * inset}`) +
    between(height, (at) => `M${left + inset} ${top + at}h${width - 2 * inset}`)
  );
}

/** The neon tubes of a small board, or the plain grid of a large one. */
export function Rules({ setup: { width, height }, neon }: { setup: Setup; neon: boolean }) {
  const d = rulesPath(0, 0, width, height, neon ? 0.06 : 0);
  return (
    <svg
      class={neon ? "layer neon" : "layer grid"}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      {neon && (
        <>
          <linearGradient
            id="neon"
            gradientUnits="userSpaceOnUse"
            x1={0}
            y1={0}
            x2={width}
            y2={height}
          >
            <stop offset={0.15} class="X" />
            <stop offset={0.5} />
            <stop offset={0.85} class="O" />
          </linearGradient>
          {/* Wider and fainter strokes glow as a blur would, at a fraction of its cost. */}
          {[22, 18, 14, 11, 8, 6, 4].map((spread) => (
            <path key={spread} class="haze" d={d} style={{ "--spread": spread }} />
          ))}
          <path class="tube" d={d} />
        </>
      )}
      <path class="core" d={d} />
    </svg>
  );
}
