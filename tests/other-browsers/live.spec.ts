import { By, Key } from "selenium-webdriver";
import { Served } from "../browser/support/served";
import { LAUNCHERS } from "./browsers";
import { Player, test } from "./player";

test("two friends play a live game with a clock, a flip, a reload and a rematch", async ({
  player: ada,
}, { project }) => {
  const [served, second] = [await new Served().start(), await LAUNCHERS[project.name]()];
  try {
    const bob = new Player(second.driver);
    await ada.driver.get(`${served.address}#invite&game=chance:&time=600`);
    await bob.driver.get(await ada.find(By.css("[data-invite]")).getAttribute("data-invite"));
    const move = async (player: Player, action: string) => {
      await player.expectStatus("Your move");
      for (const square of action.split("-")) await player.square(square).sendKeys(Key.ENTER);
    };
    await bob.find(By.css(".whereabouts.here"));
    await ada.find(By.css(".whereabouts.here"));
    await move(ada, "1-2");
    await move(bob, "1-2");
    await bob.expectStatus("They play X3 next");
    await ada.reload();
    await move(ada, "4-5");
    await move(bob, "8-9");
    await ada.expectActions(await bob.actions());

    await ada.button("Resign").sendKeys(Key.ENTER);
    await ada.button("Yes, resign").sendKeys(Key.ENTER);
    await bob.expectStatus("Your friend resigned");
    await ada.button("Rematch").sendKeys(Key.ENTER);
    await bob.find(By.css('.question .primary[aria-disabled="false"]')).sendKeys(Key.ENTER);
    await move(bob, "1-9");
    await ada.expectActions("1-9");
  } finally {
    await second.close();
    await served.remove();
  }
});
