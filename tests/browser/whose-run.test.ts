// A run belongs to who played it and to its day, and a pupil's reaches their class whatever storage does.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firstTeacher, makeClass, startServer } from "../support/classroom.ts";
import { answerOldest, button, keys, open, reach, visit } from "./drivers.ts";
import { expect, expectHistory, fileOf, frozen, go, playSums, test } from "./fixtures.ts";

const SUMS = "#/mathmagician";

async function name(page, buttonName, text) {
  await go(page, "#/players", "Who");
  await button(page, buttonName).click();
  await page.getByRole("textbox", { name: "Name" }).fill(text);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("a game names its player, who gets the run though another tab has chosen someone else @slow", async ({
  page,
  context,
}) => {
  await open(page, "#/");
  await name(page, "Take a name", "Sam");
  await go(page, SUMS, "MathMagician");
  const nib = (tab) => tab.locator("main").evaluate((one) => getComputedStyle(one).getPropertyValue("--nib"));
  const colour = await nib(page);
  const other = await context.newPage();
  await visit(other, "#/");
  await name(other, "Add a player", "Kim");
  await playSums(page, 1);
  expect(await nib(page)).toBe(colour);
  expect(await nib(other)).not.toBe(colour);
  await expect(page.getByTestId("player")).toHaveText("Player: Sam");
  await expectHistory(other, []);
  await other.getByRole("link", { name: "Kim" }).click();
  await button(other, "Sam").click();
  await expectHistory(other, [10]);
});

test("a game that a new guest has not touched passes to the player whom another tab adds @slow", async ({
  page,
  context,
}) => {
  await open(page, "#/flippy-bit");
  await expect(page.getByTestId("player")).toHaveText("Player: Guest");
  const other = await context.newPage();
  await visit(other, "#/");
  await name(other, "Add a player", "Kim");
  await expect(page.getByTestId("player")).toHaveText("Player: Kim");
  await answerOldest(page);
  await keys(page, "Escape");
  await expectHistory(other, [1]);
});

test("the open game of a player who is deleted goes to no other named player @slow", async ({
  page,
  context,
}) => {
  await open(page, "#/");
  await name(page, "Take a name", "Sam");
  await name(page, "Add a player", "Kim");
  await go(page, SUMS, "MathMagician");
  const other = await context.newPage();
  await visit(other, "#/players");
  await button(other, "Edit Kim").click();
  await button(other, "Delete").click();
  await button(other, "Delete for good").click();
  await expect(page.getByTestId("player")).toHaveText("Player: Guest");
  await playSums(page, 1);
  await expectHistory(other, []);
});

test("a restore offers to join two of one name who have both played, and they stay joined @slow", async ({
  page,
}) => {
  await open(page, SUMS);
  await playSums(page, 1);
  await name(page, "Take a name", "Zoë");
  await go(page, "#/settings", "Settings");
  const backup = fileOf(await frozen("backup-1.json"));
  await page.getByLabel("Restore backup").setInputFiles(backup);
  await page.getByRole("button", { name: "Join Zoë 2 to Zoë" }).press("Enter");
  await expect(page.getByRole("status")).toHaveText(/^Joined\.[^?]*to Zoë\.$/);
  await expect(page.getByRole("status")).toBeFocused();
  await page.getByLabel("Restore backup").setInputFiles(backup);
  await expect(page.getByRole("status")).toHaveText(
    /^Restored 0 games\. 3 were here already\. To see those of Guest(,| and) /,
  );
  await expectHistory(page, [10, 160, 20]);
});

test("a daily that is opened before midnight and started after it counts for the day it was opened", async ({
  page,
}) => {
  await open(page, "#/daily");
  await page.clock.setSystemTime(new Date("2027-01-11T23:59:30"));
  await page.getByRole("link", { name: "Play: MathMagician" }).click();
  await expect(page.getByText("Today’s daily")).toBeVisible();
  await page.clock.setSystemTime(new Date("2027-01-12T00:00:30"));
  await playSums(page, 1);
  await expect(page.getByText("An earlier day’s daily")).toBeVisible();
  await page.getByRole("link", { name: "See your results" }).click();
  await expect(page.getByRole("heading", { name: "Pick a game for today" })).toBeVisible();
  await expect(page.getByText("Mon, played")).toBeVisible();
});

test("a daily that is opened and never touched does not count as played", async ({ page }) => {
  await open(page, "#/daily");
  await page.getByRole("link", { name: "Play: Flippy Bit" }).click();
  await expect(page.getByText("Today’s daily")).toBeVisible();
  await reach(page, "ended", 5000);
  await expectHistory(page, [0]);
  await go(page, "#/daily", "Daily");
  await expect(page.getByRole("heading", { name: "Pick a game for today" })).toBeVisible();
});

const FAULTS = {
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  },
  blocked: () => {
    IDBFactory.prototype.open =
      Storage.prototype.getItem =
      Storage.prototype.setItem =
        () => {
          throw new DOMException("Not allowed", "SecurityError");
        };
  },
};

for (const [fault, breakStorage] of Object.entries(FAULTS))
  test(`where storage is ${fault}, set work is sent from memory as soon as it ends @slow`, async ({
    page,
  }) => {
    const folder = mkdtempSync(join(tmpdir(), "nibble-memory-"));
    const server = await startServer(["--data", folder]);
    try {
      const teacher = await firstTeacher(server);
      const {
        code,
        path,
        pupils: [pupil],
      } = await makeClass(server, teacher, ["Ada Quill"]);
      const work = await teacher(`POST ${path}/assignments`, {
        title: "Sums",
        game: "mathmagician",
        options: "",
        goal: 10,
      });
      expect(work.status).toBe(201);

      await page.addInitScript(breakStorage);
      await page.clock.install();
      await page.goto(`${server.url}#/class?card=${code}-${pupil.id}-${pupil.passcode}`);
      await page.getByRole("link", { name: "Sums" }).click();
      await button(page, "Start Game").waitFor();
      await playSums(page, 1);
      await expect.poll(async () => (await pupil.call("GET /pupil")).json.assignments[0].state).toBe("done");
    } finally {
      await server.kill();
      rmSync(folder, { recursive: true });
    }
  });
