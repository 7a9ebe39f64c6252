import { anyAnswerTo } from "../support/bit-questions.ts";
import { answerOldest, button, falling, keys, open, phase, PHONE, reach, until, wait } from "./drivers.ts";
import { expect, expectHistory, go, screenReader, test, violations } from "./fixtures.ts";
import { answerQuiz, playSeries } from "./path-drivers.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name });
const settled = (page) => page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));

async function playQuiz(page) {
  await reach(page, "playing", 1000);
  while ((await phase(page)) !== "ended") await answerQuiz(page);
  await settled(page);
}

test("a newcomer is placed, and is taught and wins the first world of the Bits path @slow", async ({
  page,
}) => {
  await open(page, "#/path/bits");
  await link(page, "Start").click();
  await reach(page, "playing", 1000);
  await expect(page.getByText("If one is new to you")).toBeVisible();

  while ((await phase(page)) !== "ended") {
    await button(page, "Not yet").click();
    await wait(page, 700);
  }
  await expect(heading(page, "You start in Switch Moon!")).toBeVisible();
  for (const title of ["Place value", "Read four bits", "Count in binary", "Make a byte", "Read a byte"]) {
    await link(page, "Continue").click();
    await expect(heading(page, title)).toBeVisible();
    await keys(page, "Enter");
    await playQuiz(page);
    await link(page, "Continue").click();
    await expect(page.locator("[data-phase=countdown]")).toBeVisible();
    await playQuiz(page);
    await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  }
  await link(page, "Continue").click();
  await expect(page.getByText("Toggle the Moon Rabbit").last()).toBeVisible();
  await playQuiz(page);
  await expect(heading(page, "You beat Toggle")).toBeVisible();
  await link(page, "Continue").click();
  await expect(heading(page, "One hex digit")).toBeVisible();
});

test("a newcomer wins the first world of the Memory path, and is shown where a series parted @slow", async ({
  page,
}) => {
  await open(page, "#/path/memory");
  await link(page, "Start").click();
  for (const title of ["Three in a row", "Five in a row", "Seven, in threes", "Backwards"]) {
    await expect(page.locator("[data-phase=off]").getByText(title, { exact: true })).toBeVisible();
    const said = await screenReader(page);
    await keys(page, "Enter", "Enter");
    if (title === "Five in a row") {
      const [first, second] = await playSeries(page, said, ([pad, next]) => [
        pad,
        next === "Red" ? "Blue" : "Red",
      ]);
      const tiles = (name) => page.getByRole("list", { name }).getByRole("img");
      await expect(page.getByRole("group", { name: "first mistake was at pad 2" })).toBeVisible();
      await expect(tiles("Right").last()).toHaveAccessibleName(second);
      await expect(tiles("Yours").first()).toHaveAccessibleName(first);
      await expect(tiles("Yours").last()).not.toHaveAccessibleName(second);
    }
    while ((await phase(page)) !== "won")
      await playSeries(page, said, (pads) => (title === "Backwards" ? pads.toReversed() : pads));
    await reach(page, "ended", 1000);
    await settled(page);
    await expect(
      page.getByRole("img", { name: `${title === "Five in a row" ? 2 : 3} of 3 stars` }),
    ).toBeVisible();
    await link(page, "Continue").click();
  }
  await expect(page.locator("[data-phase=off]").getByText("Guardian", { exact: true })).toBeAttached();
  await expect(page.getByText(/^“[^”]+”$/)).toBeVisible();
  await expect(button(page, "Green")).toHaveCSS("cursor", "default");
  const said = await screenReader(page);
  await keys(page, "Enter", "Enter");
  for (const round of [0, 1, 2, 3])
    await playSeries(page, said, (pads) => (round === 1 ? pads.toReversed() : pads));
  await reach(page, "ended", 1000);
  await expect(page.getByText("Your castle has a new room!")).toBeAttached();
  await settled(page);
  await link(page, "Continue").click();
  await expect(page.locator("[data-phase=off]").getByText("Quicker and quicker")).toBeVisible();
});

test("in the dark a series is only tones, or else shapes, and on a turning toy the keys stay in place @slow", async ({
  page,
}) => {
  await open(page, "#/simon?mode=path&step=dark-6&seed=1");
  let said = await screenReader(page);
  await keys(page, "Enter", "Enter");
  await said();
  await wait(page, 1000);
  await expect(page.locator("[data-lit], [data-shape]")).toHaveCount(0);
  expect(await said()).toEqual([]);
  await page.getByRole("switch").click();
  await button(page, "Show shapes").click();
  await page.getByRole("switch").click();
  await button(page, "Start").click();
  await wait(page, 1000);
  await expect(page.locator("[data-shape]")).toBeVisible();
  expect((await said()).at(-1)).toMatch(/^(Triangle|Circle|Star|Square)\.$/);

  await go(page, "#/", "Nibble");
  await go(page, "#/simon?mode=path&step=turning-7&seed=1", "Simon");
  said = await screenReader(page);
  await keys(page, "Enter", "Enter");
  await playSeries(page, said);
  await reach(page, "listening", 1000);
  expect(await said()).toContain("Your turn. Keys 1 to 4 are now yellow, green, blue, red.");
  await keys(page, "q");
  await expect(page.locator("[data-lit]")).toHaveAttribute("data-pad", "yellow");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a paper is chosen, outlasts a reload, and is marked by topic at the end @slow", async ({ page }) => {
    await open(page, "#/paper");
    for (const name of ["IPv4 networks", "Fractions", "Binary", "Hexadecimal", "Adding and shifting"])
      await page.getByRole("checkbox", { name, exact: true }).first().tap();
    await page.getByRole("radio", { name: "5", exact: true }).tap();
    await link(page, "Start").tap();
    await reach(page, "playing", 1000);
    const [skipped] = await falling(page);
    await button(page, "Next").tap();
    await answerQuiz(page);

    const [third] = await falling(page);
    await page.reload();
    await button(page, "Resume").tap();
    expect(await falling(page)).toEqual([third]);
    const said = await screenReader(page);
    while ((await falling(page)).length > 0) await answerQuiz(page);
    expect((await said()).join(" ")).not.toMatch(/Right|Wrong/);
    await expect(page.getByTestId("score")).toHaveCount(0);
    await expect(button(page, "Question 1, no answer")).toBeFocused();
    await wait(page, 700);
    await button(page, "Finish").tap();
    await settled(page);

    await expect(heading(page, "4 out of 5")).toBeVisible();
    const marks = page.getByRole("list", { name: "Marks by topic" });
    await expect(marks.getByRole("heading")).toHaveText([
      /^IPv4 networks (1 of 2|2 of 3)$/,
      /^Fractions (\d) of \1$/,
    ]);
    await expect(link(marks, "Practise")).toHaveAttribute(
      "href",
      /^#\/flippy-bit\?mode=path&step=[\w-]+&help=on$/,
    );
    await button(marks, "Why").click();
    await expect(page.getByRole("dialog")).toContainText(skipped);
    await expect(page.locator("[data-explanation]")).toContainText("Answer:");
    await keys(page, "Escape");
    await link(marks, "Practise").click();
    await expect(button(page, "Try it")).toBeVisible();
    await page.goBack();
    await expect(heading(page, "4 out of 5")).toBeAttached();
    await expect(page.getByText("New best!")).toHaveCount(0);
    await expectHistory(page, [4]);
  });
});

test("a paper's worksheet asks what its game asks, and its key is worked @slow", async ({ page }) => {
  await open(page, "#/worksheet?topics=hosts,times-7&length=5&seed=3");
  await expect(page.locator("[data-part=answers] [data-explanation]")).toHaveCount(5);
  await expect(page.locator("[data-part=questions] [data-explanation]")).toHaveCount(0);
  const [printed] = await page.locator("[data-part=answers] > ol > li").allTextContents();
  await link(page, "Play these").click();
  await reach(page, "playing", 1000);
  const [asked] = await falling(page);
  expect(printed.replaceAll(",", "")).toContain(`${asked} → ${anyAnswerTo(asked)}`);
});

test("Classic explains its miss, and its analysis names the slow target and practises it @slow", async ({
  page,
}) => {
  await open(page, "#/flippy-bit?seed=5");
  const asked = [];
  for (let turn = 0; turn < 12; turn++) {
    await until(page, async () => (await falling(page)).length, 500);
    await wait(page, turn === 4 ? 5000 : 200);
    asked.push((await falling(page))[0]);
    await answerOldest(page);
  }
  await wait(page, 20_000);
  await settled(page);
  await button(page, "Why").click();
  await expect(page.locator("[data-explanation]")).toContainText("The left digit makes the left four bits.");
  await keys(page, "Escape");

  await go(page, "#/scores", "Scores");
  await button(page, "Analysis").click();
  const analysis = page.locator("[data-analysis]");
  await expect(analysis.getByRole("list", { name: "Slowest" }).getByRole("listitem")).toHaveText([
    new RegExp(`^${asked[4]} 5`),
  ]);
  await expect(analysis.getByRole("table", { name: "Questions solved" }).getByRole("cell").last()).toHaveText(
    "12",
  );
  await page.clock.resume();
  expect(await violations(page)).toEqual([]);
  await link(analysis, "Practise").click();
  await expect(page).toHaveTitle(/Practice/);
  await expect(page.locator("[data-phase=countdown]")).toBeVisible();
});

test("a quiz that is opened by its address starts with the countdown, as Classic does @slow", async ({
  page,
}) => {
  await open(page, "#/");
  for (const mode of ["path", "placement", "paper", "guardian"]) {
    await go(page, "#/", "Nibble Arcade");
    await go(page, `#/flippy-bit?mode=${mode}`, "Flippy Bit");
    await expect(page.locator("[data-phase=countdown]"), mode).toBeVisible();
  }
});
