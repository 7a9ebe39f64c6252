// Plays the production build on a moved clock and writes the pictures that the README shows.
import { chromium, type Page } from "@playwright/test";
import { answerOldest, catchUp, falling, keys, keysFor, open, wait } from "../tests/browser/drivers.ts";
import { launchOptions } from "./browser.ts";
import { serveBuild } from "./site.ts";

/** Answers the oldest question, and holds its effects at their best moment. */
async function hit(page: Page, millis: number): Promise<void> {
  await catchUp(page);
  await page.evaluate(() =>
    document.getAnimations().forEach((one) => one instanceof CSSTransition && one.finish()),
  );
  await answerOldest(page);
  await page.evaluate((time) => {
    for (const animation of document.querySelector("[data-game]")?.getAnimations({ subtree: true }) ?? []) {
      if (animation.playState === "running") animation.currentTime = time;
      animation.pause();
    }
  }, millis);
}

const SCENES: Readonly<Record<string, (page: Page) => Promise<void>>> = {
  async simon(page) {
    await open(page, "#/simon?seed=12");
    await keys(page, "Enter", "Enter");
    const series: string[] = [];
    for (let length = 1; ; length++) {
      await wait(page, 900 + 560 * (length - 1));
      if (length === 7) return;
      series.push((await page.locator("[data-lit]").getAttribute("aria-keyshortcuts"))?.slice(-1) ?? "");
      await wait(page, 400);
      await keys(page, ...series);
    }
  },
  async "flippy-bit"(page) {
    await open(page, "#/flippy-bit?seed=3");
    for (let hits = 0; hits < 11; hits++) await answerOldest(page);
    await wait(page, 9000);
    await hit(page, 140);
    await keys(page, ...keysFor((await falling(page))[0] ?? "").slice(1));
  },
  async mathmagician(page) {
    await open(page, "#/mathmagician?seed=3");
    await keys(page, "Enter");
    for (let hits = 0; hits < 11; hits++) await answerOldest(page);
    await wait(page, 73_000);
    await hit(page, 230);
  },
  path: (page) => open(page, "#/path/numbers"),
  async guardian(page) {
    await open(page, "#/mathmagician?mode=guardian&world=caves&seed=3");
    await keys(page, "Enter");
    for (let hits = 0; hits < 3; hits++) await answerOldest(page);
    await wait(page, 4000);
    await catchUp(page);
  },
  async whiteboard(page) {
    await open(page, "#/board?tables=7&play=teams&goal=5&seed=1");
    await keys(page, "PageDown");
    await wait(page, 5000);
  },
};

const site = await serveBuild();
const browser = await chromium.launch(launchOptions());
for (const [name, play] of Object.entries(SCENES)) {
  const page = await browser.newPage({
    baseURL: site.url,
    viewport: { width: 1280, height: 800 },
    colorScheme: "dark",
  });
  await play(page);
  await page.waitForTimeout(400);
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 85 });
  await page.close();
}
await browser.close();
await site.close();
