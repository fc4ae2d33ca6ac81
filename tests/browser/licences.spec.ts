import { readFileSync } from "node:fs";
import { expect } from "./support/game";
import { SINGLE_FILE, SITE, stored, test, upload } from "./support/hosting";
import { WWW } from "./support/server";

const NOTICE = new TextDecoder().decode(readFileSync(new URL("licences.txt", WWW)));

test("the notice opens with our licence, and names what ships and nothing else", () => {
  const ours = readFileSync(new URL("../LICENSE", WWW), "utf8");
  expect(NOTICE.startsWith(`Quantum Tic-Tac-Toe\n\n${ours}`)).toBe(true);
  for (const name of ["preact", "@noble/curves", "wasm-bindgen", "Rust's"]) {
    expect(NOTICE).toContain(`\n${name} `);
  }
  expect(NOTICE).not.toMatch(/^(typescript|esbuild|@scure\/bip39|clap|syn|xz-decompress) /m);
  expect(NOTICE).not.toMatch(/node_modules|\.cargo|crates\.io|npmjs/);
});

test("the site shows the notice with no network", async ({ page, host, folder }) => {
  upload(SITE, folder);
  await page.goto(host.url);
  await stored(page);
  host.stop();
  await page.goto("licences.txt");
  expect(await page.locator("pre").textContent()).toBe(NOTICE);
});

test("the single file holds the notice, out of sight", async ({ game, page }) => {
  await page.goto(SINGLE_FILE.href);
  await expect(game.status).toBeVisible();
  await expect(page.locator("#qttt-licences")).toBeHidden();
  expect(await page.locator("#qttt-licences").textContent()).toBe(NOTICE);
});
