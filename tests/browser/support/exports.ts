import { readFileSync } from "node:fs";

const { export: released } = JSON.parse(readFileSync("tests/data/saved-v2.json", "utf8"));

/** A game for two players that X won on the tie-break. */
const finished = released.games.find(({ result }) => result?.by === "play");

/** An export that holds so many copies of one finished game, each with an ID of its own. */
export function exportOf(count: number) {
  const games = Array.from({ length: count }, (_, n) => ({ ...finished, id: `g${n}` }));
  return JSON.stringify({ ...released, scoreboard: { since: 0, balances: {} }, games });
}
