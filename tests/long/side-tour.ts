// The screens that lie off the other tours' ways.
import { lessonAddress, stepsOf } from "../../src/core/path.ts";
import { PATHS } from "../../src/games/paths.ts";
import { button, keys, open, wait } from "../browser/drivers.ts";
import { expect, playSums } from "../browser/fixtures.ts";
import { storeLongHistory } from "../support/long-history.ts";
import { withPackage } from "../support/scorm-package.ts";
import { go } from "./looking.ts";

async function longFold(page, look) {
  await storeLongHistory(page, 50);
  // The worker waits for its script, so the fold cannot end too soon.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route("**/assets/worker-*.js", (route) => released.then(() => route.continue()));
  for (const hash of ["#/progress", "#/", "#/flippy-bit?mode=practice"]) {
    await go(page, "#/nowhere");
    await page.evaluate((value) => (location.hash = value), hash);
    await expect
      .poll(() => wait(page, 100).then(() => page.locator("label > progress").count()), { timeout: 20_000 })
      .toBe(1);
    await look(`${hash} while a long history is read`);
  }
  release();
  await page.locator("[data-game]").waitFor();
}

export async function sideWays(page, look) {
  const visit = async (hash) => {
    await go(page, hash);
    await look(hash);
  };
  await open(page, "#/nowhere");
  await longFold(page, look);
  for (const hash of ["#/replay?run=0", "#/share?run=0", "#/class", "#/join", "#/flippy-bit?embed="])
    await visit(hash);
  for (const path of PATHS) await visit(lessonAddress(path, stepsOf(path).at(-1)));

  await go(page, "#/mathmagician?mode=sprint&operations=multiply&multiply=7-7,8-8");
  await keys(page, "Enter", "4", "9");
  await button(page, "End Game").click();
  await wait(page, 1000);
  await button(page, "Why").click();
  await page.locator("[data-explanation]").waitFor();
  await look("why");

  await go(page, "#/mathmagician?task=Friday+sums");
  await playSums(page, 1);
  await go(page, "#/scores");
  await visit(await page.locator("a[href^='#/hand-in']").getAttribute("href"));

  await withPackage(page, async () => {
    await look("a package");
    await playSums(page, 1);
    await wait(page, 1000);
    await look("a package ended");
  });
}
