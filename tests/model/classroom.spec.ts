import { expect, test } from "@playwright/test";
import { Device, linkTo } from "./support/device";
import { paired } from "./support/network";

const CHANCE = "quantum 3x3 k3 chance:";

const backToHandout = ({ tab }) => tab.openHandout(tab.handout.value.tree);

test.describe("the coin", () => {
  test("is fair across devices, and the same in a device's tabs", async () => {
    let ones = 0;
    for (let device = 0; device < 400; device++) {
      const page = (await new Device().open(linkTo("chance: 1-2"))).play("1-2");
      const fall = page.cursor.fall();
      expect((await page.device.open(page.fragment)).cursor.fall()).toBe(fall);
      if (fall === "@1") ones++;
    }
    expect(Math.abs(ones - 200)).toBeLessThan(30);
  });

  test("falls as the record says it did, after an undo and a reload", async () => {
    for (const fall of ["@1", "@2"]) {
      const page = await Device.forTwo().open(linkTo(`chance: 1-2 1-2 ${fall}`));
      page.cursor.undo();
      expect(page.head).toBe("1-2");
      expect((await page.reload()).play("1-2").cursor.fall()).toBe(fall);
    }
  });

  test("is no decision, so a player by link can't undo through it", async () => {
    const [ada, bob] = [await new Device().open(), await new Device().open()];
    ada.tab.start(CHANCE, { opponent: "link", side: "X" });
    await bob.visit(ada.play("1-2").send());
    await ada.visit(bob.play("1-2").send());
    const fall = ada.cursor.fall();
    expect(ada.play(fall).cursor.canUndo.value).toBe(false);
    ada.play("4-5").cursor.undo();
    expect([ada.head, ada.cursor.canUndo.value]).toEqual([`1-2 1-2 ${fall}`, false]);
    expect((await bob.visit(ada.play("5-6").send())).head).toBe(`1-2 1-2 ${fall} 5-6`);
  });

  test("does not answer a live offer of a draw, and no takeback goes past it", async () => {
    const { network, ada, bob, play } = await paired(CHANCE);
    await play("1-2");
    bob.page.play("1-2");
    bob.offer("draw");
    await network.flush();
    await play(ada.page.cursor.fall());
    expect(ada.live.offer?.kind).toBe("draw");
    ada.answer(false);
    await network.flush();
    expect([ada.live.canOffer, bob.live.canOffer]).toEqual([["draw"], ["draw"]]);
  });
});

test.describe("a position that is handed out", () => {
  test("opens its panel, and ignores one that it may not name", async () => {
    const panels = [];
    for (const name of ["classical", "analysis", "puzzles"]) {
      const page = await new Device().open(`#panel=${name}&game=1-2`);
      panels.push(page.tab.profile.settings.value.panel);
    }
    expect(panels).toEqual(["classical", "analysis", "lesson"]);
  });

  test("is returned to after play, a new game and a reload, with nothing lost", async () => {
    const page = await new Device().open(linkTo("1-2 4-5"));
    expect(page.tab.leftHandout.value).toBe(false);
    expect((await page.play("2-5").reload()).tab.leftHandout.value).toBe(true);
    page.tab.start();
    backToHandout(await page.play("1-9").reload());
    expect([page.head, page.tab.leftHandout.value]).toEqual(["1-2 4-5", false]);
    const records = (await page.play("7-8").games()).map(({ record }) => record.slice(-3));
    expect(records.sort()).toEqual(["1-9", "2-5", "7-8"]);
  });

  test("flips its coin afresh at each attempt, by the button or by its link", async () => {
    for (const again of [backToHandout, (page) => page.visit(linkTo("chance: 1-2"))]) {
      const [page, falls] = [await new Device().open(linkTo("chance: 1-2")), new Set()];
      for (let attempt = 0; attempt < 30; attempt++) {
        const fall = page.play("1-2").cursor.fall();
        expect(page.play(fall).tab.leftHandout.value).toBe(true);
        falls.add(fall);
        await again(page);
      }
      expect(falls.size).toBe(2);
    }
  });

  test("is a game of its own at the second attempt, once the first is over", async () => {
    const page = (await new Device().open(linkTo("classic: 1 4 2 5"))).play("3");
    backToHandout(page);
    expect([page.head, page.game.result]).toEqual(["1 4 2 5", undefined]);
    expect([page.play("9 6").game.result.winner, await page.score()]).toEqual(["O", "1 1 0"]);
  });

  test("is not the person's own game in a second tab", async () => {
    const page = (await Device.forTwo().open()).play("1-2");
    expect((await page.device.open(page.fragment)).tab.handout.value).toBeUndefined();
  });
});

test("a lesson's step is in the address, and stays with its own game", async () => {
  const page = await new Device().open("#game=1-2+4-5&lesson&step=2");
  const step = () => page.tab.lesson.value?.index;
  await page.play("2-5").reload();
  expect([step(), page.shown, page.fragment.endsWith("&lesson&step=2")]).toEqual([
    1,
    "1-2 4-5 2-5",
    true,
  ]);
  page.tab.openHandout("wave:", { course: "wave", index: 6 });
  expect((await page.device.open(page.fragment)).tab.lesson.value).toEqual({
    course: "wave",
    index: 6,
  });
  await page.travel(-1);
  expect([step(), page.shown]).toEqual([1, "1-2 4-5 2-5"]);
  page.tab.start();
  expect([step(), page.fragment.includes("lesson")]).toEqual([undefined, false]);
  await page.travel(-1);
  expect(step()).toBe(1);
});
