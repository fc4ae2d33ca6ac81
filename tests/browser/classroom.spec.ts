import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { expect, GAMES, test } from "./support/game";

test("odds follow the pointer, and measuring changes no game", async ({ game, page }) => {
  const odds = (mark, square) => page.locator(`[data-mark="${mark}"][data-in="${square}"]`);
  await page.goto("index.html#game=1-2+4-5+2-5&panel=classical");
  await page.getByRole("switch", { name: "Odds" }).click();
  await expect(odds("X1", 1)).toHaveAttribute("data-odds", "75%");
  await expect(game.square(1)).toHaveAccessibleName(/X1 is here at 75%/);
  await page.mouse.move(...(await game.markPoint("X1", 2)));
  await expect(odds("O2", 4)).toHaveAttribute("data-odds", "100%");
  await expect(game.status).toContainText("Suppose X1 is in square 2");

  for (let press = 0; press < 10; press++) await game.button("Measure 100 times").press("Enter");
  await page.mouse.move(0, 0);
  await expect(page.getByLabel("Odds")).toContainText("Measured 1,000 times");
  const label = await game.button(/^X1 in 1: 75%/).getAttribute("aria-label");
  // Seven standard deviations.
  expect(Math.abs(Number(/measured (\d+)%/.exec(label)[1]) - 75)).toBeLessThan(10);
  await game.expectActions("1-2 4-5 2-5");
  await game.button(/^O2 in 5/).focus();
  await expect(odds("X3", 2)).toHaveAttribute("data-odds", "100%");
});

test("a picture is saved and copied, and its SVG stands alone @hosted", async ({
  game,
  page,
  context,
}, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("1-2 4-5 2-5");
  await game.button("Share or open a game").click();
  await game.button("Picture").click();
  await game.button("Ink on white").click();
  await page.getByRole("switch", { name: "Classical games" }).click();
  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      game.button(name).click(),
    ]);
    return readFileSync(await download.path());
  };
  const png = await saved("Save PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1800]);
  const svg = await saved("Save SVG");
  expect(`${svg}`).not.toMatch(/var\(|currentColor|<style|href/);

  await game.button("Copy PNG").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    "image/png",
  ]);

  writeFileSync(info.outputPath("alone.svg"), svg);
  await page.goto(pathToFileURL(info.outputPath("alone.svg")).href);
  await expect(page.locator("svg > rect")).toHaveCSS("fill", "rgb(255, 255, 255)");
  await expect(page.getByText("4 classical games")).toBeVisible();
});

test("a QR code fills the window, and leads to the position and its panel @hosted", async ({
  game,
  page,
}) => {
  await game.open("1-2 4-5");
  await game.button("Share or open a game").click();
  await game.showMoreWaysToShare();
  await game.button("QR code").click();
  await page.getByRole("dialog").getByRole("button", { name: "What if" }).click();
  const code = page.getByRole("img", { name: "QR code of the link" });
  expect((await code.boundingBox()).height).toBeGreaterThan(0.9 * page.viewportSize().height);
  const pixels = await code.evaluate(async (svg) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const canvas = new OffscreenCanvas(300, 300).getContext("2d");
    canvas.drawImage(image, 0, 0, 300, 300);
    return [...canvas.getImageData(0, 0, 300, 300).data];
  });
  const link = jsQR(Uint8ClampedArray.from(pixels), 300, 300).data;
  await page.getByLabel("Paste any other").fill("x".repeat(4000));
  await expect(page.getByRole("alert")).toContainText("too long for a QR code");

  await page.goto(link);
  await expect(page.getByRole("heading", { name: "4 classical games" })).toBeVisible();
  await game.play("2-5");
  await game.button("Back to the position handed out").click();
  await game.expectActions("1-2 4-5");
});

test("the lesson loads when asked for, and each step is a press away", async ({ game, page }) => {
  await game.open();
  expect(await page.evaluate(() => Object.keys(globalThis.qtttParts ?? {}))).toEqual([]);
  await game.menu("For teachers");
  for (const limit of ["Amplitudes", "Interference", "Bell's theorem"]) {
    await expect(page.getByRole("heading", { name: limit })).toBeVisible();
  }
  await page.getByLabel("Entanglement").getByRole("button", { name: "Open this position" }).click();
  await game.expectActions("1-2 4-5 2-5");
  await expect(page.getByRole("heading", { name: "4 classical games" })).toBeVisible();
  await game.play("1-4");
  await expect(page.getByText("No square can hold two marks")).toBeHidden();
  await game.button("Show the answer").click();
  await expect(page.getByText("No square can hold two marks")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/#teachers$/);
});

test("on a projector, what each step asks the class to look at is in view", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const use = (name) => game.button(name).press("Enter");
  const expectInView = async (title, selector, count) => {
    await expect(page.locator(".lesson-bar")).toContainText(title);
    await expect(page.locator(selector)).toHaveCount(count);
    for (const each of await page.locator(`${selector}, .lesson-head h1, .choices li`).all())
      await expect(each).toBeInViewport({ ratio: 0.99 });
    expect(await page.locator(".dock-body").evaluate((dock) => dock.scrollTop)).toBe(0);
    await use("Next");
  };
  await page.goto("index.html#teachers");
  await use("Start the lesson");
  await expectInView("The rules", ".lesson-dock .primary", 1);
  await expectInView("Superposition", ".world", 4);
  await page.getByRole("switch", { name: "Odds" }).press("Enter");
  await expectInView("Entanglement", ".world", 8);
  await use("Measure 100 times");
  await expectInView("Measurement", ".bar.found, .outcome", 10);
  await expectInView("Chance", ".bar.exact", 6);
  // The step was opened by keyboard, and the arrow keys still step the game.
  await expect(page.locator(".lesson-head h1")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expectInView("The past", ".worlds:not(.removed) .world", 6);
  await expectInView("Play", "[data-square]", 9);
  await expect(game.button("Next")).toBeDisabled();
  await expect(page.getByText("Bell's theorem")).toBeHidden();
  await use("Show the answer");
  await expectInView("What the game does not model", ".limit", 5);

  await page.goto("index.html#teachers=wave");
  await page.getByLabel("Looking at the path").getByRole("button", { name: "Open this" }).click();
  await use("Measure 100 times");
  await expectInView("Looking at the path", ".counts li", 2);
});

test("the answer key is right, and each sheet prints on one page", async ({ page }) => {
  for (const [lesson, sheet] of [
    ["teachers=wave", "key"],
    ["teachers", "boards"],
    ["teachers", "worksheet"],
    ["teachers", "key"],
  ]) {
    await page.goto(`index.html#${lesson}&sheet=${sheet}`);
    await expect(page.locator(".paper .picture")).toHaveCount(sheet === "boards" ? 6 : 8);
    await expect(page.locator(".answer:not(:empty)")).toHaveCount(sheet === "key" ? 8 : 0);
    for (const format of ["A4", "Letter"]) {
      expect(`${await page.pdf({ format })}`.match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  }
  // Worked by hand.
  await expect(page.locator(".answer")).toHaveText([
    /8 ways/,
    /4 ways.*75%/,
    /O2 in 6 and X3 in 9/,
    /2, 6,? and 9/,
    /O4 in 1, X1 in 5, O2 in 9,? and X3 in 6.*O4 in 9, O2 in 5/,
    /square 1: Play goes on.*square 4: X wins on the tie-break/,
    /1-5, 1-9,? or 5-9/,
    /O2 in 4: 60%.*X3 in 8: 60%/,
  ]);
});

test("the light theme is a choice, and is kept", async ({ game, page }) => {
  await game.open(GAMES.xWins);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(16, 17, 24)");
  await game.menu("Light theme");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(245, 246, 250)");
});

/** Runs in the page. How many of some boxes overlap one of some others, which reach `below` further. */
function overlaps([first, second, below]) {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom + below && b.top < a.bottom;
  return boxes(first).filter((a) => boxes(second).some((b) => meet(a, b))).length;
}

test("no value's tag covers the odds, and no mark in a picture covers a number", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("index.html#game=1-5+2-5+4-5+5-9+1-3&odds");
  await game.showValues();
  await expect(page.locator(".value-tag")).toHaveCount(9);
  expect(await page.evaluate(overlaps, [".value-tag", ".chip", 4])).toBe(0);
  await game.button("Share or open a game").click();
  await game.button("Picture").click();
  const numbers = ".preview > svg > g > g > text";
  await expect(page.locator(numbers)).toHaveCount(9);
  expect(await page.evaluate(overlaps, [numbers, ".preview rect[stroke]", 0])).toBe(0);
});
