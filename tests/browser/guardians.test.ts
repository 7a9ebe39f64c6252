// A guardian stays on the page from turn to turn, so each of its moves has to be started again.
import { anyAnswerTo } from "../support/bit-questions.ts";
import { firstTeacher } from "../support/classroom.ts";
import { SEVENS } from "../support/live-players.ts";
import { test } from "./class-fixtures.ts";
import { button, falling, keys, open, phase, until, wait } from "./drivers.ts";
import { expect, screenReader } from "./fixtures.ts";
import { playSeries } from "./path-drivers.ts";

const SOON = { timeout: 15_000 };
const guardianOn = (page) => page.locator("[data-guardian]:has([data-mood])").last();

/** Ends every move, so that one which begins later can be told by its start. */
const rest = (page) =>
  guardianOn(page).evaluate((guardian) => {
    for (const move of guardian.getAnimations({ subtree: true })) move.finish();
    return document.timeline.currentTime;
  });

const seenSince = (page, time) =>
  guardianOn(page).evaluate((guardian, since) => {
    const hasMoved = (part) => part.getAnimations().some((move) => move.pending || move.startTime >= since);
    return {
      pose: guardian.dataset.pose,
      body: hasMoved(guardian.querySelector("svg").parentElement),
      face: hasMoved(guardian.querySelector("[data-mood=hurt]")),
    };
  }, time);

async function expectBeaten(page) {
  await expect(guardianOn(page)).toHaveAttribute("data-pose", "beaten", SOON);
  await rest(page);
  for (const [mood, opacity] of Object.entries({ friendly: "1", fierce: "0", hurt: "0" }))
    await expect(guardianOn(page).locator(`[data-mood=${mood}]`).first()).toHaveCSS("opacity", opacity);
  // Two thirds of its size, and a little askew.
  await expect(guardianOn(page).locator("span:has(> svg [data-mood])")).toHaveCSS(
    "transform",
    /^matrix\(0\.658/,
  );
}

for (const reducedMotion of ["no-preference", "reduce"])
  test.describe(`where reduced motion is ${reducedMotion}`, () => {
    test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion }));

    async function expectMove(page, pose, act) {
      const time = await rest(page);
      await act();
      await expect
        .poll(() => seenSince(page, time), SOON)
        .toEqual({ pose, body: reducedMotion !== "reduce", face: pose === "hurt" });
    }

    test("MathMagician's guardian flinches at every hit, gloats at every miss, and is beaten @slow", async ({
      page,
    }) => {
      await open(page, "#/mathmagician?mode=guardian&world=pond&seed=1");
      await button(page, "Start Game").click();
      async function answer(isRight = true) {
        await until(page, async () => (await falling(page)).length, 1000);
        const [question] = await falling(page);
        if (!isRight) await keys(page, "s");
        await page.keyboard.type(anyAnswerTo(question));
        await keys(page, "Enter");
        await wait(page, 1000);
      }
      for (const isRight of [true, true, true, false, false])
        await expectMove(page, isRight ? "hurt" : "gloating", () => answer(isRight));
      while ((await phase(page)) !== "ended") await answer();
      await expectBeaten(page);
    });

    test("so does Simon's @slow", async ({ page }) => {
      await open(page, "#/simon?mode=guardian&seed=1");
      const said = await screenReader(page);
      await keys(page, "Enter", "Enter");
      async function repeat(answer) {
        await playSeries(page, said, answer);
        await wait(page, 100);
      }
      for (let miss = 0; miss < 2; miss++)
        await expectMove(page, "gloating", () => repeat(([pad]) => [pad === "Red" ? "Blue" : "Red"]));
      for (const round of [0, 1, 2])
        await expectMove(page, "hurt", () => repeat((pads) => (round === 1 ? pads.toReversed() : pads)));
      await repeat();
      await expectBeaten(page);
    });

    test("the projector's flinches at every blow, and is beaten @slow", async ({ page, server }) => {
      const teacher = await firstTeacher(server);
      const { id } = (await teacher("POST /live", { ...SEVENS, style: "together" })).json;
      const view = (await teacher(`GET /live/${id}`)).json;
      let damage = 0;
      await page.route(`**/live/${id}/events*`, (route) => route.abort());
      await page.route(`**/live/${id}`, (route) =>
        route.fulfill({ json: { ...view, phase: "playing", elapsed: 10_000, damage } }),
      );
      const [name, value] = teacher.cookie.split("=");
      await page.context().addCookies([{ name, value, url: server.url }]);
      await page.goto(`${server.url}#/teacher?live=${id}`);
      for (const next of [0.1, 0.2, 0.3]) await expectMove(page, "hurt", () => (damage = next));
      damage = 1;
      await expectBeaten(page);
    });
  });
