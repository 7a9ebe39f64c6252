import { dice, pick } from "../../src/core/random.ts";

import { button, mounted, open, wait } from "../browser/drivers.ts";
import { expect, fileOf, frozen, test } from "../browser/fixtures.ts";
import { withLiveRoom } from "../support/live-room.ts";
import { storeLongHistory } from "../support/long-history.ts";
import { withPackage } from "../support/scorm-package.ts";
import { PLACES } from "./places.ts";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 80);

const KEYS = [
  ..."0123456789qwasdrpfx-./,?",
  ..."Enter Enter Enter Escape Space Tab Shift+Tab Backspace ArrowLeft ArrowRight ArrowUp ArrowDown End".split(
    " ",
  ),
];

/** The middle of one of the controls, scrolled into view. Links are left out most of the time, or no page would get its turn. */
const aim = (page, number, withLinks) =>
  page.$$eval(
    `button, input, select, textarea, summary${withLinks ? ", a" : ""}`,
    (all, index) => {
      const control = all[index % all.length];
      control?.scrollIntoView({ block: "nearest" });
      const { x = 0, y = 0, width = 0, height = 0 } = control?.getBoundingClientRect() ?? {};
      return [x + width / 2, y + height / 2];
    },
    number,
  );

test.use({ hasTouch: true });

const complaints = [];

test.beforeEach(async ({ page, context }) => {
  complaints.length = 0;
  page.on("console", (line) => {
    const isExpected = /\/api\/|favicon/.test(line.location().url);
    if (line.type() === "error" && !isExpected) complaints.push(line.text());
  });
  page.on("filechooser", (chooser) => chooser.setFiles(fileOf("7 x 8\n{", "monkey.txt")).catch(() => {}));
  await page.addInitScript(() => (window.print = () => {}));
  // Some links lead to other sites. With this answer the browser stays where it is.
  await context.route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => route.fulfill({ status: 204 }),
  );
});

async function doSomething(page, roll) {
  await mounted(page);
  const act = roll(1, 20);
  if (act <= 9) await page.keyboard.press(pick(roll, KEYS));
  else if (act <= 12) await page.mouse.click(...(await aim(page, roll(0, 999), roll(1, 5) === 1)));
  else if (act <= 15) await page.touchscreen.tap(...(await aim(page, roll(0, 999), false)));
  else if (act <= 19) await wait(page, pick(roll, [50, 800, 4000, 20_000]));
  else await page.setViewportSize({ width: roll(320, 900), height: roll(320, 700) });
}

/** Signing out reloads the page under the monkey, and a full screen cannot be resized. Neither is a fault. */
const INTERRUPTED = /Execution context was destroyed|fullscreen window/;

async function romp(page, places) {
  for (const place of places) {
    const roll = dice(SEED, place, 0);
    const hash = `#/${place.replace("mode=", `seed=${SEED}&mode=`)}`;
    for (let step = 0; step < STEPS; step++)
      try {
        if (step % 20 === 0) await page.evaluate((value) => (location.hash = value), hash);
        await doSomething(page, roll);
        const title = await page.title();
        expect([...complaints, title].join(), `${hash}, step ${step}`).toBe(
          title.replace(/tripped|not load/, ""),
        );
      } catch (error) {
        if (!INTERRUPTED.test(error.message)) throw error;
      }
  }
}

for (const [name, places] of Object.entries(PLACES))
  test(`a monkey raises no error: ${name}`, async ({ page }) => {
    await open(page, "#/settings");
    const backup = await frozen(name === "rewards" ? "backup-1-rewards.json" : "backup-1.json");
    await page.getByLabel("Restore backup").setInputFiles(fileOf(backup));
    await expect(page.getByText(/^Restored/)).toBeVisible();
    await romp(
      page,
      places.map((place) => place.replace("RUN", JSON.parse(backup).runs[0].replay.id)),
    );
  });

test("a monkey raises no error: while a long history is folded", async ({ page }) => {
  await open(page, "#/nowhere");
  await storeLongHistory(page, 1500);
  await romp(page, ["progress", "flippy-bit?mode=practice", "", "players"]);
});

test("a monkey raises no error: a SCORM package", async ({ page }) => {
  await page.clock.install();
  await withPackage(page, () => romp(page, [""]));
});

test("a monkey raises no error: a class and its live game", async ({ page }) => {
  await page.clock.install();
  await withLiveRoom(async ({ url, teacher, pupil, owls, room }) => {
    await page.goto(`${url}#/join?code=${room.code}`);
    await button(page, "Join").click();
    await page.getByText("Find your Nib").waitFor();
    await teacher(`POST /live/${room.id}/start`);
    await page.locator("[data-equation]").waitFor();
    await romp(page, [`join?code=${room.code}`, `class?code=${owls.code}`]);
    const [name, value] = teacher.cookie.split("=");
    await page.context().addCookies([{ name, value, url }]);
    const classPage = `teacher?class=${owls.id}`;
    await romp(page, [
      `${classPage}&live=${room.id}`,
      `${classPage}&pupil=${pupil.id}`,
      classPage,
      "teacher",
    ]);
  });
});
