import { writeChallenge } from "../../src/files/challenge.ts";
import { simon } from "../../src/games/simon/game.ts";
import { toReplay } from "../../src/core/record.ts";
import { Player } from "../support/player.ts";
import { answerOldest, button, keys, open, reach, visit, wait } from "./drivers.ts";
import { downloaded, expect, fileOf, frozen, go, overlap, playSums, test, showMore } from "./fixtures.ts";
import { translatePage } from "./translation.ts";

const questions = (page) => page.getByRole("textbox", { name: "Questions" });
const title = (page) => page.getByRole("textbox", { name: "Title" });
const link = (page, name) => page.getByRole("link", { name });

test.describe("a Simon Classic challenge", () => {
  const PADS = ["green", "red", "yellow", "blue"];

  /** Opens the challenge of a flawless run to `score`, and gives a way to repeat the first steps of its series. */
  async function challenge(page, goal, score) {
    const sam = new Player(simon.rules, { ...simon.modes.classic.preset, goal });
    while (sam.score < score) {
      sam.until(({ phase }) => phase.kind === "listening");
      sam.play(...sam.state.series.map((pad) => ({ kind: "press", pad })));
    }
    const label = { id: "sam", startedAt: "2027-01-11T10:00:00.000Z", mode: "classic" };
    const { code } = await writeChallenge(simon, toReplay(simon.rules, sam.run, label), "Sam", 9999);
    await open(page, `#/simon?challenge=${code}`);
    await keys(page, "Enter", "Enter");
    return async (steps, offset = 0) => {
      await reach(page, "listening", 1500);
      await keys(
        page,
        ...sam.state.series.slice(0, steps).map((pad) => `${((PADS.indexOf(pad) + offset) % 4) + 1}`),
      );
    };
  }
  const status = (page) => page.getByRole("region", { name: "Challenge" }).getByRole("status");

  test("is decided at the goal, with the reason, which stays while the toy starts again", async ({
    page,
  }) => {
    const repeat = await challenge(page, 2, 2);
    await repeat(1, 1);
    await repeat(1);
    await repeat(2);
    const verdict = "Sam wins You both scored 2, but you made more mistakes: 1 against 0.";
    await expect(status(page)).toHaveText(verdict);
    await reach(page, "listening", 1500);
    await expect(status(page)).toHaveText(verdict);
    await repeat(1);
    await expect(status(page)).toContainText("Beat 2");
  });

  test("says who leads while the power is still on", async ({ page }) => {
    const repeat = await challenge(page, 20, 1);
    await repeat(1, 1);
    await expect(status(page)).toContainText("Sam leads with 1.");
    await repeat(1);
    await expect(status(page)).toContainText("You both have 1.");
    await repeat(2);
    await expect(status(page)).toHaveText("You beat Sam’s 1!");
  });
});

test("the end card of a challenge is headed by who won, and says why when the scores are equal @slow", async ({
  page,
}) => {
  await open(page, "#/mathmagician");
  await playSums(page, 1);
  await showMore(page);
  await link(page, "Challenge").click();
  await go(
    page,
    new URL(await page.getByRole("textbox", { name: "Link" }).inputValue()).hash,
    "MathMagician",
  );
  await playSums(page, 1, { end: false });
  await wait(page, 3000);
  await page.keyboard.type("9999\n");
  await button(page, "End Game").click();
  await expect(page.getByRole("region", { name: "The ghost wins" })).toContainText(
    "you made more mistakes: 1 against 0",
  );
});

test("an opened replay file outlasts a reload, and Back finds the one before it", async ({ page }) => {
  const transport = page.getByRole("region", { name: "Replay" });
  await visit(page, "#/scores");
  for (const name of ["simon", "flippy-bit-line"]) {
    await go(page, "#/replay", "Replays");
    await page.getByLabel("Open a replay").setInputFiles(fileOf(await frozen(`replays/${name}.json`), name));
    await expect(transport).toContainText(name);
    await page.reload();
    await expect(transport).toContainText(name);
  }
  await page.evaluate(() => history.go(-2));
  await expect(transport).toContainText("simon");
  await go(page, "#/replay?file=9", "That replay cannot be shown");
});

test("a translated page neither crashes nor goes on showing old text", async ({ page }) => {
  await visit(page, "#/lists?edit=new");
  await page.evaluate(translatePage);
  for (const [text, status] of [
    ["7 x 8\n5 / 0", "1 question, and 1 problem to fix or leave out"],
    ["7 x 9\n5 / 0\n6 / 0", "1 question, and 2 problems to fix or leave out"],
    ["1/2 + 6\n2 + 2", "2 questions"],
  ]) {
    await questions(page).fill(text);
    await expect(page.getByRole("status")).toHaveText(status);
  }
  await expect(page.getByRole("row").nth(1)).toHaveText("112 + 6132 worked out");
  expect(await page.getByRole("status").locator("font").count()).toBeGreaterThan(0);
  await button(page, "Save list").click();
  await expect(page.getByRole("listitem")).toContainText("2 questions");
});

test("options last through Back and a reload, are named on their card, and can be reset @slow", async ({
  page,
}) => {
  await visit(page, "#/mathmagician/modes");
  const card = page.getByRole("listitem").filter({ hasText: "Sprint" });
  await button(page, "Options: Sprint").click();
  await card.getByRole("radio", { name: "60", exact: true }).check();
  await card.getByRole("link", { name: "Play", exact: true }).click();
  await expect(button(page, "Start Game")).toBeVisible();
  await page.goBack();
  await expect(card.getByRole("link")).toContainText("60 seconds");
  await page.reload();
  await expect(card.getByRole("link")).toHaveAttribute("href", "#/mathmagician?mode=sprint&seconds=60");
  await button(page, "Options: Sprint").click();
  await card.getByRole("button", { name: "Reset" }).click();
  await button(page, "Close").click();
  await expect(card.getByRole("link")).toHaveAttribute("href", "#/mathmagician?mode=sprint");
});

test("Progress owns up to play that has filled no square, and home keeps its link for teachers", async ({
  page,
}) => {
  await open(page, "#/mathmagician?mode=sprint&operations=add&add=20-90");
  await keys(page, "Enter");
  await wait(page, 4000);
  await answerOldest(page);
  await button(page, "End Game").click();
  await go(page, "#/progress", "Progress");
  await expect(page.getByRole("heading", { name: "Guest has played for less than a minute" })).toBeVisible();
  await go(page, "#/", "Nibble Arcade");
  await expect(link(page, "Continue")).toBeVisible();
  await expect(link(page, "For teachers")).toHaveAttribute("href", "#/collect");
});

test("on a phone held sideways, a notice is clear of the next step", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await visit(page, "#/");
  const boxes = [
    await link(page, "Next:").boundingBox(),
    await button(page, "Download my games").boundingBox(),
  ];
  expect(overlap(...boxes)).toBe(false);
});

test("a game that is not muted asks to be heard in an iPhone's silent mode, and no other page does", async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.audioSession = { type: "auto" }));
  const type = () => page.evaluate(() => navigator.audioSession.type);
  await visit(page, "#/simon");
  expect(await type()).toBe("playback");
  await button(page, "(Mute|Sound)").click();
  expect(await type()).toBe("auto");
  await button(page, "(Mute|Sound)").click();
  await go(page, "#/lists", "Lists");
  expect(await type()).toBe("auto");
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("a player's own CSV is parted by semicolons", async ({ page }) => {
    await visit(page, "#/settings?lang=en");
    expect(await downloaded(page, "Export games as CSV")).toContain("player;started;");
  });
});

test.describe("one list in two tabs", () => {
  async function editInTwoTabs(page) {
    await visit(page, "#/lists?edit=new");
    await questions(page).fill("1 + 1\n2 + 2");
    await button(page, "Save list").click();
    await link(page, "Edit").click();
    await expect(questions(page)).toBeVisible();
    const other = await page.context().newPage();
    await visit(other, new URL(page.url()).hash);
    return other;
  }

  test("the later save takes in the earlier one, and each tab keeps its own typing through a reload @slow", async ({
    page,
  }) => {
    const other = await editInTwoTabs(page);
    await questions(page).fill("1 + 1\n2 + 2\n3 + 3");
    await questions(other).fill("4 + 4\n2 + 2");
    await title(other).fill("Doubles");
    await page.reload();
    await expect(questions(page)).toHaveValue("1 + 1\n2 + 2\n3 + 3");
    await button(other, "Save list").click();
    await expect(other.getByRole("listitem")).toContainText("Doubles");
    await page.reload();
    await button(page, "Save list").click();
    await expect(page.getByRole("alert")).toContainText("changed somewhere else");
    await expect(questions(page)).toHaveValue("4 + 4\n2 + 2\n3 + 3");
    await button(page, "Save list").click();
    await expect(other.getByRole("listitem")).toContainText("Doubles3 questions");
  });

  test("typing outlasts the other tab's discarding it and deleting the list @slow", async ({ page }) => {
    const other = await editInTwoTabs(page);
    await questions(page).fill("5 + 5");
    await other.reload();
    await button(other, "Discard changes").click();
    await button(other, "Delete").click();
    await button(other, "Delete list").click();
    await expect(other.getByRole("listitem")).toHaveCount(0);
    await page.reload();
    await expect(questions(page)).toHaveValue("5 + 5");
  });
});
