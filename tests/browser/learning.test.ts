import { answerTo } from "../support/evaluate.ts";
import { button, falling, keys, keysFor, open, phase, until, wait } from "./drivers.ts";
import {
  downloaded,
  expect,
  fileOf,
  frozen,
  go,
  score,
  screenReader,
  test,
  violations,
  showMore,
} from "./fixtures.ts";

const next = async (page) => {
  await until(page, async () => (await falling(page)).length, 600);
  return (await falling(page))[0];
};
const enter = (page, text) => page.keyboard.type(`${text}\n`);
const settle = (page) => page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));

/** Answers all that is asked, and returns it. */
async function finish(page) {
  const asked = [];
  for (let question; ([question] = await falling(page)).length > 0; asked.push(question)) {
    // An answer that takes no time is no real play.
    await wait(page, 20);
    await enter(page, answerTo(question));
  }
  await wait(page, 1500);
  return asked;
}

test("Practice teaches a miss, brings it back in this run and the next, and Progress shows what was learned @slow", async ({
  page,
}) => {
  await open(page, "#/progress");
  await expect(page.getByRole("heading", { name: "Play, and this page fills up" })).toBeVisible();
  await go(page, "#/mathmagician?mode=practice", "MathMagician");
  await button(page, "Start Game").click();
  const said = await screenReader(page);
  const missed = await next(page);
  await enter(page, "999");
  await expect(page.locator("[data-equation]:not([data-done]) [data-explanation] svg")).toBeVisible();
  expect((await said()).join(" ")).toMatch(/^Missed: .+ is \d+\. .+ Now type \d+\./);
  const first = await finish(page);
  expect([first[0], first[4], await phase(page), await score(page)]).toEqual([missed, missed, "ended", 29]);
  expect(first.some((question) => /[×÷]/.test(question))).toBe(true);

  await settle(page);
  await showMore(page);
  const replay = await downloaded(page, "Download replay");
  await page.clock.setSystemTime(new Date("2027-01-12T10:00:00"));
  await keys(page, "Enter");
  expect(await finish(page)).toContain(missed);

  await go(page, "#/week", "This week");
  await expect(page.getByText("Less than a minute of play.")).toBeVisible();
  await go(page, "#/progress", "Progress");
  const heading = page.getByRole("heading", { name: /^Guest has tried \d+ facts/ });
  const summary = await heading.textContent();
  await expect(page.getByRole("img", { name: /^Jan 11: \d+%/ }).first()).toBeVisible();
  await expect(page.getByRole("table", { name: "Less than a minute of play." })).toBeVisible();
  await page.locator(`button[title="${missed}"]`).click();
  await expect(page.getByRole("list", { name: "Latest answers" }).getByRole("listitem")).toHaveText([
    /^Right, Jan 12/,
    /^Right, Jan 11/,
    /^Missed, Jan 11/,
  ]);
  await button(page, "Pin").click();
  await expect(button(page, "Unpin")).toBeVisible();
  await button(page, "Close").click();
  await page.clock.resume();
  expect(await violations(page)).toEqual([]);
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  const widthOf = async (name) =>
    (await page.getByRole("heading", { name, exact: true }).locator("..").boundingBox()).width;
  expect(await widthOf("Facts")).toBeGreaterThan(await widthOf("Over time"));
  expect(await widthOf("Over time")).toBeGreaterThan(await widthOf("Calendar"));
  await page.emulateMedia({ media: "screen" });

  // Its replay needs no profile, and watching one teaches nothing.
  await go(page, "#/scores", "Scores");
  for (const file of [replay, await frozen("replays/mathmagician-check.json")]) {
    await page.getByLabel("Open a replay").setInputFiles(fileOf(file));
    await expect(page).toHaveTitle(/^MathMagician replay/);
    await go(page, "#/scores", "Scores");
  }
  await go(page, "#/progress", "Progress");
  await expect(heading).toHaveText(summary);
  await go(page, "#/settings", "Settings");
  expect(JSON.parse(await downloaded(page, "Download backup")).profiles).toMatchObject([{ pins: [missed] }]);
});

test("an end screen leads to practising what was missed, in both games @slow", async ({ page }) => {
  await open(page, "#/mathmagician?mode=quest&level=11&seed=2");
  await keys(page, "Enter");
  const [fraction] = await falling(page);
  await wait(page, 150_000);
  await settle(page);
  await showMore(page);
  await page.getByRole("link", { name: "Practise what I missed" }).click();
  await page.getByRole("link", { name: "Turn clock off" }).click();
  await page.getByRole("link", { name: "Turn clock on" }).waitFor();
  await keys(page, "Enter");
  await wait(page, 20_000);
  expect(await finish(page)).toContain(fraction);
  expect(await score(page)).toBe(12);

  await go(page, "#/flippy-bit?seed=3", "Flippy Bit");
  await wait(page, 3000);
  const [target] = await falling(page);
  await wait(page, 13_000);
  await settle(page);
  await showMore(page);
  await page.getByRole("link", { name: "Practise what I missed" }).click();
  await expect(page).toHaveTitle(/^Flippy Bit · Practice/);
  await wait(page, 3000);
  // The clock stays off for this player.
  const shown = await next(page);
  await wait(page, 16_000);
  await expect(button(page, "Show me")).toBeVisible();
  await keys(page, "s");
  await expect(page.getByRole("region", { name: `How to make ${shown}` })).toBeVisible();
  const asked = [];
  while ((await phase(page)) !== "ended") {
    asked.push(await next(page));
    await keys(page, ...keysFor(asked.at(-1)));
    await wait(page, 600);
  }
  expect([asked.includes(target), asked[4], await score(page)]).toEqual([true, shown, asked.length - 1]);

  await go(page, "#/flippy-bit/modes", "Modes");
  await button(page, "Options: Practice").click();
  const card = page.getByRole("dialog", { name: "Practice" });
  await expect(card.getByLabel("Off")).toBeChecked();
  await card.getByLabel("On", { exact: true }).check();
  await expect(card.getByRole("link")).toHaveAttribute("href", "#/flippy-bit?mode=practice&clock=on");
});

test("progress is the same however its runs arrived, and is folded again when an older one does @slow", async ({
  page,
}) => {
  const backup = JSON.parse(await frozen("backup-1-lists.json"));
  const models = await Promise.all(
    ["check", "sprint", "list"].map(async (mode) =>
      JSON.parse(await frozen(`replays/mathmagician-${mode}.json`)),
    ),
  );
  const runs = Array.from({ length: 24 }, (_, day) => ({
    profile: "zoe",
    replay: {
      ...models[day < 3 ? day : 0],
      id: `run-${day}`,
      startedAt: new Date(Date.UTC(2026, 11, 15 + day)).toISOString(),
    },
  }));
  async function progressAfter(...parts) {
    for (const part of parts) {
      await go(page, "#/settings", "Settings");
      await page
        .getByLabel("Restore backup")
        .setInputFiles(fileOf(JSON.stringify({ ...backup, runs: part })));
      await expect(page.getByRole("status")).toContainText(`Restored ${part.length} game`);
    }
    await go(page, "#/progress", "Progress");
    await page.getByText("Zoë has tried").waitFor();
    await page.locator("button[data-mastery=fluent]").first().click();
    return page.locator("main").evaluate((main) => main.innerHTML.replace(/_r_\w+/g, ""));
  }
  await open(page, "#/");
  const piecemeal = await progressAfter(runs.slice(3, 18), runs.slice(18), runs.slice(0, 3));
  expect(piecemeal).toContain("Asked 2");
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase("nibble-arcade").onsuccess = done)),
  );
  await page.reload();
  expect(await progressAfter(runs)).toBe(piecemeal);
});
