import type { Setup } from "../generated/engine";
import { columnName, rowName } from "../text/squares";

/** A large board's coordinates, which stay at the frame's edges as it scrolls. */
export function Rulers({ setup, every }: { setup: Setup; every: number }) {
  const ruler = (kind: string, count: number, name: (at: number, setup: Setup) => string) => (
    <div class={`ruler ${kind}`} aria-hidden="true">
      {Array.from({ length: count }, (_, at) => name(at, setup)).map((text) => (
        <span key={text}>{Number(text) % every ? "" : text}</span>
      ))}
    </div>
  );
  return (
    <>
      {ruler("rows", setup.height, rowName)}
      {ruler("columns", setup.width, columnName)}
    </>
  );
}
