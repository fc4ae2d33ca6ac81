import { readFileSync } from "node:fs";
import type { GamePage } from "./game";

const { export: released } = JSON.parse(readFileSync("tests/data/saved-v2.json", "utf8"));

/** A game for two players that X won on the tie-break. */
const finished = released.games.find(({ result }) => result?.by === "play");

/** An export that holds so many copies of one finished game, each with an ID of its own. */
export function exportOf(count: number) {
  const games = Array.from({ length: count }, (_, n) => ({ ...finished, id: `g${n}` }));
  const scoreboard = { since: 0, balances: {} };
  return JSON.stringify({ ...released, settings: {}, scoreboard, games });
}

/** Imports a file on the Games screen. */
export async function importFile({ page }: GamePage, content: string | Buffer) {
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByLabel("Import").setInputFiles(file);
}

/** Presses a button that saves a file, and returns the file's text. */
export async function download(game: GamePage, button: string) {
  const [file] = await Promise.all([
    game.page.waitForEvent("download"),
    game.button(button).click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}
