import { expect, GamePage, PUZZLE, test } from "./support/game";

test.describe("play by link", () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  test.use({ permissions });

  async function send(game) {
    await game.page.bringToFront();
    await game.button("Send your move").click();
    await expect(game.page.getByRole("alert")).toContainText("is copied");
    return game.page.evaluate(() => navigator.clipboard.readText());
  }

  test("two devices play a game to its end @hosted", async ({ game, page, browser, baseURL }) => {
    const friend = new GamePage(await browser.newPage({ baseURL, permissions }));
    await game.open("classic 2x2:");
    await game.byLinks();
    await game.play("1 2");
    await game.expectActions("1");
    await expect(game.status).toContainText("Send your move");
    const first = await send(game);
    await expect(game.status).toContainText("Your friend's turn");
    // Nobody else can open a file on this device, so from disk the text is for pasting.
    expect(first.split("#check=")[0]).toBe(
      baseURL.startsWith("file:") ? "" : `${baseURL}index.html`,
    );

    await friend.open();
    await friend.paste(first);
    await expect(friend.status).toContainText("You are O. Your friend played X1 in square 1.");
    await friend.play("3");
    await page.goto(new URL(await send(friend), page.url()).href);
    await expect(game.status).toContainText("Your move");
    await game.play("2");
    await friend.paste(await send(game));
    await expect(friend.status).toContainText("Your friend wins");
    for (const each of [game, friend]) await each.expectScore("1", "0", "0");
    await friend.paste(first);
    await expect(friend.page.getByRole("alert")).toContainText("old link");
    await friend.page.close();
  });

  test("the share sheet is used where there is one @hosted-only", async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.share = async (shared) => {
        window.shared = shared;
      };
    });
    await game.open();
    await game.byLinks("Play O");
    await game.button("Send the invitation").click();
    await expect(page.getByRole("alert")).toContainText("Sent");
    expect(await page.evaluate(() => window.shared.url)).toMatch(
      /^http.*#check=\w+&id=\w+&side=X&game=/,
    );
  });

  test("Copy link gives the friend's link, also of a resignation", async ({ game, page }) => {
    await game.open();
    await game.byLinks();
    await game.play("1-2");
    await game.menu("Resign");
    await game.button("Yes, resign").click();
    await expect(game.status).toContainText("Send your resignation");
    await game.button("Share or open a game").click();
    await game.button("Copy link").click();
    await expect(game.status).toContainText("You resigned");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/side=O&resigned=X/);
  });

  test("a review of it can't choose a move for the friend", async ({ game, page }) => {
    await game.open("classic: 5 2");
    await game.byLinks("Go on from the game on the board");
    await game.button("Analysis").click();
    await game.button("Review").click();
    await game.mistakes.click();
    await game.button("Try this moment again").click();
    await game.play("1");
    await game.button("Back to the review").click();
    await expect(page.getByLabel("Moves", { exact: true }).getByRole("button")).toHaveCount(2);
  });
});

test("with no clipboard, the link is selected @hosted-only", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  await game.openForTwo();
  await game.play("1-9");
  await game.button("Share or open a game").click();
  await game.button("Copy link").click();
  await expect(page.getByLabel("Link", { exact: true })).toBeFocused();
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(page.url());
});

test("the record that is shared has the variations", async ({ game, page }) => {
  await game.open();
  await game.paste("1–2 (3-1)\n4-5 # pasted");
  await game.button("Share or open a game").click();
  await expect(page.getByLabel("Record", { exact: true })).toHaveValue(
    "quantum 3x3 k3: 1-2 (1-3) 4-5",
  );
});

test("the address and the paste box read the same links", async ({ game, page }) => {
  await page.goto("index.html#GAME=1-9&from=a-friend");
  await game.expectActions("1-9");
  await game.openPuzzle(PUZZLE);
  const link = page.url();
  await game.button("Back to my game").click();
  await game.paste(`${link}&from=a-friend`);
  await expect(page).toHaveURL(link);
});

test("a refusal names the token and the cause, and leaves the game", async ({ game, page }) => {
  await game.open("1-9");
  await game.paste("1-2 1-10");
  await expect(page.getByRole("alert")).toContainText('"1-10" at line 1, column 5: no such square');
  await game.paste("<img/src=x>");
  await expect(page.getByRole("alert")).toContainText("<img/src=x>");
  await expect(page.locator("img")).toHaveCount(0);
  await game.expectActions("1-9");
});

test("a paste with no one game in it says so, and leaves the game", async ({ game, page }) => {
  await game.open("1-9");
  for (const [text, cause] of [
    [" \n", "empty, or all comment"],
    ["# Friday", "empty, or all comment"],
  ]) {
    await game.paste(text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  const buffer = Buffer.from("quantum 3\xd73 k3: 1\x962", "latin1");
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "ansi.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toContainText("invalid Unicode");
  await game.expectActions("1-9");
});

test("a paste of several games puts them all in Games", async ({ game, page }) => {
  await game.open();
  await game.paste("quantum 3x3 k3: 1-2\nquantum 3x3 k3: 1-3");
  await expect(page.getByRole("alert")).toContainText("2 new");
  await expect(page.locator("[data-record]")).toHaveCount(2);
});

const WINDOWS_TEXT = "\ufeff# Friday\r\n1–9\r\n5-9\r\n";

for (const [encoding, buffer] of Object.entries({
  "UTF-8": Buffer.from(WINDOWS_TEXT),
  "UTF-16LE": Buffer.from(WINDOWS_TEXT, "utf16le"),
  "UTF-16BE": Buffer.from(WINDOWS_TEXT, "utf16le").swap16(),
})) {
  test(`a file saved on Windows as ${encoding} opens`, async ({ game, page }) => {
    await game.open();
    await game.button("Share or open a game").click();
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
    await game.expectActions("1-9 5-9");
  });
}
