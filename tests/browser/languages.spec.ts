import { readFileSync } from "node:fs";
import { expect, GAMES, PHONE, test } from "./support/game";
import { SINGLE_FILE } from "./support/hosting";

const fileOf = (language) => JSON.parse(readFileSync(`www/languages/${language}.json`, "utf8"));

/** Runs in the page. What is cut off, or spills out of its place. */
function overflows() {
  const places =
    "html, dialog[open], button, .segmented, .toolbar, .masthead, .status, .dock-body, .card, .who, .who b, th";
  return [...document.querySelectorAll(places)]
    .filter((it) => it.checkVisibility())
    .filter((it) => {
      const tall =
        it.matches("button:not(:has(.badge)), .status, .toolbar") &&
        it.scrollHeight > it.clientHeight + 2;
      return tall || it.scrollWidth > it.clientWidth + 1;
    })
    .map((it) => `${it.tagName}.${it.className}: ${it.textContent.slice(0, 40)}`);
}

/** Runs in the page. The words in Latin letters that can be seen or heard, but for records and names. */
function latinWords() {
  const page = document.body.cloneNode(true);
  for (const it of page.querySelectorAll(
    ".ruler, script, template, title, textarea, select, [hidden]",
  ))
    it.remove();
  const labels = ["aria-label", "title", "placeholder"].flatMap((name) =>
    [...page.querySelectorAll(`[${name}]`)].map((it) => it.getAttribute(name)),
  );
  const text = [document.title, page.textContent, ...labels].join(" ");
  return (
    text
      .replace(/Allan Goff|Safari|Enter|Space|Escape|Esc|Shift|Home|End|Tab|Web|www\S+/g, "")
      .match(/[a-z]{3,}/g) ?? []
  );
}

// German is the longest. In Japanese, whatever was left in English stands out.
for (const language of ["de", "ja"]) {
  test.describe(`in ${language}, on a phone`, () => {
    test.use({ ...PHONE, locale: language });

    test("every phase is translated, and nothing overflows", async ({ game, page }, info) => {
      const file = fileOf(language);
      const press = (english) => game.button(file[english]).last().press("Enter");
      let looks = 0;
      const look = async (selector = "#status") => {
        await page.locator(selector).first().waitFor();
        await game.drawn();
        if (process.env.QTTT_PICTURES)
          await page.screenshot({ path: info.outputPath(`${100 + looks++}.png`) });
        expect.soft(await page.evaluate(overflows), selector).toEqual([]);
        if (language === "ja") expect.soft(await page.evaluate(latinWords), selector).toEqual([]);
      };
      const visit = async (fragment, selector) => {
        await page.goto(`index.html${fragment}`);
        await look(selector);
      };

      await visit("");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await visit("#game=1-2+4-5+2-3+5-6+3-6&panel=classical&odds", ".histogram");
      await game.play("1");
      await look(".closes-loop");
      await game.play("4");
      await look(".outcome");
      await game.play("@4");
      await look(".why b");
      await press("Analysis");
      await press("Review");
      await page.locator('.review[aria-busy="false"] .chips button').first().press("Enter");
      await look(".verdict button");
      await visit("#game=chance:+1-2+1-2+@1&panel=analysis");
      await press("Show values");
      await look(".value-tag");
      await visit("#game=1-1", ".notice");
      await visit(`#game=${GAMES.xWinsOnLastSquare}`);
      await visit("#game=classic+15x15+k5:+113", ".zoom");
      await visit("#tutorial&step=5", ".outcome");
      await visit("#puzzle=1212c1783469353689", ".themes");
      await visit("#games", ".game-row");
      await visit("#progress", ".ladder");
      await visit("#teachers", ".steps");
      await visit("#teachers&sheet=key", ".answer");
      await visit("#embed&game=1-2", ".embed");
      await visit("#game=1-2+4-5", ".table");
      await page.locator(".board-face").click();
      await look(".gallery");
      await game.press("Escape");
      await press("Menu");
      await look(".menu");
      await game.press("Escape");
      await press("Share or open a game");
      await look(".copy-row");
      await game.showMoreWaysToShare();
      for (const name of ["Picture", "QR code", "Embed"]) {
        await press(name);
        await look("dialog dialog .form");
        await game.press("Escape");
      }
      await press("Play a friend");
      await look(".name-field");
    });
  });
}

test("in every language, the controls fit a phone and the answer key fits a page", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await page.getByLabel("Bot level").selectOption("normal");
  await game.button("Analysis").click();
  for (const language of ["de", "es", "fr", "pt", "ja", "zh"]) {
    await page.goto(`index.html#lang=${language}`);
    await game.button(fileOf(language).Review).waitFor();
    expect.soft(await page.evaluate(overflows), language).toEqual([]);
    await page.goto("index.html#teachers&sheet=key");
    await page.locator(".answer").first().waitFor();
    expect
      .soft(`${await page.pdf({ format: "Letter" })}`.match(/\/Type \/Page\b/g), language)
      .toHaveLength(1);
  }
});

test("in every language, nothing overflows or is out of reach on the smallest phones", async ({
  game,
  page,
}) => {
  const inView = async (selector, language) => {
    await page.locator(selector).first().waitFor();
    expect.soft(await page.evaluate(overflows), `${language} ${selector}`).toEqual([]);
    for (const each of await page.locator(`${selector}, .toolbar button:visible`).all()) {
      await expect(each, `${language} ${selector}`).toBeInViewport({ ratio: 0.99 });
    }
  };
  await game.openForTwo();
  await game.play(GAMES.xWins);
  for (const language of ["en", "de", "es", "fr", "pt", "ja", "zh"]) {
    const visit = (fragment) => page.goto(`index.html#lang=${language}&${fragment}`);
    await page.setViewportSize({ width: 320, height: 568 });
    await visit("game=");
    await inView(".undo-redo [aria-haspopup]", language);
    await visit("game=1-2+4-5+2-3+8-9+1-3");
    await game.outcome("@1").press("Enter");
    await page.locator(".why b").waitFor();
    await inView(".ending button", language);
    await page.locator(".ending button").last().press("Enter");
    await inView(".verdict :is(p, button)", language);
    await visit("games");
    await page.locator(".results").first().waitFor();
    expect.soft(await page.evaluate(overflows), `${language} Results`).toEqual([]);
    await page.setViewportSize({ width: 375, height: 553 });
    await visit("tutorial&step=4");
    await inView(".outcome", language);
  }
});

test("the address and the menu override the browser's language @hosted", async ({ game, page }) => {
  const html = page.locator("html");
  await page.goto("index.html#lang=fr&game=1-2");
  await expect(html).toHaveAttribute("lang", "fr");
  await expect(page).toHaveTitle(fileOf("fr")["Quantum Tic-Tac-Toe"]);
  expect(await page.evaluate(() => Object.keys(qtttParts))).toEqual(["fr"]);

  await game.button(fileOf("fr").Menu).click();
  for (const [language, name] of [
    ["es", "Español"],
    ["pt", "Português"],
    ["zh", "简体中文"],
  ]) {
    await page.locator("dialog select").selectOption({ label: name });
    await expect(html).toHaveAttribute("lang", language);
    await expect(game.square(9)).toHaveAttribute(
      "aria-label",
      new RegExp(fileOf(language)["empty|a square"]),
    );
  }
  await page.reload();
  await expect(html).toHaveAttribute("lang", "zh");
  await game.expectActions("1-2");
  expect(await page.evaluate(async () => (await qttt.load()).solve("1-1")).catch(String)).toContain(
    "the two squares must differ",
  );
});

test("the single file speaks every language, and shows its licences", async ({ game, page }) => {
  await page.goto(`${SINGLE_FILE}#lang=zh`);
  await game.button(fileOf("zh").Menu).click();
  await game.button(fileOf("zh").Licences).click();
  await expect(page.locator("dialog pre")).toContainText("Permission is hereby granted");
});
