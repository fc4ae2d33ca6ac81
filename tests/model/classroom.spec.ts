import { expect, test } from "@playwright/test";
import { canOffer } from "../../www/src/seats/live/deeds";
import { pendingOffer } from "../../www/src/seats/live/game";
import { Device, linkTo } from "./support/device";
import { paired } from "./support/network";

const CHANCE = "quantum 3x3 k3 chance:";

test.describe("the coin", () => {
  test("is fair across devices, and the same in a device's tabs", () => {
    let ones = 0;
    for (let device = 0; device < 400; device++) {
      const page = new Device().open(linkTo("chance: 1-2 1-2"));
      const fall = page.cursor.fall();
      expect(page.device.open(linkTo("chance: 1-2 1-2")).cursor.fall()).toBe(fall);
      if (fall === "@1") ones++;
    }
    expect(Math.abs(ones - 200)).toBeLessThan(30);
  });

  test("falls as the record says it did, after an undo and a reload", () => {
    for (const fall of ["@1", "@2"]) {
      const page = Device.forTwo().open(linkTo(`chance: 1-2 1-2 ${fall}`));
      page.cursor.undo();
      expect(page.head).toBe("1-2");
      expect(page.reload().play("1-2").cursor.fall()).toBe(fall);
    }
  });

  test("is no decision, so a player by link can't undo through it", () => {
    const [ada, bob] = [new Device().open(), new Device().open()];
    ada.tab.start(CHANCE, { opponent: "link", side: "X" });
    bob.visit(ada.play("1-2").send());
    ada.visit(bob.play("1-2").send());
    const fall = ada.cursor.fall();
    expect(ada.play(fall).cursor.canUndo.value).toBe(false);
    ada.play("4-5").cursor.undo();
    expect([ada.head, ada.cursor.canUndo.value]).toEqual([`1-2 1-2 ${fall}`, false]);
    expect(bob.visit(ada.play("5-6").send()).head).toBe(`1-2 1-2 ${fall} 5-6`);
  });

  test("does not answer a live offer of a draw, and a takeback goes past it", () => {
    const { network, ada, bob, play } = paired(CHANCE);
    play("1-2");
    bob.page.play("1-2");
    bob.offer("draw");
    network.flush();
    play("@1");
    expect(pendingOffer(ada.game)?.kind).toBe("draw");
    ada.answer(false);
    expect(canOffer(ada.game, "takeback")).toBe(true);
    ada.offer("takeback");
    network.flush();
    bob.answer(true);
    network.flush();
    expect([ada.page.head, bob.page.head]).toEqual(["", ""]);
  });
});

test.describe("a position that is handed out", () => {
  test("opens its panel, and ignores one that it may not name", () => {
    const panelOf = (name) =>
      new Device().open(`#panel=${name}&game=1-2`).tab.profile.settings.value.panel;
    expect(["classical", "analysis", "puzzles"].map(panelOf)).toEqual([
      "classical",
      "analysis",
      "lesson",
    ]);
  });

  test("is returned to after play, a new game and a reload, with nothing lost", () => {
    const page = new Device().open(linkTo("1-2 4-5"));
    expect(page.tab.strayed.value).toBe(false);
    expect(page.play("2-5").reload().tab.strayed.value).toBe(true);
    page.tab.start();
    page.play("1-9").reload().tab.returnToHandout();
    expect([page.head, page.tab.strayed.value]).toEqual(["1-2 4-5", false]);
    expect(page.play("7-8").tree).toBe("1-2 4-5 7-8 (2-5)");
    expect(page.games).toHaveLength(2);
  });

  test("flips its coin afresh at each return", () => {
    const page = new Device().open(linkTo("chance: 1-2"));
    const falls = Array.from({ length: 30 }, () => {
      const fall = page.play("1-2").cursor.fall();
      expect(page.play(fall).tab.strayed.value).toBe(true);
      page.tab.returnToHandout();
      return fall;
    });
    expect(new Set(falls).size).toBe(2);
  });

  test("is returned to once its game is over", () => {
    const page = new Device().open(linkTo("classic: 1 4 2 5")).play("3");
    page.tab.returnToHandout();
    expect([page.shown, page.game.result.winner]).toEqual(["1 4 2 5", "X"]);
  });

  test("is not the person's own game in a second tab", () => {
    const page = Device.forTwo().open().play("1-2");
    expect(page.device.open(page.fragment).tab.handout.value).toBeUndefined();
  });
});
