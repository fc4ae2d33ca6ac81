// What `qttt.load()` promises to a script of one's own.

import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { JSHandle } from "@playwright/test";
import type { load } from "../../www/src/api";
import { test as base, expect, GAMES } from "./support/game";

declare const qttt: { load: typeof load };
type Api = Awaited<ReturnType<typeof load>>;

const ROOT = new URL("../../", import.meta.url);
const NOT_WHOLE = [-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, "1", "", null, undefined, true];
/** The first two would wrap to small numbers in 8 or 32 bits. */
const HUGE = [2 ** 8 + 2, 2 ** 32 + 2, 1e300];

const test = base.extend<{ api: JSHandle<Api> }>({
  api: async ({ game, page }, use) => {
    await game.open();
    await use(await page.evaluateHandle(() => qttt.load()));
  },
});

test("the manual's page shows what its comments say", async ({ game: { page } }, testInfo) => {
  const manual = await readFile(new URL("docs/library.md", ROOT), "utf8");
  const html = manual.match(/```html\n(.*?)```/s)?.[1] ?? "";
  const promised = [...html.matchAll(/show\(.*\); \/\/ (.*)/g)].map((match) => match[1]);
  expect(promised).not.toEqual([]);

  const script = "www/bundle/qttt.js";
  await mkdir(testInfo.outputPath("www/bundle"), { recursive: true });
  await copyFile(new URL(script, ROOT), testInfo.outputPath(script));
  await writeFile(testInfo.outputPath("example.html"), html);
  await page.goto(pathToFileURL(testInfo.outputPath("example.html")).href);
  await expect.poll(() => page.locator("#out").textContent()).toBe(`${promised.join("\n")}\n`);
});

test("a Game plays, seeks, and survives a refused action", async ({ api }) => {
  const game = await api.evaluateHandle(({ Game }) => new Game("2-1 1-2"));
  expect(await game.evaluate((game) => game.view().phase)).toBe("collapsing");
  await expect(game.evaluate((game) => game.play("3-4"))).rejects.toThrow("must be collapsed");

  await game.evaluate((game) => game.play("@1"));
  expect(await game.evaluate((game) => game.view().landed.slice(0, 2))).toEqual([
    { player: "O", subscript: 2 },
    { player: "X", subscript: 1 },
  ]);

  await game.evaluate((game) => game.seek(1));
  expect(await game.evaluate((game) => game.record())).toBe("quantum 3x3 k3: 1-2");
  await expect(api.evaluate(({ Game }) => new Game("1-10"))).rejects.toThrow("no such square");
  await expect(api.evaluate(({ Game }) => new Game(5))).rejects.toThrow("must be a string");
  await expect(game.evaluate((game) => game.play(25))).rejects.toThrow("must be a string");
});

test("solve gives a proven value, or null", async ({ api }) => {
  const records = ["", GAMES.oWins, GAMES.oWinsTieBreak, "classic:"];
  const values = await api.evaluate(({ solve }, all) => all.map((one) => solve(one)), records);
  expect(values).toEqual([0.5, -1, -0.5, 0]);
  expect(await api.evaluate(({ solve }) => solve("classic 15x15 k5:", 10))).toBeNull();
  await expect(api.evaluate(({ solve }) => solve("1-1"))).rejects.toThrow("must differ");
});

test("botMove plays at every level, and best by default", async ({ api }) => {
  expect(["1-9", "3-7"]).toContain(await api.evaluate(({ botMove }) => botMove("")));
  for (const level of ["random", "easy", "normal", "hard", "best"] as const) {
    const action = await api.evaluate(({ botMove }, level) => botMove("1-2 1-2", level, 50), level);
    expect(["@1", "@2"]).toContain(action);
  }
  const afterTheEnd = api.evaluate(({ botMove }, record) => botMove(record), GAMES.draw);
  await expect(afterTheEnd).rejects.toThrow("over");
  const unknownLevel = api.evaluate(({ botMove }) => botMove("", "wizard" as never));
  await expect(unknownLevel).rejects.toThrow("level");
});

test("a wrong argument is named, and changes nothing", async ({ api }) => {
  const unnamed = await api.evaluate(({ Game, TicTacToe, solve, botMove }) => {
    const game = new Game("1-2 2-3");
    const never = [Number.NaN, {}, 1n, Symbol()];
    const notText = [...never, 1, null];
    const notOptionalWhole = [...never, -1, 1.5, "one", "1", true];
    const notWhole = [...notOptionalWhole, null, undefined];
    const notMillis = [...never, "500", null, -1];
    const calls: [string, unknown[], (bad: never) => unknown][] = [
      ["a record must", [...notText, undefined], (bad) => new Game(bad)],
      ["an action must", [...notText, undefined], (bad) => game.play(bad)],
      ["the number of actions must", notWhole, (bad) => game.seek(bad)],
      ["the index must", notWhole, (bad) => game.turn(bad)],
      ["a square must", notWhole, (bad) => game.target(bad)],
      ["the picked square", [...notOptionalWhole, 0], (bad) => game.target(1, bad)],
      ["the start must", notWhole, (bad) => game.classicalGames(bad, 1)],
      ["the length must", notWhole, (bad) => game.classicalGames(0, bad)],
      ["the start must", notWhole, (bad) => game.removedGames(bad, 1)],
      ["the length must", notWhole, (bad) => game.removedGames(0, bad)],
      ["subscript", [...notWhole, 9], (bad) => game.odds(bad, 3)],
      ["square", [...notWhole, 0], (bad) => game.odds(1, bad)],
      ["measurements", [...notWhole, 10_001], (bad) => game.measure(bad)],
      ["a record must", notText, (bad) => solve(bad)],
      ["millis must", notMillis, (bad) => solve("3x3:", bad)],
      ["a record must", notText, (bad) => botMove(bad)],
      ["level", [...notText, "wizard"], (bad) => botMove("", bad)],
      ["millis must", notMillis, (bad) => botMove("", "easy", bad)],
      ["the size must", notWhole, (bad) => new TicTacToe(bad)],
    ];
    const faults = calls.flatMap(([name, values, call]) =>
      values.flatMap((bad) => {
        try {
          call(bad as never);
          return `${call} took ${String(bad)}`;
        } catch (error) {
          return (error as Error).message.includes(name) ? [] : `${call}: ${error}`;
        }
      }),
    );
    return { faults, record: game.record() };
  });
  expect(unnamed).toEqual({ faults: [], record: "quantum 3x3 k3: 1-2 2-3" });
});

test("an optional square may be null, and the time 0 or unlimited", async ({ api }) => {
  const answers = await api.evaluate(({ Game, solve }) => [
    new Game("1-2").target(3, null).kind,
    solve("classic:", 0),
    solve("classic:", Number.POSITIVE_INFINITY),
  ]);
  expect(answers).toEqual(["pick", 0, 0]);
});

test.describe("TicTacToe", () => {
  const create = (api: JSHandle<Api>, n: unknown) =>
    api.evaluateHandle(({ TicTacToe }, n) => new TicTacToe(n as number), n);
  const move = (board: Awaited<ReturnType<typeof create>>, ...args: unknown[]) =>
    board.evaluate((board, args) => board.move(...(args as [number, number, number])), args);

  test("plays the well-known example, and no further", async ({ api }) => {
    const board = await create(api, 3);
    const answers = [];
    for (const digits of ["001", "022", "221", "112", "201", "102", "211"]) {
      answers.push(await move(board, ...[...digits].map(Number)));
    }
    expect(answers).toEqual([0, 0, 0, 0, 0, 0, 1]);
    await expect(move(board, 0, 1, 2)).rejects.toThrow("the game is over");
  });

  test("lets player 2 win the largest board, out of turn", async ({ api }) => {
    const answers = await (await create(api, 100)).evaluate((board) =>
      Array.from({ length: 100 }, (_, row) => board.move(row, 99 - row, 2)),
    );
    expect(answers).toEqual([...Array(99).fill(0), 2]);
  });

  test("refuses a bad size", async ({ api }) => {
    for (const n of NOT_WHOLE) await expect(create(api, n)).rejects.toThrow("size must be a whole");
    for (const n of [0, 1]) await expect(create(api, n)).rejects.toThrow("too small");
    for (const n of [101, ...HUGE]) await expect(create(api, n)).rejects.toThrow("too large");
  });

  test("refuses a bad move, and counts nothing for it", async ({ api }) => {
    const board = await create(api, 3);
    for (const bad of NOT_WHOLE) {
      await expect(move(board, bad, 0, 1)).rejects.toThrow("row must be a whole number");
      await expect(move(board, 0, bad, 1)).rejects.toThrow("column must be a whole number");
      await expect(move(board, 0, 0, bad)).rejects.toThrow("player must be a whole number");
    }
    for (const bad of [3, ...HUGE]) {
      await expect(move(board, bad, 0, 1)).rejects.toThrow("no such square");
      await expect(move(board, 0, bad, 1)).rejects.toThrow("no such square");
      await expect(move(board, 0, 0, bad)).rejects.toThrow("player must be 1 or 2");
    }
    await expect(move(board, 0, 0, 0)).rejects.toThrow("player must be 1 or 2");
    for (const [column, answer] of [0, 0, 1].entries()) {
      expect(await move(board, 0, column, 1)).toBe(answer);
    }
  });
});
