import { answerTo } from "../support/evaluate.ts";
import { pathAnswerTo } from "../support/path-questions.ts";
import { button, falling, keys, open, phase, PHONE, until, wait } from "./drivers.ts";
import { downloaded, expect, fileOf, go, screenReader, test, violations } from "./fixtures.ts";

const right = (text) => pathAnswerTo(text) ?? answerTo(text);
const link = (page, name) => page.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name });

/** Plays to the end. `answer` gives what is typed first, and a miss is then put right. */
async function play(page, answer = right) {
  const asked = [];
  for (;;) {
    await until(page, async () => (await falling(page)).length || (await phase(page)) === "ended", 700);
    const [text] = await falling(page);
    if (!text) break;
    const typed = answer(text, asked.length);
    asked.push(text);
    await page.keyboard.type(`${typed}\n`);
    if (typed !== right(text) && (await page.locator("[data-explanation]").count()))
      await page.keyboard.type(`${right(text)}\n`);
  }
  await page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
  return asked;
}

test("a miss in a timed game has a Why, which Escape closes", async ({ page }) => {
  await open(page, "#/mathmagician?mode=sprint&operations=multiply&multiply=7-7,8-8");
  await keys(page, "Enter", "4", "9");
  await button(page, "End Game").click();
  await page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
  await button(page, "Why").press("Enter");
  const explanation = page.locator("[data-explanation]");
  await expect(explanation).toContainText("one step away in the times table");
  await expect(explanation).toContainText("5 × 8 = 40");
  await expect(explanation.locator("[data-counter]")).toHaveCount(56);
  await keys(page, "Escape");
  await expect(explanation).toHaveCount(0);
  await expect(button(page, "Why")).toBeFocused();
  expect(await phase(page)).toBe("ended");
});

test("only a game with a right answer is praised for having no wrong one @slow", async ({ page }) => {
  await open(page, "#/mathmagician?mode=sprint&operations=multiply&multiply=7-7,8-8");
  await keys(page, "Enter");
  await button(page, "End Game").click();
  await expect(button(page, "Play Again")).toBeAttached();
  await expect(page.getByText("No wrong answers!")).toHaveCount(0);
  await wait(page, 1000);
  await keys(page, "Enter", "5", "6");
  await button(page, "End Game").click();
  await expect(page.getByText("No wrong answers!")).toBeAttached();
});

test("a wrong answer that was put right has a Why too", async ({ page }) => {
  await open(page, "#/mathmagician?mode=list&tables=7&seed=1");
  await keys(page, "Enter");
  const [text] = await falling(page);
  await page.keyboard.type(`999\n${right(text)}\n`);
  await button(page, "End Game").click();
  await expect(page.getByRole("list", { name: "Missed" }).getByRole("listitem")).toHaveText([
    `${text} = ${right(text)}Why`,
  ]);
});

test("placement, a lesson and a game lead on, a struggle leads back, and a backup carries it all @slow", async ({
  page,
  browser,
}) => {
  await open(page, "#/path/numbers");
  await link(page, "Start").click();
  await button(page, "Start Game").click();
  const probes = await play(page, (text) =>
    /tens|\d\d . \d\d|[2-9]\d|[×÷]/.test(text) ? "999" : right(text),
  );
  expect(probes.length).toBeLessThanOrEqual(15);
  await expect(heading(page, "You start in Block Town!")).toBeVisible();

  await keys(page, "Enter");
  await expect(page.locator("[data-explanation]")).toContainText("40 + 7 = 47");
  await button(page, "Try it").click();
  expect(await play(page)).toHaveLength(3);
  const game = await link(page, "Continue").getAttribute("href");
  await go(page, "#/", "Nibble Arcade");
  await expect(link(page, "Continue")).toHaveAttribute("href", game);
  await go(page, "#/path/numbers", "Numbers path");
  await expect(link(page, "Continue")).toHaveAttribute("href", game);
  await link(page, "Continue").click();
  await button(page, "Start Game").click();
  const said = await screenReader(page);
  await wait(page, 300_000);
  expect(await play(page)).toHaveLength(10);
  expect(await said()).toContain("3 stars.");

  await link(page, "Continue").click();
  await expect(heading(page, "Less, equal or greater")).toBeVisible();
  await go(page, "#/mathmagician?mode=path&step=carry", "MathMagician");
  await expect(heading(page, "Add, and make a new ten")).toBeVisible();
  await button(page, "Start Game").click();
  await play(page, (text) => String(right(text) - 10));
  await link(page, "Continue").click();
  await expect(page.getByText("A step back: Less, equal or greater")).toBeVisible();
  await page.clock.resume();
  expect(await violations(page)).toEqual([]);

  await go(page, "#/settings", "Settings");
  const backup = await downloaded(page, "Download backup");
  const other = await (await browser.newContext()).newPage();
  await other.goto(page.url());
  await other.getByLabel("Restore backup").setInputFiles(fileOf(backup));
  await expect(other.getByText(/^Restored/)).toBeVisible();
  await go(other, "#/progress", "Progress");
  await expect(other.getByText("Block Town, step 20 of 77.")).toBeVisible();
  await expect(other.getByText("Losing a carried ten or hundred")).toBeVisible();
});

test("a child who misses the eights is asked them, and is still mostly right @slow", async ({ page }) => {
  test.slow();
  const isEight = (text) => /^8 ×|× 8$|÷ 8$/.test(text) || (text.includes("÷") && answerTo(text) === "8");
  await open(page, "#/mathmagician?mode=practice&clock=off&seed=8");
  const answers = [];
  for (let run = 1, count = 0; run <= 8; run++) {
    await keys(page, "Enter");
    await play(page, (text) => {
      const isRight = !isEight(text) && ++count % 8 > 0;
      if (run > 2) answers.push({ isRight, isEight: isEight(text) });
      return isRight ? right(text) : "999";
    });
    await wait(page, 60_000);
  }
  const share = (name) => answers.filter((answer) => answer[name]).length / answers.length;
  expect(share("isEight")).toBeGreaterThanOrEqual(0.15);
  expect(share("isRight")).toBeGreaterThanOrEqual(0.65);
});

test.describe("on a phone with no voice", () => {
  test.use(PHONE);

  test("the first step is played by pictures and taps alone", async ({ page }) => {
    await open(page, "#/mathmagician?mode=path&step=count-5&help=on");
    await expect(page.locator("[data-explanation] [data-counter]")).toHaveCount(3);
    await button(page, "Try it").tap();
    for (let turn = 0; turn < 3; turn++) {
      await wait(page, 700);
      await button(page, String(await page.locator("[data-equation] [data-counter]").count())).tap();
      await button(page, "Submit").tap();
    }
    await wait(page, 700);
    await expect(link(page, "Continue")).toHaveAttribute("href", "#/mathmagician?mode=path&step=count-5");
  });
});

test("a double tap on Not yet skips one question of a placement @slow", async ({ page }) => {
  await open(page, "#/mathmagician?mode=placement");
  await keys(page, "Enter");
  await wait(page, 2000);
  await button(page, "Not yet").click();
  await wait(page, 300);
  const second = await falling(page);
  expect(second).toHaveLength(1);
  await button(page, "Not yet").click();
  await wait(page, 300);
  expect(await falling(page)).toEqual(second);
  await button(page, "Not yet").click();
  await wait(page, 300);
  expect(await falling(page)).not.toEqual(second);
});
