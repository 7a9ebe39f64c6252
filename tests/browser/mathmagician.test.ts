import { evaluate } from "../support/evaluate.ts";
import {
  answerOldest,
  button,
  falling,
  keys,
  keysFor,
  open,
  phase,
  PHONE,
  press,
  until,
  wait,
} from "./drivers.ts";
import { expect, microphone, score, screenReader, test } from "./fixtures.ts";

const answerBox = (page) => page.getByRole("textbox", { name: "Answer" });
const board = (page) =>
  Promise.all(["score", "level", "time"].map((id) => page.getByTestId(id).textContent()));
const SIGNS = { plus: "+", minus: "−", times: "×", "divided by": "÷" };

async function begin(page, by = "mouse") {
  await open(page, "#/mathmagician?seed=3");
  await press(page, button(page, "Start Game"), by);
}

test("1, 5: it waits, plays and ends, and each start resets the scoreboard and focuses the answer box", async ({
  page,
}) => {
  await open(page, "#/mathmagician");
  expect([await phase(page), ...(await board(page))]).toEqual(["waiting", "0", "1", "1:00"]);
  await button(page, "Start Game").click();
  await expect(answerBox(page)).toBeFocused();
  await answerOldest(page);
  await wait(page, 75_000);
  expect(await board(page)).toEqual(["10", "2", "1:45"]);
  await keys(page, "Escape");
  await button(page, "End Game").click();
  expect([await phase(page), await score(page)]).toEqual(["ended", 10]);
  await button(page, "Play Again").click();
  expect([await phase(page), ...(await board(page))]).toEqual(["playing", "0", "1", "1:00"]);
  await expect(answerBox(page)).toBeFocused();
});

test("played by ear through all three levels, it ends with what was missed @slow", async ({ page }) => {
  await open(page, "#/mathmagician?seed=3");
  const heard = await screenReader(page);
  await keys(page, "Enter");
  const said = [];
  for (let turn = 0; turn < 48; turn++) {
    said.push(...(await heard()));
    const spoken = said.findLast((line) => line.startsWith("Next: ")).slice(6, -1);
    await keys(
      page,
      ...keysFor(
        spoken.replace(/(.*), all/, "($1)").replace(/plus|minus|times|divided by/g, (word) => SIGNS[word]),
      ),
    );
    await wait(page, 5000);
  }
  expect([await phase(page), await score(page)]).toEqual(["ended", 480]);
  expect(said).toEqual(
    expect.arrayContaining(["Level 2: Multiply and divide.", "Level 3: Two steps.", "Right. Score 10."]),
  );
  const missed = await page.getByRole("list", { name: "Missed" }).locator("li > span").allTextContents();
  expect(missed.length).toBeGreaterThan(10);
  for (const [question, answer] of missed.map((line) => line.split(" = ")))
    expect(Number(answer)).toBe(evaluate(question));
});

test("6, 7: Submit answers like Enter, and the solved box changes colour and then goes", async ({ page }) => {
  await begin(page);
  const box = page.locator(`[data-equation="${(await falling(page))[0]}"]`);
  const colour = () => box.locator("p").evaluate((face) => getComputedStyle(face).backgroundColor);
  const before = await colour();
  await keys(page, ...keysFor((await falling(page))[0]).slice(0, -1));
  await press(page, button(page, "Submit"));
  expect(await colour()).not.toBe(before);
  await expect(answerBox(page)).toBeFocused();
  await expect(answerBox(page)).toHaveValue("");
  await wait(page, 700);
  await expect(box).toHaveCount(0);
});

test("the answer to a box that has just landed is called late, for as long as it shows @slow", async ({
  page,
}) => {
  await begin(page);
  // The second, since a later box has the first one's answer.
  const [, question] = await wait(page, 3000).then(() => falling(page));
  await until(page, () => page.locator(`[data-done][data-equation="${question}"]`).count());
  await wait(page, 1000);
  await keys(page, ...keysFor(question));
  await wait(page, 2500);
  await expect(page.locator(`[data-equation="${question}"]`)).toHaveCount(0);
  await expect(page.getByRole("main").getByText("Too late")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("Too late");
});

test("8, 9: a wrong answer, a word and a miss are each shown for what they are", async ({ page }) => {
  await begin(page);
  const main = page.getByRole("main");
  await page.keyboard.type("999\n");
  await expect(main.getByText("Not 999")).toBeVisible();
  await page.keyboard.type("<b>\n");
  await expect(main.getByText("Type a number")).toBeVisible();
  await wait(page, 16_000);
  const missed = page.locator("[data-done]");
  const question = await missed.getAttribute("data-equation");
  await expect(missed).toHaveText(`${question} = ${evaluate(question)}`);
});

test("10: Escape pauses, hides the questions, stops the clock and ignores typing", async ({ page }) => {
  await begin(page);
  await keys(page, "4", "Escape", "2", "Enter");
  await wait(page, 30_000);
  await expect(page.locator("[data-equation]")).toBeHidden();
  await press(page, button(page, "Pause"));
  expect([await phase(page), ...(await board(page))]).toEqual(["playing", "0", "1", "1:00"]);
  await expect(answerBox(page)).toHaveValue("4");
});

test("1, 10: music plays during a run, and an answer, a level and the end each have their sound", async ({
  page,
}) => {
  const { tones, tunes, loudness } = await microphone(page);
  await begin(page);
  await expect.poll(loudness).toBeGreaterThan(0.01);
  await answerOldest(page);
  const first = await tones();
  await answerOldest(page);
  expect((await tones())[0]).toBeGreaterThan(first[0]);
  await wait(page, 59_900);
  await tones();
  await wait(page, 200);
  const level = await tones();
  await keys(page, "Escape");
  expect(await tunes()).toBe(0);
  await keys(page, "Escape");
  await expect.poll(tunes).toBe(1);
  await press(page, button(page, "End Game"));
  const sounds = [first, level, await tones()].map(String);
  expect(new Set(["", ...sounds]).size).toBe(4);
  expect(await tunes()).toBe(0);
});

test("1: mute is remembered, and a muted game starts no music until it is unmuted", async ({ page }) => {
  const { tones, tunes } = await microphone(page);
  await open(page, "#/mathmagician");
  await button(page, "Mute").click();
  await page.reload();
  await button(page, "Start Game").click();
  await answerOldest(page);
  await page.waitForTimeout(1000);
  expect([await tunes(), await tones()]).toEqual([0, []]);
  await button(page, "Mute").click();
  await expect.poll(tunes).toBe(1);
});

test("typing reaches the answer box wherever the focus is", async ({ page }) => {
  await begin(page);
  await keys(page, "Shift+Tab");
  await expect(answerBox(page)).not.toBeFocused();
  await answerOldest(page);
  expect(await score(page)).toBe(10);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("11: it has its own keypad, and keeps the system's keyboard away", async ({ page }) => {
    await begin(page, "touch");
    await expect(answerBox(page)).toHaveAttribute("inputmode", "none");
    const digits = keysFor((await falling(page))[0]).slice(0, -1);
    for (const name of ["7", "Delete", ...digits, "Submit"]) await press(page, button(page, name), "touch");
    expect(await score(page)).toBe(10);
  });
});

test("a spark starts from Nib's wand", async ({ page }) => {
  await open(page, "#/mathmagician?seed=3");
  await keys(page, "Enter");
  await wait(page, 4500);
  await keys(page, ...keysFor((await falling(page))[1]));
  const [spark, wand] = await page.evaluate(() => {
    for (const one of document.getAnimations())
      if (one instanceof CSSAnimation) {
        one.pause();
        one.currentTime = 0;
      }
    return ["[data-done] > .motion-only", "svg[overflow] + span"].map((selector) =>
      document.querySelector(selector).getBoundingClientRect().toJSON(),
    );
  });
  expect(Math.hypot(spark.x + spark.width / 2 - wand.x, spark.y + spark.height / 2 - wand.y)).toBeLessThan(3);
});
