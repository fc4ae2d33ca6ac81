// Run by `cargo xtask bench`, which builds the native side and names it in QTTT_NATIVE.
// It times a move, since `qttt solve` also seeks a best line and the library's `solve` does not.

import { execFileSync } from "node:child_process";
import { expect, test } from "./support/game";

const ROUNDS = 9;
const SOLVES_A_ROUND = 20;

test("the empty board, in wasm and native", async ({ game, page }) => {
  await game.open();
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    execFileSync(process.env.QTTT_NATIVE, ["move", "--level", "best"], {
      input: "3x3:\n".repeat(SOLVES_A_ROUND),
    });
    const native = (performance.now() - start) / SOLVES_A_ROUND;

    const { wasm, moves } = await page.evaluate(async (length) => {
      const { botMove } = await qttt.load();
      const start = performance.now();
      const moves = Array.from({ length }, () => botMove(""));
      return { wasm: (performance.now() - start) / length, moves };
    }, SOLVES_A_ROUND);
    expect(moves.filter((move) => move !== "1-9" && move !== "3-7")).toEqual([]);
    console.log(`native ${native.toFixed(1)} ms, wasm ${wasm.toFixed(1)} ms`);
    ratios.push(wasm / native);
  }
  console.log(`median ratio ${ratios.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(2)}`);
});
