import { expect } from "./game";

/** Axe finds nothing, and nothing overflows. The page must have been given `axe.source`. */
export async function expectAccessible(game, runOnly = undefined) {
  await game.drawn();
  // From disk, axe may not preload the style sheet.
  const found = await game.page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], runOnly });
    const { scrollWidth, clientWidth } = document.documentElement;
    const faults = violations.flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.target}`));
    return { faults, overflow: scrollWidth - clientWidth };
  }, runOnly);
  expect(found).toEqual({ faults: [], overflow: 0 });
}
