import { answerOldest, button, falling, keys, open, phase, wait } from "./drivers.ts";
import { downloaded, expect, fileOf, go, playSums, screenReader, test, showMore } from "./fixtures.ts";

const toggle = (page, name) => page.getByRole("switch", { name });

/** Stands in for the system's voices, which a test machine lacks. */
const withVoices = (page, voices) =>
  page.addInitScript((all) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => all;
    speechSynthesis.speak = (utterance) => {
      if (utterance.text) window.spoken.push(`${utterance.voice.name}: ${utterance.text}`);
    };
    speechSynthesis.cancel = () => window.spoken.push("cut short");
  }, voices);
const REMOTE = { name: "Cloud", lang: "en-US", localService: false, default: true };
const LOCAL = { name: "Here", lang: "en-GB", localService: true };

test("a player's speed holds in the game, the daily and a challenge, and its scores are apart @slow", async ({
  page,
}) => {
  await open(page, "#/mathmagician?seed=3");
  await playSums(page, 2);
  await showMore(page);
  await page.getByRole("link", { name: "Challenge" }).click();
  await expect(page.locator("textarea")).toHaveValue(/challenge=/);
  const challenge = `#${(await page.locator("textarea").inputValue()).split("#")[1]}`;

  await go(page, "#/settings", "Settings");
  await page.getByLabel("MathMagician").selectOption("10× slower");
  await go(page, "#/daily", "Daily");
  await page.getByRole("link", { name: "Play: MathMagician" }).click();
  await expect(page.getByTestId("time")).toHaveText("10:00");
  await expect(page.getByText("10× slower")).toBeVisible();
  await playSums(page, 1);
  await go(page, "#/daily", "Daily");
  await expect(page.getByText("in 1 try, 10× slower")).toBeVisible();
  await go(page, "#/scores", "Scores");
  await expect(page.getByRole("link", { name: /Best in/ })).toHaveText([
    "20 Best in Classic",
    "10 Best in Classic, 10× slower",
  ]);

  await go(page, challenge, "MathMagician");
  await keys(page, "Enter");
  await wait(page, 15_000);
  await expect(page.getByRole("region", { name: "Challenge" })).toContainText("Ghost 10");
  await go(page, "#/", "Nibble Arcade");
  for (const slow of ["2", "1,5"]) {
    await go(page, `#/mathmagician?slow=${slow}`, "MathMagician");
    await expect(page.getByTestId("time")).toHaveText("10:00");
    await go(page, "#/", "Nibble Arcade");
  }
  await go(page, "#/mathmagician/modes", "Modes");
  await expect(page.getByRole("link", { name: /^Classic/ })).toContainText("Best 10");
  await expect(page.getByRole("link", { name: /^Classic/ })).toHaveAttribute("href", "#/mathmagician");
});

test("a slower speed is named only where there is a clock @slow", async ({ page }) => {
  await open(page, "#/");
  for (const [address, title, count] of [
    ["mathmagician?mode=path", "MathMagician", 0],
    ["flippy-bit?mode=paper&clock=on", "Flippy Bit", 1],
    ["mathmagician?mode=practice&clock=off", "MathMagician", 0],
    ["flippy-bit?mode=paper&clock=off", "Flippy Bit", 0],
    ["mathmagician?mode=practice&clock=on", "MathMagician", 1],
  ]) {
    await go(page, `#/${address}&slow=3`, title);
    await expect(page.locator(`[data-game="${address.split("?")[0]}"]`)).toBeVisible();
    await expect(page.getByText("3× slower")).toHaveCount(count);
  }
});

test("settings belong to one player, and come back from a backup @slow", async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, "#/settings");
  await page.getByLabel("Flippy Bit").selectOption("1.5× slower");
  for (const name of ["Less motion", "Read questions aloud"]) await toggle(page, name).check();
  await expect(page.locator("html")).toHaveAttribute("data-calm");
  const backup = await downloaded(page, "Download backup");

  await go(page, "#/players", "Who");
  await button(page, "Add a player").click();
  await page.getByLabel("Name").fill("Second");
  await keys(page, "Enter");
  await expect(page).toHaveTitle("Nibble Arcade");
  await go(page, "#/settings", "Settings");
  await expect(page.getByLabel("Flippy Bit")).toHaveValue("1");
  await expect(page.locator("html")).not.toHaveAttribute("data-calm");

  const other = await browser.newPage({ baseURL });
  await open(other, "#/settings");
  await other.getByLabel("Restore backup").setInputFiles(fileOf(backup));
  await expect(other.getByLabel("Flippy Bit")).toHaveValue("1.5");
  for (const name of ["Less motion", "Read questions aloud"]) await expect(toggle(other, name)).toBeChecked();
  await other.close();
});

test("questions are read aloud by the device's own voice, again on a tap, and not when muted", async ({
  page,
}) => {
  await withVoices(page, [REMOTE, LOCAL]);
  const spoken = () => page.evaluate(() => window.spoken.splice(0));
  await open(page, "#/settings");
  await toggle(page, "Read questions aloud").check();
  expect(await spoken()).toEqual(["Here: 7 times 8."]);
  await go(page, "#/mathmagician?mode=list&tables=7&seed=1", "MathMagician");
  await keys(page, "Enter");
  const question = `Here: Next: ${(await falling(page))[0].replace("×", "times")}.`;
  await expect.poll(spoken).toEqual(["cut short", question]);
  await page.mouse.click(360, 250);
  expect(await spoken()).toEqual(["cut short", `${question} Score 0.`]);
  await button(page, "Mute").click();
  await answerOldest(page);
  expect(await spoken()).toEqual(["cut short"]);
});

test("the first worlds of the path are spoken to everyone, and again on a button", async ({ page }) => {
  await withVoices(page, [LOCAL]);
  const spoken = () => page.evaluate(() => window.spoken.splice(0).filter((line) => line !== "cut short"));
  await open(page, "#/mathmagician?mode=path&step=add-5&help=on");
  const lesson = [expect.stringContaining("3 plus 2 equals 5")];
  await expect.poll(spoken).toEqual(lesson);
  await button(page, "Hear it again").click();
  expect(await spoken()).toEqual(lesson);
});

test("with only an online voice, nothing is sent to it and the player is told", async ({ page }) => {
  await withVoices(page, [REMOTE]);
  await open(page, "#/settings");
  await toggle(page, "Read questions aloud").check();
  await expect(page.getByRole("alert")).toContainText("no English voice of its own");
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
});

test("a screen reader hears which game has opened, and T says the target and the bits again", async ({
  page,
}) => {
  await open(page, "#/flippy-bit?seed=3");
  await expect(page.getByRole("heading", { name: "Flippy Bit" })).toBeFocused();
  await expect(page.locator("h1")).toHaveAccessibleDescription(/Match the lowest invader.*flip bits.*T says/);
  const heard = await screenReader(page);
  await wait(page, 3500);
  const target = (await heard()).at(-1);
  await keys(page, "1", "8", "t", "t");
  expect(await phase(page)).toBe("playing");
  expect(await heard()).toEqual(Array(2).fill(`${target} Your bits: 1 0 0 0, 0 0 0 1. Score 0.`));
  await keys(page, "p");
  await expect(page.getByRole("region", { name: "Paused" })).toBeFocused();
  await keys(page, "p");
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("a listener is told only of the misses that they were asked, and T gives the time left", async ({
  page,
}) => {
  await open(page, "#/mathmagician?seed=3");
  const heard = await screenReader(page);
  await keys(page, "Enter");
  await wait(page, 50_000);
  await keys(page, "t");
  const lines = await heard();
  const named = (pattern) => lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  expect(named(/^Missed: (.*) is/).length).toBeGreaterThan(3);
  expect(named(/^Next: (.*?)\./)).toEqual(expect.arrayContaining(named(/^Missed: (.*) is/)));
  expect(lines.at(-1)).toMatch(/Score 0\. 10 seconds left\.$/);
});
