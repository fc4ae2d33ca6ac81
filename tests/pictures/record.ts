// Plays real games in the page, for the README's animation and for the link preview.

import type { Page } from "@playwright/test";
import { expect, GAMES, test } from "../browser/support/game";

const FRAME_MILLIS = 80;

/** Moves the page's time on by hand, so that a slow machine takes the same frames. */
class Camera {
  private frames = 0;

  constructor(
    private readonly page: Page,
    private readonly folder: string,
  ) {}

  /** Shows the page at rest for this long. One frame is far smaller than a transition. */
  async hold(millis: number) {
    await this.advance(FRAME_MILLIS, 60_000);
    await this.shoot(millis);
    await this.page.clock.runFor(millis);
  }

  /** Shows the page as it moves. */
  async film(millis: number) {
    for (let filmed = 0; filmed < millis; filmed += FRAME_MILLIS) {
      await this.advance(FRAME_MILLIS, FRAME_MILLIS);
      await this.shoot(FRAME_MILLIS);
    }
  }

  private async advance(timers: number, animations: number) {
    await this.page.clock.runFor(timers);
    await this.page.evaluate(advanceAnimations, animations);
  }

  /** The file's name gives the frame's place and its time. */
  private async shoot(millis: number) {
    const place = String(this.frames++).padStart(3, "0");
    await this.page.screenshot({ path: `${this.folder}/frames/${place}-${millis}.png` });
  }
}

function advanceAnimations(millis: number): void {
  for (const animation of document.getAnimations()) {
    if (animation.playState === "finished") continue;
    const end = Number(animation.effect?.getComputedTiming().endTime);
    const next = (animation.playState === "paused" ? Number(animation.currentTime) : 0) + millis;
    animation.pause();
    // An endless one would change every frame, and multiply the file's size.
    if (end === Number.POSITIVE_INFINITY) animation.currentTime = 0;
    else if (next >= end) animation.finish();
    else animation.currentTime = next;
  }
}

test.describe("the animation", () => {
  test.use({
    viewport: { width: 1120, height: 700 },
    deviceScaleFactor: 720 / 1120,
    reducedMotion: "no-preference",
  });

  test("shows moves, a loop, its collapse and a win", async ({ game, page }, { project }) => {
    const camera = new Camera(page, project.outputDir);
    await game.openForTwo();
    await game.stopClock();
    await camera.hold(600);

    for (const action of GAMES.xWins.split(" ")) {
      if (action.startsWith("@")) {
        await camera.hold(1600);
        await game.outcome(action).click();
        await camera.film(800);
      } else {
        for (const [half, square] of action.split("-").entries()) {
          await game.square(square).click();
          await page.mouse.move(0, 0);
          await camera.hold(half === 0 ? 320 : 560);
        }
      }
    }
    await expect(game.status).toContainText("X wins");
    await expect(page.locator(".why b")).toBeVisible();
    await camera.hold(3000);
  });
});

test.describe("the link preview", () => {
  test.use({ viewport: { width: 1200, height: 630 } });

  test("shows a loop", async ({ game, page }, { project }) => {
    await game.openForTwo();
    await game.play("1-5 2-6 5-9 4-8 3-9 6-8 1-3");
    await expect(page.locator("[data-outcome]")).toHaveCount(2);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `${project.outputDir}/preview.png` });
  });
});
