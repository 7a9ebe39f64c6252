import { answerTo, byteFor } from "../support/evaluate.ts";
import { button, catchUp, falling, keys, open, phase, PHONE, press, reach, until, wait } from "./drivers.ts";
import {
  boxesOf,
  downloaded,
  expect,
  go,
  microphone,
  overlap,
  score,
  screenReader,
  test,
  showMore,
} from "./fixtures.ts";

const next = async (page) => {
  await until(page, async () => (await falling(page)).length);
  return (await falling(page))[0];
};
const enter = (page, text) => page.keyboard.type(`${text}\n`);
const settle = (page) => page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
const KEY_NAMES = { "-": "Minus", ".": "Point", "/": "Slash", "\n": "Submit" };

async function tap(page, text) {
  for (const key of text)
    await press(page, page.getByRole("button", { name: KEY_NAMES[key] ?? key, exact: true }), "touch");
}

/** The pads that Simon named, by a screen reader, before it became the player's turn. */
async function hearSeries(page, said) {
  await reach(page, "listening", 400);
  return (await said())
    .filter((line) => /^(Green|Red|Yellow|Blue)\.$/.test(line))
    .map((line) => `Digit${"GRYB".indexOf(line[0]) + 1}`);
}
const other = (key) => (key === "Digit1" ? "Digit2" : "Digit1");

test("Simon: 1978 ends on a wait and plays Last and Longest; Reverse has three lives; Duel has a winner @slow", async ({
  page,
}) => {
  await open(page, "#/simon?mode=1978&seed=5");
  let said = await screenReader(page);
  await keys(page, "Enter", "Enter");
  for (let round = 0; round < 2; round++) await keys(page, ...(await hearSeries(page, said)));
  const last = await hearSeries(page, said);
  await wait(page, 5000);
  expect([await phase(page), await score(page)]).toEqual(["ended", 2]);
  await settle(page);
  await said();
  for (const [name, length] of [
    ["Last", 3],
    ["Longest", 2],
  ]) {
    await button(page, name).click();
    await reach(page, "ready", 400);
    expect(
      (await said())
        .filter((line) => !line.includes(" "))
        .map((line) => `Digit${"GRYB".indexOf(line[0]) + 1}`),
    ).toEqual(last.slice(0, length));
  }

  await go(page, "#/simon?mode=reverse&seed=5", "Simon · Reverse");
  said = await screenReader(page);
  await keys(page, "Enter", "Enter");
  for (let round = 0; round < 3; round++) await keys(page, ...(await hearSeries(page, said)).toReversed());
  for (let life = 0; life < 3; life++) await keys(page, other((await hearSeries(page, said)).at(-1)));
  await reach(page, "ended", 1000);
  expect(await score(page)).toBe(3);

  await go(page, "#/simon?mode=duel", "Simon · Duel");
  said = await screenReader(page);
  await keys(page, "Enter", "Enter");
  await keys(page, ...(await hearSeries(page, said)), "Digit3");
  const series = await hearSeries(page, said);
  expect(series[1]).toBe("Digit3");
  await keys(page, other(series[0]));
  await reach(page, "ended", 1000);
  await expect(page.getByRole("heading", { name: "Player 1 wins!" })).toBeAttached();

  await go(page, "#/scores", "Scores");
  await expect(page.locator("[data-run]")).toHaveText([/Duel/, /Reverse/, /1978/]);
});

const flipsFor = (target, base) =>
  [1, 2, 3, 4, 5, 6, 7, 8].filter((key) => byteFor(target, base) & (256 >> key)).map((key) => `Digit${key}`);

test("Flippy Bit: Decimal, Signed, Subnet and Logic are played, and explain the miss @slow", async ({
  page,
}) => {
  await open(page, "#/");
  for (const [mode, base, lesson] of [
    ["Decimal", 10, / = .* \+ /],
    ["Signed", 10, /−128/],
    ["Subnet", 10, /first/],
    ["Logic", 16, /From/],
  ]) {
    await go(page, `#/flippy-bit?mode=${mode}&seed=4`, `Flippy Bit · ${mode}`);
    await wait(page, 3000);
    for (let hits = 0; hits < 3; hits++) await keys(page, ...flipsFor(await next(page), base));
    await wait(page, 40_000);
    expect([await phase(page), await score(page)]).toEqual(["ended", 3]);
    await expect(page.getByRole("region", { name: "You missed" })).toContainText(lesson);
  }
});

test("Flippy Bit: Learn guides, explains a miss, goes on to eight bits, fades its aids and ends @slow", async ({
  page,
}) => {
  await open(page, "#/flippy-bit?mode=learn&seed=1");
  await wait(page, 3000);
  await expect(page.locator("main")).toContainText("switch on the 1");
  await expect(button(page, "Bit 16")).toBeDisabled();
  await keys(page, "ArrowLeft", "Space");
  expect(await score(page)).toBe(1);
  await wait(page, 31_000);
  await expect(page.getByRole("region", { name: "How to make 4" })).toBeVisible();
  await button(page, "Go on").click();
  const aids = [];
  for (let left = 22; left > 0; left--) {
    const target = await next(page);
    aids.push(
      await page
        .getByText("Your row makes")
        .evaluate((label) => getComputedStyle(label.parentElement).opacity),
    );
    await keys(page, ...flipsFor(target, 16));
    await wait(page, 600);
  }
  expect([aids[0], aids[12], aids.at(-1), await phase(page), await score(page)]).toEqual([
    "1",
    "1",
    "0",
    "ended",
    23,
  ]);
});

test("MathMagician: Sprint takes answers without Enter; the tables check warms up and hides its marks @slow", async ({
  page,
}) => {
  const { tones } = await microphone(page);
  await open(page, "#/mathmagician?mode=sprint&seconds=10");
  await keys(page, "Enter");
  for (let right = 0; right < 3; right++) await page.keyboard.type(answerTo(await next(page)));
  await wait(page, 10_000);
  expect([await phase(page), await score(page)]).toEqual(["ended", 3]);

  await go(page, "#/mathmagician?mode=check", "MathMagician · Tables check");
  await button(page, "Warm up").click();
  expect(await next(page)).toMatch(/ × 1$/);
  await wait(page, 25_000);
  await button(page, "Start Game").click();
  const said = await screenReader(page);
  const signs = [];
  for (const isRight of [true, false]) {
    const question = await next(page);
    await wait(page, 1300);
    await expect(page.getByTestId("time")).toHaveText("5");
    await Promise.all([said(), tones()]);
    await enter(page, isRight ? answerTo(question) : "1");
    signs.push([await said(), await tones(), (await page.locator("main").innerHTML()).replace(/\d\/25/, "")]);
    await wait(page, 3000);
  }
  expect(signs[0]).toEqual(signs[1]);
  await page.keyboard.type(answerTo(await next(page)));
  await wait(page, 210_000);
  expect(await score(page)).toBe(2);
  await expect(page.getByRole("list", { name: "Missed" }).getByRole("listitem")).toHaveCount(23);

  await go(page, "#/scores", "Scores");
  await expect(page.locator("[data-run]")).toHaveText([/Tables check/, /Sprint, 10 seconds/]);
});

test("Quest has no card until it has stars, wins stars that the map shows, and has a replay and a challenge @slow", async ({
  page,
}) => {
  await open(page, "#/");
  await page.locator('a[href="#/mathmagician/modes"]').click();
  await expect(page.getByRole("link", { name: /^Numbers path/ })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/Quest|Find my place/);
  await go(page, "#/mathmagician?mode=quest&level=6", "MathMagician · Quest");
  await button(page, "Start Game").click();
  const said = await screenReader(page);
  await wait(page, 48_000);
  expect((await said()).join(" ")).toMatch(/Missed: (\d+ squared|the square root of \d+) is \d+\./);
  for (let solved = 0; solved < 19; solved++) await enter(page, answerTo(await next(page)));
  await wait(page, 1000);
  await expect(page.getByTestId("level")).toHaveText("7");
  expect(await said()).toContainEqual(expect.stringMatching(/^2 stars. Level 7: Order of operations. \w/));
  await button(page, "End Game").click();
  await settle(page);
  await showMore(page);
  expect(JSON.parse(await downloaded(page, "Download replay"))).toMatchObject({
    mode: "quest",
    result: { score: 190 },
  });

  await page.getByRole("link", { name: "Challenge" }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.getByRole("link", { name: "Watch replay" }).click();
  await expect(page.getByTestId("level")).toHaveText("6");
  await go(page, new URL(link).hash, "MathMagician · Quest");
  await expect(page.getByRole("region", { name: "Challenge" })).toContainText("Beat 190");

  await page.getByRole("link", { name: "Modes" }).click();
  await expect(page.getByRole("link", { name: "Quest Play level 7 2 stars" })).toHaveAttribute(
    "href",
    "#/mathmagician?mode=quest&level=7",
  );
  await expect(page.getByRole("main")).not.toContainText("Best");
  await button(page, "Levels").click();
  await expect(page.getByRole("link", { name: "6. Squares and roots 2 of 3 stars" })).toBeVisible();
  await keys(page, "Escape");
  await expect(button(page, "Levels")).toBeFocused();
  await button(page, "Options: Sprint").click();
  const sprint = page.getByRole("dialog", { name: "Sprint" });
  await sprint.getByLabel("Divide", { exact: true }).uncheck();
  await sprint.getByLabel(/^Numbers to multiply.*second number to/).fill("12");
  await button(sprint, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    /#\/mathmagician\?mode=sprint&operations=add,subtract,multiply&multiply=2-12,2-12$/,
  );
});

test("each game's modes fit two screens of a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#/");
  for (const game of ["simon", "flippy-bit", "mathmagician"]) {
    await go(page, `#/${game}/modes`, "Modes");
    await expect(page.locator(`main a[href="#/${game}"]`)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollHeight), game).toBeLessThan(2.1 * 640);
  }
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  async function expectFit(page, things) {
    for (const viewport of [
      { width: 568, height: 320 },
      { width: 320, height: 568 },
    ]) {
      await page.setViewportSize(viewport);
      await expect(async () => {
        const [controls, boxes] = await Promise.all([
          boxesOf(page, "a, button, input"),
          boxesOf(page, things),
        ]);
        expect(
          [...controls, ...boxes].filter(
            (box) => box.x < -0.5 || box.right > viewport.width + 0.5 || box.bottom > viewport.height + 0.5,
          ),
        ).toEqual([]);
        expect(controls.filter((box) => Math.min(box.width, box.height) < 43.5)).toEqual([]);
        expect(
          boxes.filter((box, index) => boxes.slice(0, index).some((before) => overlap(box, before))),
        ).toEqual([]);
      }).toPass({ timeout: 3000, intervals: [30] });
    }
  }

  test("a start card keeps each sum and each row of bits on one line @slow", async ({ page }) => {
    await open(page, "#/");
    for (const [mode, text] of [
      ["signed", "1001 1100"],
      ["read", "8 + 4 = C"],
    ]) {
      await go(page, `#/flippy-bit?mode=${mode}`, "Flippy Bit");
      const sum = page.getByText(text, { exact: true }).filter({ visible: true });
      expect(await sum.evaluate((element) => element.getClientRects().length), mode).toBe(1);
    }
  });

  test("Quest's minus, point and slash, and Read's hex, are entered on keypads that fit @slow", async ({
    page,
  }) => {
    await open(page, "#/");
    for (const [level, sign] of [
      [5, "-"],
      [10, "."],
      [11, "/"],
    ]) {
      await go(page, `#/mathmagician?mode=quest&level=${level}&seed=2`, "MathMagician");
      await page.getByRole("heading", { name: `Level ${level}` }).waitFor();
      await button(page, "Start Game").tap();
      await wait(page, 43_000);
      await catchUp(page);
      await expectFit(page, "[data-equation]");
      await tap(page, `${(await falling(page)).map(answerTo).find((answer) => answer.includes(sign))}\n`);
      expect(await score(page)).toBe(10);
    }

    await go(page, "#/flippy-bit?mode=read&seed=4", "Flippy Bit");
    await wait(page, 20_000);
    await catchUp(page);
    await expectFit(page, "[data-target] b > span");
    await tap(
      page,
      byteFor(await next(page), 16)
        .toString(16)
        .toUpperCase(),
    );
    await page.keyboard.type(byteFor(await next(page), 16).toString(16));
    expect(await score(page)).toBe(2);
  });
});
