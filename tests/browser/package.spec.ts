// The npm package, as someone else's project gets it.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "./support/game";
import { DIST, WWW } from "./support/server";

const ROOT = new URL("../../", import.meta.url);
const TSC = fileURLToPath(new URL("node_modules/typescript/bin/tsc", ROOT));

const TYPED = `
import * as qttt from "qttt";
import type { Game, GameView, Level } from "qttt";
// @ts-expect-error: the page's own types are not there
import type { Job } from "qttt";

export async function play(level: Level): Promise<[GameView, number | null, number]> {
  const { Game, TicTacToe, solve, botMove } = await qttt.load();
  const game: Game = new Game("");
  game.play(botMove(game.record(), level, 50));
  game.target(1);
  game.odds().halves[0].mark.player satisfies "X" | "O";
  // @ts-expect-error: the time is a number
  solve("", "500");
  // @ts-expect-error: no such level
  botMove("", "wizard");
  // @ts-expect-error: only load() has the classes
  new qttt.Game("");
  return [game.view(), solve(""), new TicTacToe(3).move(0, 0, 1)];
}`;

let project: string;
/** The README's example, and what its comments say that it prints. */
let example: string;
let promised: string[];

function run(program: string, ...args: string[]): string {
  // The test runner turns colours on, and Node would print numbers in them.
  const env = { ...process.env, FORCE_COLOR: "0" };
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: project,
    env,
    encoding: "utf8",
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function save(name: string, text: string): string {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

const installed = (file: string) => readFileSync(join(project, "node_modules/qttt", file), "utf8");
const printedBy = (script: string) => run(process.execPath, script).trimEnd().split("\n");

// One worker, so one installation.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "qttt-user-"));
  save("package.json", "{}");
  const { version } = JSON.parse(readFileSync(new URL("npm/package.json", DIST), "utf8"));
  const tarball = fileURLToPath(new URL(`qttt-${version}.tgz`, DIST));
  const offline = ["--offline", "--no-audit", "--no-fund", "--no-update-notifier"];
  run("npm", "install", ...offline, "--cache", "cache", tarball);

  example = installed("README.md").match(/```js\n(.*?)```/s)?.[1] ?? "";
  promised = [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => match[1]);
  expect(promised).not.toEqual([]);
});

test.afterAll(() => rmSync(project, { recursive: true, force: true }));

test("it needs no other package, and holds the licences", () => {
  const packages = readdirSync(join(project, "node_modules")).filter((name) => name[0] !== ".");
  expect(packages).toEqual(["qttt"]);
  expect(installed("LICENSE")).toBe(readFileSync(new URL("LICENSE", ROOT), "utf8"));
  expect(installed("licences.txt")).toBe(readFileSync(new URL("licences.txt", WWW), "utf8"));
});

test("Node can import it", () => {
  expect(printedBy(save("imports.mjs", example))).toEqual(promised);
});

test("Node can require it", () => {
  const body = example.replace(/^import .*/, 'const { load } = require("qttt");');
  expect(printedBy(save("requires.cjs", `(async () => {${body}})();`))).toEqual(promised);
});

test("a bundle of it runs in a browser", async ({ game: { page } }) => {
  const entryPoints = [save("entry.js", example)];
  const { outputFiles, warnings } = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    write: false,
  });
  expect(warnings).toEqual([]);

  const printed: string[] = [];
  page.on("console", (message) => printed.push(message.text()));
  const html = `<!doctype html><script type="module">${outputFiles[0].text}</script>`;
  await page.goto(pathToFileURL(save("page.html", html)).href);
  await expect.poll(() => printed).toEqual(promised);
});

test("its types pass a strict check, with no DOM", () => {
  const files = [save("typed.mts", TYPED), save("typed.cts", TYPED)];
  const strict = [TSC, "--strict", "--noEmit", "--lib", "es2022", "--module"];
  expect(run(process.execPath, ...strict, "node16", ...files)).toBe("");
  expect(run(process.execPath, ...strict, "preserve", save("bundled.ts", TYPED))).toBe("");
  expect(installed("index.d.ts")).not.toMatch(/\b(Job|Answer|Puzzle|readTree|InitOutput)\b/);
});

test("the page's script also loads where there is no document", () => {
  const bundle = readFileSync(new URL("bundle/qttt.js", WWW), "utf8");
  const use = 'qttt.load().then(({ solve }) => console.log(solve("classic:")));';
  expect(printedBy(save("bare.cjs", `${bundle}\n${use}`))).toEqual(["0"]);
});
