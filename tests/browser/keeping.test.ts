import { answerOldest, button, keys, open, press, putRecords, reach, visit, wait } from "./drivers.ts";
import { downloaded, expect, expectHistory, fileOf, frozen, go, playSums, test } from "./fixtures.ts";

const SUMS = "#/mathmagician";

async function name(page, buttonName, text) {
  await button(page, buttonName).click();
  await page.getByRole("textbox", { name: "Name" }).fill(text);
  await button(page, "Save").click();
}

async function restore(page, text) {
  await go(page, "#/settings", "Settings");
  await page.getByLabel("Restore backup").setInputFiles(fileOf(text));
}

test("a backup with more of a game than this device has says that it restored it @slow", async ({
  page,
  browser,
}) => {
  await open(page, "#/flippy-bit?mode=paper&topics=hex-to-bits&length=5");
  await reach(page, "playing", 1000);
  const fresh = await browser.newPage();
  await open(fresh, "#/");
  for (const isResumed of [false, true]) {
    if (isResumed) {
      await page.goBack();
      await button(page, "Resume").click();
    }
    await keys(page, "1", "PageDown");
    await go(page, "#/settings", "Settings");
    await restore(fresh, await downloaded(page, "Download backup"));
    await expect(fresh.getByRole("status")).toHaveText("Restored 1 game.");
    await fresh.reload();
  }
  await fresh.close();
});

test("runs outlast a reload, newest first, and only a better one is celebrated @slow", async ({ page }) => {
  await open(page, SUMS);
  for (const [answers, celebrations] of [
    [2, 1],
    [1, 0],
    [3, 1],
  ]) {
    await playSums(page, answers);
    await expect(page.getByText("New best!")).toHaveCount(celebrations);
  }
  await page.reload();
  await expectHistory(page, [30, 10, 20]);
  await expect(page.getByRole("region", { name: "MathMagician" })).toContainText("30 Best in Classic");
  await expect(page.getByRole("img", { name: "oldest first: 20, 10, 30" })).toBeVisible();
  await go(page, "#/", "Nibble Arcade");
  await expect(page.getByRole("link", { name: "MathMagician" })).toContainText("Best 30");
});

test("a run is kept when it is restarted, switched off, left, or cut off by closing the tab @slow", async ({
  page,
  context,
}) => {
  await open(page, "#/flippy-bit");
  for (let hits = 0; hits < 2; hits++) await answerOldest(page);
  await keys(page, "r");
  for (let hits = 0; hits < 3; hits++) await answerOldest(page);

  await go(page, "#/simon?seed=12", "Simon");
  await keys(page, "Enter", "Enter");
  await reach(page, "listening");
  await keys(page, "w");
  await press(page, page.getByRole("switch"));
  await expect(page.getByText("New best: 1!")).toBeVisible();

  await go(page, SUMS, "MathMagician");
  await playSums(page, 4, { end: false });
  await page.close({ runBeforeUnload: true });

  const later = await context.newPage();
  await visit(later, "#/");
  await expectHistory(later, [40, 1, 3, 2]);
  await later.locator("[data-run] a").first().click();
  await expect(later.getByRole("region", { name: "Replay" })).toContainText("Score 40");
});

test("two tabs never overwrite each other, even when one looks at a run in mid-play @slow", async ({
  page,
  context,
}) => {
  await open(page, SUMS);
  const other = await context.newPage();
  await visit(other, SUMS);
  await playSums(page, 1, { end: false });
  await wait(page, 5000);
  await playSums(other, 2);
  await expectHistory(other, [20, 10]);
  await answerOldest(page);
  await answerOldest(page);
  await button(page, "End Game").click();
  await expect(other.locator("[data-run]")).toHaveText([/core 20$/, /core 30$/]);
});

test("a guest takes a name and keeps their runs; others are added, switched to in two taps, and deleted @slow", async ({
  page,
}) => {
  await open(page, SUMS);
  await playSums(page, 1);
  await go(page, "#/players", "Who");
  await name(page, "Take a name", "  <b>Sam</b> ");
  await name(page, "Add a player", "<B>sam</B>");
  await expect(page.getByRole("alert")).toContainText("already");
  await keys(page, "Escape");
  await name(page, "Add a player", "Kim");
  await expect(page.getByRole("link", { name: "Kim" })).toBeVisible();
  await expectHistory(page, []);

  await page.getByRole("link", { name: "Kim" }).click();
  await page.getByRole("button", { name: "<b>Sam</b>", exact: true }).click();
  await expect(page.getByRole("link", { name: "MathMagician" })).toContainText("Best 10");

  await go(page, "#/players", "Who");
  await page.getByRole("button", { name: "Edit <b>Sam" }).click();
  await button(page, "Delete").click();
  await expect(button(page, "Keep")).toBeFocused();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("listitem")).toHaveText([/^Kim/]);
  await go(page, "#/settings", "Settings");
  expect(JSON.parse(await downloaded(page, "Download backup"))).toMatchObject({
    profiles: [{ name: "Kim" }],
    runs: [],
  });
});

test("a backup moves everything to a new browser, and restoring it again doubles nothing @slow", async ({
  page,
  browser,
}) => {
  await open(page, SUMS);
  await playSums(page, 2);
  await button(page, "Mute").click();
  await go(page, "#/players", "Who");
  await name(page, "Take a name", "=Sam");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await go(page, "#/settings", "Settings");
  const backup = await downloaded(page, "Download backup");
  expect(await downloaded(page, "Export games as CSV")).toContain(`"'=Sam",2027-01-11`);

  const fresh = await browser.newPage();
  await open(fresh, "#/");
  await restore(fresh, backup.replace('"score":20', '"score":90'));
  await expect(fresh.getByRole("alert")).toContainText("its moves give 20");
  await expect(fresh.getByRole("link", { name: "Guest" })).toBeVisible();
  await restore(fresh, backup);
  await expect(fresh.getByRole("link", { name: "=Sam" })).toBeVisible();
  await expect(button(fresh, "Mute")).toHaveAttribute("aria-pressed", "true");

  await go(fresh, SUMS, "MathMagician");
  await wait(fresh, 60_000);
  await playSums(fresh, 1);
  await restore(fresh, backup);
  await expect(fresh.getByRole("status")).toHaveText("Restored 0 games. 1 was here already.");
  await expectHistory(fresh, [10, 20]);
  await fresh.close();
});

test("full storage shows a notice, keeps the old runs and offers a download, and play goes on @slow", async ({
  page,
  baseURL,
}) => {
  await open(page, SUMS);
  await playSums(page, 1);
  await expectHistory(page, [10]);
  await page.evaluate(() => {
    const refuse = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
    window.makeRoom = Object.assign.bind(null, IDBObjectStore.prototype, {
      put: IDBObjectStore.prototype.put,
    });
    IDBObjectStore.prototype.put = Storage.prototype.setItem = refuse;
  });
  await go(page, SUMS, "MathMagician");
  await playSums(page, 2);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await playSums(page, 3, { end: false });
  await expect(page.getByRole("alert")).toBeHidden();
  await button(page, "End Game").click();
  const { runs } = JSON.parse(await downloaded(page, "Download my games"));
  expect(runs.map(({ replay }) => replay.result.score)).toEqual([10, 20, 30]);

  await page.evaluate(() => void window.makeRoom());
  await expectHistory(page, [30, 20, 10]);
  await page.goto(`${baseURL}index.html`);
  await expectHistory(page, [30, 20, 10]);
});

async function makeDatabase(page, version) {
  // Any page of the site but the arcade, which would make the database in its present version.
  await page.goto("./licences.txt");
  await page.evaluate(async (released) => {
    const request = indexedDB.open("nibble-arcade", released);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("profiles", { keyPath: "id" });
      const runs = request.result.createObjectStore("runs", { keyPath: "id" });
      const indexes = {
        byTime: ["at"],
        byBoard: ["board", "at"],
        byScore: ["board", "score", "neatness"],
        byDay: ["day"],
      };
      for (const [name, parts] of Object.entries(indexes)) runs.createIndex(name, ["profile", ...parts]);
      if (released < 2) return;
      request.result.createObjectStore("lists", { keyPath: "id" });
      request.result.createObjectStore("learners", { keyPath: ["profile", "through"] });
      runs.createIndex("byAward", "awards", { multiEntry: true });
      if (released > 2) request.result.createObjectStore("outbox");
      if (released > 3)
        for (const name of ["tasks", "handIns"]) request.result.createObjectStore(name, { keyPath: "id" });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, version);
}

test("a database of version 1 opens whole, and a damaged record does not hide the others", async ({
  page,
}) => {
  const { database, local } = JSON.parse(await frozen("browser-1.json"));
  const [sound] = database.runs;
  const damaged = [
    { ...sound, id: "x", score: 99, replay: "rubbish" },
    { ...sound, id: "y", at: sound.at - 1, score: 50, replay: { ...sound.replay, game: "chess" } },
  ];
  await makeDatabase(page, 1);
  await putRecords(page, { ...database, runs: [...database.runs, ...damaged] });
  await page.evaluate(
    (values) =>
      Object.entries(values).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    local,
  );
  await open(page, "#/scores");
  await expectHistory(page, [160, 89, 20]);
  await expect(page.getByRole("link", { name: "Zoë" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Simon" })).toContainText("20 Best");
  await expect(page.getByText("2 saved games could not be read")).toBeVisible();

  await go(page, "#/settings", "Settings");
  await expect(page.getByRole("slider", { name: "Effects" })).toHaveValue("30");
  expect(JSON.parse(await downloaded(page, "Download backup")).runs).toHaveLength(4);
  await expect(page.getByRole("status")).toContainText("2 damaged games had to be left out");
});

test("a database of version 2 opens with its lists and stars", async ({ page }) => {
  await makeDatabase(page, 2);
  await putRecords(page, JSON.parse(await frozen("browser-2.json")));
  await open(page, "#/scores");
  await go(page, "#/mathmagician/modes", "Modes");
  await button(page, "Levels").click();
  await expect(page.getByRole("link", { name: /^12\. Solve for x [1-3] of 3 stars/ })).toBeVisible();
  await go(page, "#/lists", "Lists");
  await expect(page.getByRole("listitem")).toContainText("Mixed bag4 questions");
});

test("a database of version 3 opens with its pupil signed in, and sends the run that was waiting", async ({
  page,
}) => {
  const { database, local } = JSON.parse(await frozen("browser-3.json"));
  await makeDatabase(page, 3);
  await putRecords(page, database);
  await page.evaluate(
    (values) =>
      Object.entries(values).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    local,
  );
  const [request] = await Promise.all([page.waitForRequest("**/v1/runs?*"), open(page, "#/class")]);
  const [{ profile, replay, assignment }] = database.runs;
  expect([request.postDataJSON(), request.url().split("=")[1]]).toEqual([replay, assignment]);
  await expect(page.getByRole("link", { name: "Friday check" })).toBeVisible();
  await go(page, "#/settings", "Settings");
  const backup = JSON.parse(await downloaded(page, "Download backup"));
  expect([backup.profiles, backup.runs]).toEqual([database.profiles, [{ profile, assignment, replay }]]);
});

test("a database of version 4 opens with its task and hand-in", async ({ page }) => {
  await makeDatabase(page, 4);
  await putRecords(page, JSON.parse(await frozen("browser-4.json")));
  await open(page, "#/collect");
  await expect(page.getByRole("link", { name: /^Zoë Example best \d+/ })).toBeVisible();
});

test("a backup repairs a damaged run, its guest joins the guest who is here, and two players can be joined @slow", async ({
  page,
}) => {
  const [simon] = JSON.parse(await frozen("browser-1.json")).database.runs;
  await open(page, SUMS);
  await playSums(page, 1);
  await expectHistory(page, [10]);
  await putRecords(page, { runs: [{ ...simon, replay: { ...simon.replay, moves: [] } }] });
  await restore(page, await frozen("backup-1.json"));
  await expect(page.getByRole("status")).toHaveText(
    "Restored 3 games. To see those of Zoë, change player at the top.",
  );
  await expectHistory(page, [10, 8]);
  await go(page, `#/replay?run=${simon.id}`, "Simon replay");

  await go(page, "#/players", "Who");
  await name(page, "Take a name", "zoë");
  await button(page, "Join their games").click();
  await expect(page.getByRole("listitem")).toHaveText([/^Zoë/]);
  await expectHistory(page, [10, 160, 8, 20]);
});

test("after ten runs it has asked for lasting storage and suggests a backup, once @slow", async ({
  page,
}) => {
  await open(page, SUMS);
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.asked = true)));
  for (let runs = 0; runs < 10; runs++) await playSums(page, 0);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await go(page, "#/", "Nibble Arcade");
  await button(page, "Not now").click();
  await page.reload();
  await expect(page.getByRole("link", { name: "Continue" })).toBeVisible();
  await expect(button(page, "Not now")).toHaveCount(0);
});
