import { writeFileSync } from "node:fs";
import { PADS } from "../../src/games/simon/rules/types.ts";
import { run, serving } from "../support/command.ts";
import { botGame, handedIn, taskAt } from "../support/hand-ins.ts";
import { button, keys, keysFor, open, phase, PHONE, reach, visit, wait } from "./drivers.ts";
import { downloaded, expect, fileOf, frozen, go, playSums, test } from "./fixtures.ts";
import { builtFile, plainHost } from "./other-site.ts";

const nameBox = (page) => page.getByRole("textbox", { name: "Your name" });
const chips = (page, state) =>
  page.locator("dl > div", { has: page.getByText(new RegExp(`^${state} \\(`)) }).getByRole("link");

async function handIn(page, name) {
  if (name) await nameBox(page).fill(name);
  await button(page, "Hand in").click();
  return page.getByTestId("hand-in").inputValue();
}

async function collect(page, text) {
  await page.getByRole("textbox", { name: /^Paste pupils/ }).fill(text);
  await button(page, "Collect").dblclick();
}

test("a task goes through three pupils' browsers and a form's CSV to the right markbook @slow", async ({
  browser,
}, { outputDir }) => {
  const host = await plainHost((path) => builtFile(path.replace("arcade/", "")));
  const requests = [];
  async function device(options) {
    const context = await browser.newContext({ baseURL: `${host.url}arcade/`, ...options });
    context.on("request", (request) => requests.push(request.url()));
    return context.newPage();
  }

  const teacher = await device();
  await visit(teacher, "#/collect");
  await teacher.getByRole("main").getByRole("link", { name: "Set work" }).click();
  await teacher.getByRole("radio", { name: "Flippy Bit" }).check();
  await expect(teacher.getByRole("radio", { name: /^(Learn|Decimal)$/ })).toHaveAccessibleName("Decimal");
  await teacher.getByRole("radio", { name: "MathMagician" }).check();
  await teacher.getByRole("radio", { name: "Classic" }).check();
  await teacher.getByLabel("Title").fill("=Friday <sums>");
  await teacher.getByLabel("Score to reach").fill("30");
  await button(teacher, "Make the link").click();
  const first = await teacher.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await teacher.goBack();
  await expect(teacher.getByLabel("Title")).toHaveValue("=Friday <sums>");
  await button(teacher, "Make the link").click();
  const [link, extra] = await Promise.all(
    ["Link", "Link with extra time"].map((name) =>
      teacher.getByRole("textbox", { name, exact: true }).inputValue(),
    ),
  );
  expect(link).toBe(first);
  expect(
    new URL(
      await teacher.getByRole("link", { name: "Google Classroom" }).getAttribute("href"),
    ).searchParams.get("url"),
  ).toBe(link);

  const handed = [];
  for (const [name, address, answers, options] of [
    ["Zoë Example", link, 3],
    ["sam", extra, 1, PHONE],
    ["Robin Trial", `${link}&slow=5`, 3],
  ]) {
    const pupil = await device(options);
    await open(pupil, new URL(address).hash);
    await playSums(pupil, answers);
    handed.push(await handIn(pupil, name));
    await pupil.close();
  }
  const answers = [...handed, handed[0].slice(0, -40), "I forgot"];
  const csv = ["Timestamp,Link", ...answers.map((answer) => `2027-01-11,"${answer}"`)].join("\r\n");

  await teacher.getByRole("link", { name: "Collect those here" }).click();
  await teacher.getByLabel("Open files").setInputFiles(fileOf(csv, "form.csv"));
  await expect(teacher.getByRole("status")).toHaveText("New hand-ins: 3.");
  await expect(teacher.getByRole("alert")).toHaveText([
    /row 4: “Robin Trial” played with more time/,
    /row 5: This link is cut off/,
    /row 6: There is no hand-in/,
  ]);
  await button(teacher, "Class list").click();
  await teacher
    .getByRole("textbox", { name: /^Paste the names/ })
    .fill("Zoë Example\nSam Sample\nRobin Trial\nAlex Absent");
  await button(teacher, "Save").click();
  await chips(teacher, "Not there yet").click();
  await button(teacher, "Join to another name").click();
  await teacher.getByLabel("The same pupil as").selectOption("Sam Sample");
  await teacher.getByRole("button", { name: "Join", exact: true }).click();
  await expect(chips(teacher, "Not there yet")).toHaveText(["Sam Sample best 10 1.5× time"]);
  await expect(chips(teacher, "Not handed in")).toHaveText([/Alex Absent/, /Robin Trial/]);
  const markbook = await downloaded(teacher, "Markbook");
  expect(markbook.trim().split("\r\n")).toEqual([
    `pupil,number,"'=Friday <sums>","'=Friday <sums>: best","'=Friday <sums>: wrong","'=Friday <sums>: extra time"`,
    "Alex Absent,1,Not handed in,,,",
    "Robin Trial,2,Not handed in,,,",
    "Sam Sample,3,Not there yet,10,0,1.5× time",
    "Zoë Example,4,Done,30,0,",
  ]);
  await chips(teacher, "Done").click();
  await teacher.getByRole("link", { name: /^Watch/ }).click();
  await expect(teacher.getByText(/Replay · Score 30.*Zoë Example/)).toBeVisible();

  await go(teacher, "#/scores", "Scores");
  await expect(teacher.getByText("Every game that you play is kept here")).toBeVisible();
  await go(teacher, "#/settings", "Settings");
  const backup = await downloaded(teacher, "Download backup");
  const laptop = await device();
  await visit(laptop, "#/settings");
  await laptop.getByLabel("Restore backup").setInputFiles(fileOf(backup));
  await expect(laptop.getByRole("status")).toContainText("Added 3 hand-ins.");
  await go(laptop, "#/collect", "Results");
  expect(await downloaded(laptop, "Markbook")).toBe(markbook);
  await laptop.getByRole("link", { name: "Open this work" }).click();
  await button(laptop, "Erase").click();
  await button(laptop, "Erase it").click();
  await expect(laptop).toHaveURL(/#\/collect$/);
  await go(laptop, "#/settings", "Settings");
  expect(await downloaded(laptop, "Download backup")).not.toMatch(/handIns|Sample/);
  expect(requests.filter((url) => !url.startsWith(host.url) && !/^(blob|data):/.test(url))).toEqual([]);
  await host.close();

  const file = `${outputDir}.csv`;
  writeFileSync(file, csv);
  const { results, problems } = JSON.parse(
    run(process.execPath, ["bin/nibble.js", "marks", file, "--task", extra, "--json"]).stdout,
  );
  expect(results).toEqual([
    { name: "Zoë Example", task: "=Friday <sums>", score: 30 },
    { name: "sam", task: "=Friday <sums>", score: 10 },
  ]);
  expect(problems.map(({ row }) => row)).toEqual([4, 5, 6]);
});

test("a name is typed once and plays no key, and a hand-in is found again after a reload", async ({
  page,
}) => {
  await open(page, "#/mathmagician?task=Sums");
  await playSums(page, 1);
  await wait(page, 1000);
  await button(page, "Hand in").click();
  await expect(page.getByRole("alert")).toHaveText("Type your name first.");
  await nameBox(page).pressSequentially("Ruby 7");
  await keys(page, "Enter");
  const link = await page.getByTestId("hand-in").inputValue();
  expect(await phase(page)).toBe("ended");
  await page.reload();
  await expect(page.getByRole("link", { name: "Hand in an earlier game, score 10" })).toBeVisible();
  await go(page, "#/scores", "Scores");
  await page.getByRole("link", { name: "Hand in" }).click();
  await expect(nameBox(page)).toHaveValue("Ruby 7");
  expect(await handIn(page)).toBe(link);
  await go(page, new URL(link).hash, "Results");
  await expect(page.getByRole("status")).toHaveText("Collected: Ruby 7, score 10.");
});

test("Simon's Classic is handed in from beside the toy, and the next pupil hands in their own game @slow", async ({
  page,
}) => {
  async function score(points) {
    await button(page, "Start").click();
    for (let length = 1; length <= points; length++) {
      await reach(page, "listening");

      await keys(page, ...series.slice(0, length));
      await wait(page, 500);
    }
  }
  const series = botGame(await taskAt("#/simon?task=Memory"), 1)
    .moves.slice(1, 3)
    .map(([, { pad }]) => String(PADS.indexOf(pad) + 1));
  await open(page, "#/simon?task=Memory&seed=1");
  await button(page, "Hand in").click();
  await expect(page.getByRole("alert")).toHaveText("Play first, then hand in your score.");
  await page.getByRole("switch", { name: "Power" }).click();
  await score(2);
  await handIn(page, "Quinn");
  await button(page, "Close").click();

  await score(1);
  await go(page, new URL(await handIn(page, "Ruby")).hash, "Results");
  await expect(page.getByRole("status")).toHaveText("Collected: Ruby, score 1.");
});

test("a task that is pasted later checks what was collected before it @slow", async ({ page }) => {
  const CHECK = "#/mathmagician?mode=check&task=Friday";
  const links = await Promise.all([
    handedIn(CHECK, "Ada", 1),
    handedIn(CHECK, "Ben", 2),
    handedIn(`${CHECK}&slow=2`, "Cy", 3),
  ]);
  await visit(page, "#/collect");
  await collect(page, links.map(({ link }) => link).join("\n"));
  await expect(page.getByText("“Cy” had more time than the rest.")).toBeVisible();
  await button(page, "Collect").click();
  await expect(page.getByRole("textbox", { name: /^Paste pupils/ })).toBeFocused();
  await expect(page.getByRole("status")).toHaveText(`New hand-ins: ${links.length}.`);
  for (const [address, done] of [
    [CHECK, 2],
    [`${CHECK}&slow=2`, 3],
  ]) {
    await button(page, "Add work by its link").click();
    await page.getByLabel("The work’s link").fill(address);
    await button(page, "Use this link").click();
    await expect(page.getByText("does not have the work’s link")).toBeHidden();
    await expect(chips(page, "Done")).toHaveCount(done);
  }
});

test("a guardian is set with no score to reach, and its usual title is in the pupil's language @slow", async ({
  page,
}) => {
  await visit(page, "#/task");
  await page.getByLabel("Score to reach").fill("20");
  await page.getByRole("radio", { name: "Guardian" }).check();
  await page.getByRole("radio", { name: "Sums within 10" }).check();
  await expect(page.getByLabel("Score to reach")).toBeHidden();
  await button(page, "Make the link").click();
  const link = await page.getByRole("textbox", { name: "Link with extra time" }).inputValue();
  expect(link).toMatch(/task=Sums\+within\+10&mark=\w+$/);
  await page.goto(`${link}&lang=ar`);
  await expect(page.getByText("اهزم الحارس")).toHaveText(/^[^a-z]+$/);
});

test("the frozen backup with tasks opens whole", async ({ page }) => {
  await visit(page, "#/settings");
  await page.getByLabel("Restore backup").setInputFiles(fileOf(await frozen("backup-1-tasks.json")));
  await expect(page.getByRole("status")).toContainText("Added 2 hand-ins.");
  await go(page, "#/collect", "Results");
  await expect(chips(page, "Done")).toHaveText([/Sam Sample/, /Zoë Example/]);
  await expect(chips(page, "Not handed in")).toHaveText([/Alex Absent/]);
});

test("an embedded game waits for a click, posts only to the site that was named, and frames no teacher's page @slow", async ({
  page,
}) => {
  let snippet = "";
  const listener = "<script>told = []; onmessage = ({ data }) => told.push(data)</script>";
  const [site, stranger] = await Promise.all(
    [0, 1].map(() => plainHost(() => `<!doctype html><input autofocus>${listener}${snippet}`)),
  );
  const arcade = await serving("bin/nibble.js", ["serve", "--port", "0", "--frame-origins", site.url]);
  try {
    await page.goto(`${arcade.url}#/task?link=${encodeURIComponent("#/mathmagician?task=Sums")}`);
    await button(page, "Embed").click();
    await page.getByLabel("Site to send results to").fill(site.url);
    snippet = await page.getByRole("textbox", { name: "Code" }).inputValue();
    const named = snippet;

    async function play() {
      await page.goto(site.url);
      const frame = page.frameLocator("iframe");
      await expect(frame.getByRole("heading", { level: 1 })).toContainText("MathMagician");
      await expect(page.locator("input")).toBeFocused();
      await expect(frame.getByRole("link", { name: "Home" })).toBeHidden();
      await frame.getByRole("button", { name: /^Start/ }).click();
      await keys(
        page,
        ...keysFor(await frame.locator("[data-equation]").first().getAttribute("data-equation")),
      );
      await frame.getByRole("button", { name: "End Game" }).click();
      await expect(frame.getByRole("button", { name: "Hand in" })).toBeVisible();
    }
    await play();
    await expect
      .poll(() => page.evaluate(() => window.told))
      .toMatchObject([{ type: "nibble-result", task: "Sums", score: 10 }]);
    snippet = named.replace(encodeURIComponent(site.url.slice(0, -1)), stranger.url);
    await play();
    expect(await page.evaluate(() => window.told)).toEqual([]);

    snippet = `<iframe src="${arcade.url}#/flippy-bit?embed="></iframe>`;
    await page.goto(site.url);
    await expect(page.frameLocator("iframe").getByRole("button", { name: "Resume" })).toBeAttached();
    snippet = `<iframe src="${arcade.url}#/collect"></iframe>`;
    await page.goto(site.url);
    await expect(page.frameLocator("iframe").getByText("needs its own tab")).toBeAttached();
    const { headers } = await fetch(arcade.url);
    expect(headers.get("Content-Security-Policy")).toMatch(
      new RegExp(`frame-ancestors ${site.url.slice(0, -1)}$`),
    );
  } finally {
    arcade.stop();
    await Promise.all([site.close(), stranger.close()]);
  }
});

test("Tab leads from a task's end screen to the name box, and on to Play Again @slow", async ({ page }) => {
  await open(page, "#/mathmagician?mode=sprint&task=Monday");
  await button(page, "Start Game").click();
  await wait(page, 4000);
  await keys(page, "1");
  await button(page, "End Game").click();
  for (const next of [nameBox(page), button(page, "Hand in"), button(page, "Play Again")]) {
    await expect(next).toBeVisible();
    await keys(page, "Tab");
    await expect(next).toBeFocused();
  }
});
