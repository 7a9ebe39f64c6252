// One whole lesson, from the server's first start to the export, with a browser for each person.
import { readFile } from "node:fs/promises";
import { encode } from "uqr";
import { openStore } from "../../src/server/database/open.ts";
import { firstTeacher, makeClass, PASSWORD } from "../support/classroom.ts";
import { SEVENS } from "../support/live-players.ts";
import { hastyPaper, PAPER } from "../support/papers.ts";
import { answerTo } from "../support/evaluate.ts";
import { cardLink, heading, link, test } from "./class-fixtures.ts";
import { answerFirstBox, button, falling, keys, PHONE, wait } from "./drivers.ts";
import { downloaded, expect, fileOf, go } from "./fixtures.ts";

/** All that the arcade holds in this browser, as text. */
const heldBy = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("nibble-arcade"));
    const stores = [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name));
    const all = await Promise.all(
      stores.flatMap((store) => [done(store.getAll()), done(store.getAllKeys())]),
    );
    return JSON.stringify([all, { ...localStorage }, location.href]);
  });

/** The tables check, with every question that has a 7 in it wrong, or none. Gives the score. */
async function takeCheck(page, { missesSevens }) {
  await button(page, "Start Game").click();
  let score = 0;
  for (let question = 0; question < 25; question++) {
    await expect.poll(() => falling(page), { intervals: [10] }).toHaveLength(1);
    const [text] = await falling(page);
    const isMissed = missesSevens && text.includes("7");
    await keys(page, ...(isMissed ? "1" : answerTo(text)), "Enter");
    score += Number(!isMissed);
    await wait(page, 3000);
  }
  await expect(heading(page, "Check done!")).toBeVisible();
  return score;
}

test("a whole lesson @slow", async ({ page, server, device }) => {
  await test.step("first start, a class and its roster", async () => {
    await page.goto(/http\S+invitation\S+/.exec(server.output())[0]);
    await page.getByLabel("Your name").fill("Ms Example");
    await page.getByLabel("Password").fill(PASSWORD);
    await keys(page, "Enter");
    await page.getByLabel("Class name").fill("4A <Owls>");
    await keys(page, "Enter");
    await page
      .getByLabel("Import a roster")
      .setInputFiles(fileOf("Last Name,First Name\nPoints,\nQuill,Zoë\nMarrow,Ben\nIdle,Cy\n", "class.csv"));
    await expect(page.getByRole("list", { name: "Preview" }).getByRole("listitem")).toHaveText([
      "Zoë Quill",
      "Ben Marrow",
      "Cy Idle",
    ]);
  });

  const [reply] = await Promise.all([
    page.waitForResponse("**/pupils"),
    button(page, "Add 3 pupils").click(),
  ]);
  const [zoe] = (await reply.json()).pupils;
  const card = (name) => page.getByRole("listitem").filter({ hasText: name });
  await card("Ben Marrow").waitFor();
  const [code, bensPasscode] = await card("Ben Marrow").getByRole("definition").allTextContents();
  const zoesLink = cardLink(server, code.replace(" ", ""), zoe);

  await test.step("cards, and an assignment with extra time for one", async () => {
    const squares = encode(zoesLink, { ecc: "L", border: 4 }).data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    await expect(card("Zoë Quill").getByRole("img").locator("path")).toHaveAttribute("d", squares.join(""));
    await button(page, "Done").click();
    await button(page, "Set work").click();
    await page.getByRole("radio", { name: "Tables check" }).check();
    await page.getByText("Extra time").click();
    await page.getByLabel("Ben Marrow").selectOption("1.5");
    await page.getByLabel("Title").fill("Friday check");
    await button(page, "Set it").click();
    await expect(page.getByText("0 of 3 done")).toBeVisible();
  });

  const [phone, shared] = [await device(PHONE), await device()];
  for (const pupil of [phone, shared]) await pupil.clock.install();

  await test.step("one pupil scans her card and plays", async () => {
    await phone.goto(zoesLink);
    await link(phone, "Friday check").tap();
    await takeCheck(phone, { missesSevens: false });
    await expect(page.getByText("1 of 3 done")).toBeVisible();
  });

  const bensScore = await test.step("another types his, and loses the network", async () => {
    await shared.goto(server.url);
    await link(shared, "Sign in to my class").click();
    await shared.getByLabel("Class code").fill(code.toLowerCase());
    await keys(shared, "Enter");
    await shared.getByRole("button", { name: "Ben M." }).click();
    // The second half of a double tap, wherever it lands.
    await button(shared, "Cancel").dispatchEvent("click", { detail: 2 });
    await shared.getByLabel("Passcode").fill(bensPasscode);
    await keys(shared, "Enter");
    await link(shared, "Friday check").click();
    await expect(shared.getByText("with 9 seconds for each")).toBeVisible();
    await shared.context().setOffline(true);
    const score = await takeCheck(shared, { missesSevens: true });
    await expect(shared.getByText("Finished! It will be sent later.")).toBeVisible();
    await link(shared, "My class").click();
    await expect(heading(shared, "Finished, and waiting to be sent")).toBeVisible();
    await expect(shared.getByText("1 game is waiting")).toBeVisible();
    await button(shared, "Sign out").click();
    await expect(shared.getByRole("dialog")).toContainText("1 game has not reached your teacher");
    await button(shared, "Stay signed in").click();
    await expect(page.getByText("1 of 3 done")).toBeVisible();
    await shared.context().setOffline(false);
    await expect(shared.getByText("1 game is waiting")).toBeHidden();
    await expect(shared.getByText(`Done! Best ${score}`)).toBeVisible();
    return score;
  });

  await test.step("the dashboard follows, and one tap assigns what was missed", async () => {
    await expect(page.getByText("2 of 3 done")).toBeVisible();
    await expect(page.getByText("Not started (1)").locator("+ dd")).toHaveText("Cy Idle");
    await expect(page.getByText("Missed most:").locator("..")).toHaveText(
      /^Missed most: ((7\s×\s\d+|\d+\s×\s7)(, |$))+$/,
    );
    await button(page, "Set these as work").click();
    await expect(page.getByText("0 of 3 done")).toBeVisible();
    await link(phone, "My class").tap();
    await link(phone, "Practise").tap();
    await button(phone, "Start Game").tap();
    await answerFirstBox(phone);
    await button(phone, "End Game").tap();
    await expect(page.getByText("Started (1)", { exact: true })).toBeVisible();
  });

  await test.step("the export, and a pupil's page and replay", async () => {
    await link(page, "Progress").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Results as CSV").click(),
    ]);
    const rows = (await readFile(await download.path(), "utf8")).trimEnd().split("\r\n");
    expect(rows).toEqual([
      expect.stringMatching(/^\ufeffpupil,/),
      expect.stringMatching(/^Zoë Quill,1,Friday check,.*,Tables check,,25,25,0,100,/),
      expect.stringMatching(/^Zoë Quill,1,"?Practise/),
      expect.stringMatching(new RegExp(`^Ben Marrow,2,Friday check,.*,slow=1.5,${bensScore},`)),
    ]);
    expect(await downloaded(page, "Markbook")).toContain(
      `Ben Marrow,2,Done,${bensScore},Not started,,${25 - bensScore},,1.5× time,1.5× time\r\nCy Idle,3,Not started,,`,
    );
    await link(page, "Pupils").click();
    await link(page, "2 Ben Marrow").click();
    await expect(heading(page, "Ben Marrow has tried 25 facts")).toBeVisible();
    await link(page, "Tables check").click();
    await expect(page.getByText(`Replay · Score ${bensScore}`)).toBeVisible();
  });

  await test.step("the next child finds nothing of the last, and all of her own", async () => {
    expect(await heldBy(shared)).toContain("Ben Marrow");
    await shared.goto(zoesLink);
    await button(shared, "Sign them out").click();
    await expect(heading(shared, "Zoë Quill")).toBeVisible();
    await go(shared, "#/scores", "Scores");
    await expect(shared.locator("[data-run]")).toHaveText([/Practice/, /Tables check.*25$/]);
    expect(await heldBy(shared)).not.toMatch(/Ben|slowed/);
    await go(shared, "#/class", "My class");
    await button(shared, "Sign out").click();
    await expect(shared.getByLabel("Class code")).toBeVisible();
    expect(await heldBy(shared)).not.toMatch(new RegExp(`Zoë|Owls|nibble-replay|${zoe.id}`));
    await expect.poll(() => shared.context().cookies()).toEqual([]);
  });
});

test("work that was set before its mode was retuned is played as it was set, and counts @slow", async ({
  page,
  server,
}) => {
  const teacher = await firstTeacher(server);
  const {
    code,
    path,
    pupils: [ada],
  } = await makeClass(server, teacher, ["Ada Quill"]);
  await teacher(`POST ${path}/assignments`, {
    title: "Old check",
    game: "mathmagician",
    options: "mode=check",
    extraTime: { [ada.id]: 1.5 },
  });
  // As if the release that set it had given eight seconds for a question, where today's gives six.
  const { db } = await openStore({ kind: "sqlite", file: server.file });
  const { task } = await db.selectFrom("assignments").select("task").executeTakeFirst();
  await db
    .updateTable("assignments")
    .set({ task: task.replace("[6000]", "[8000]") })
    .execute();
  await db.destroy();

  await page.clock.install();
  await page.goto(cardLink(server, code, ada));
  await link(page, "Old check").click();
  await expect(page.getByText("with 12 seconds for each")).toBeVisible();
  await takeCheck(page, { missesSevens: false });
  await link(page, "My class").click();
  await expect(page.getByText("Done! Best 25")).toBeVisible();
  await expect.poll(async () => (await teacher(`GET ${path}/results.csv`)).text).toContain("Old check");
});

test("a lost reply doubles nothing, a replaced card loses nothing, and an offline sign-out still ends the session @slow", async ({
  page,
  server,
}) => {
  const teacher = await firstTeacher(server);
  const group = await makeClass(server, teacher, ["Ada Quill"]);
  const [ada] = group.pupils;
  const runs = async () => (await teacher(`GET ${group.path}/pupils/${ada.id}`)).json.runs.length;
  async function play() {
    await go(page, "#/mathmagician", "MathMagician");
    await keys(page, "Enter");
    await answerFirstBox(page);
    await button(page, "End Game").click();
    await go(page, "#/class", "My class");
  }
  await page.goto(cardLink(server, group.code, ada));
  await expect(heading(page, "Ada Quill")).toBeVisible();

  await page.route("**/v1/runs", (route) =>
    route.fetch().then(
      () => route.abort(),
      () => undefined,
    ),
  );
  await play();
  await expect(page.getByText("1 game is waiting")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  await expect(heading(page, "Ada Quill")).toBeVisible();
  await expect.poll(() => heldBy(page).then((held) => JSON.parse(held)[0].flat().includes(true))).toBe(false);
  expect(await runs()).toBe(1);

  const [card] = (await teacher(`POST ${group.path}/cards`, { pupils: [ada.id] })).json.pupils;
  await play();
  await page.getByLabel("Passcode").fill(card.passcode);
  await keys(page, "Enter");
  await expect.poll(runs).toBe(2);
  await expect(page.getByLabel("Passcode")).toBeHidden();

  await page.context().setOffline(true);
  await button(page, "Sign out").click();
  await expect(page.getByLabel("Class code")).toBeVisible();
  expect(await page.context().cookies()).toHaveLength(1);
  await page.context().setOffline(false);
  await expect.poll(() => page.context().cookies()).toEqual([]);
});

test("signing out reaches a game in another tab, and an erased pupil's device clears itself @slow", async ({
  page,
  context,
  server,
}) => {
  const teacher = await firstTeacher(server);
  const {
    code,
    path,
    pupils: [ada],
  } = await makeClass(server, teacher, ["Ada Quill"]);
  const signIn = async (tab) => {
    await tab.goto(cardLink(server, code, ada));
    await expect(heading(tab, "Ada Quill")).toBeVisible();
  };
  await signIn(page);
  await go(page, "#/mathmagician", "MathMagician");
  await keys(page, "Enter");
  await answerFirstBox(page);
  await keys(page, "Escape");
  const other = await context.newPage();
  await other.goto(`${server.url}#/class`);
  await button(other, "Sign out").click();
  await expect(page.getByLabel("Class code")).toBeVisible();
  await expect.poll(() => heldBy(page)).not.toMatch(new RegExp(`Ada|nibble-replay|${ada.id}`));
  expect((await teacher(`GET ${path}/pupils/${ada.id}`)).json.runs).toMatchObject([{ score: 10 }]);

  await signIn(other);
  await teacher(`DELETE ${path}`);
  await other.reload();
  await expect(other.getByLabel("Class code")).toBeVisible();
  await expect.poll(() => heldBy(other)).not.toMatch(new RegExp(`Ada|nibble-replay|${ada.id}`));
});

async function classWithPaper(server) {
  const teacher = await firstTeacher(server);
  const group = await makeClass(server, teacher, ["Ada Quill"]);
  await teacher(`POST ${group.path}/assignments`, { title: "Bits", game: "flippy-bit", options: PAPER });
  return { teacher, ...group };
}

/** Answers a paper's question, and returns the next. */
async function turnPage(page) {
  await expect(page.locator("[data-phase=playing]")).toBeVisible();
  const first = await falling(page);
  await keys(page, "1", "PageDown");
  await expect.poll(() => falling(page)).not.toEqual(first);
  return falling(page);
}

test("a set paper goes on after signing out, with other extra time, and in a second tab @slow", async ({
  page,
  context,
  server,
}) => {
  const { teacher, code, path, pupils } = await classWithPaper(server);
  const openPaper = async () => {
    await page.goto(cardLink(server, code, pupils[0]));
    await page.locator("a[href*='?play=']").first().click();
  };
  await openPaper();
  const second = await turnPage(page);
  await page.goBack();
  await button(page, "Sign out").click();
  await expect(page.getByLabel("Class code")).toBeVisible();
  expect((await teacher(`PATCH ${path}/pupils/${pupils[0].id}`, { extraTime: 2 })).status).toBeLessThan(300);

  await Promise.all([
    page.waitForResponse("**/pupil/replays?*"),
    page.goto(cardLink(server, code, pupils[0])),
  ]);
  await openPaper();
  await button(page, "Resume").click();
  await expect.poll(() => falling(page)).toEqual(second);

  await keys(page, "1", "Escape");
  const other = await context.newPage();
  await other.goto(page.url());
  for (const name of ["Resume", "All questions"]) await button(other, name).click();
  await other.waitForTimeout(700);
  await button(other, "Finish").click();
  await expect(page.locator("[data-phase=ended]")).toBeVisible();
  const runs = async () => (await teacher(`GET ${path}/pupils/${pupils[0].id}`)).json.runs;
  await expect.poll(runs).toMatchObject([{ wrong: 5 }]);
});

test("a paper that was handed in elsewhere is not offered again, though it was open here for longer @slow", async ({
  page,
  server,
}) => {
  const { code, pupils } = await classWithPaper(server);
  const [{ id, settings }] = (await pupils[0].call("GET /pupil")).json.assignments;
  const send = async (replay) => (await pupils[0].call(`POST /runs?assignment=${id}`, replay)).status;
  const paper = { id: "two-devices", settings, seed: 1, startedAt: new Date().toISOString() };
  expect(await send({ ...hastyPaper(paper, { isHandedIn: false }), duration: 20_000 })).toBe(201);
  await page.goto(cardLink(server, code, pupils[0]));
  await expect.poll(() => heldBy(page), { timeout: 15_000 }).toContain('"finished":false');

  expect(await send(hastyPaper(paper, { isHandedIn: true }))).toBe(201);
  await page.reload();
  await expect.poll(() => heldBy(page), { timeout: 15_000 }).toContain('"finished":true');
  await page.locator("a[href*='?play=']").first().click();
  await expect(button(page, "Previous")).toBeDisabled();
});

test("a paper played for fun does not hide a set paper with the same choices @slow", async ({
  page,
  server,
}) => {
  const { code, pupils } = await classWithPaper(server);
  const setPaper = page.locator("a[href*='?play=']").first();
  await page.goto(cardLink(server, code, pupils[0]));
  await setPaper.click();
  const second = await turnPage(page);

  await page.goto(`${server.url}#/flippy-bit?${PAPER}`);
  await expect(button(page, "Previous")).toBeDisabled();
  await turnPage(page);
  await go(page, "#/class", "My class");
  await setPaper.click();
  await button(page, "Resume").click();
  await expect.poll(() => falling(page)).toEqual(second);
});

test("a paused tab follows a paper that another tab goes on with @slow", async ({
  page,
  context,
  server,
}) => {
  await page.goto(`${server.url}#/flippy-bit?${PAPER}`);
  await turnPage(page);
  await keys(page, "Escape");
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Resume").click();
  const third = await turnPage(other);
  await keys(other, "Escape");
  await expect(async () => {
    await button(page, "Resume").click();
    expect(await falling(page)).toEqual(third);
  }).toPass({ timeout: 10_000 });
});

test("an erased pupil is not sent to another device, or asked for a passcode @slow", async ({
  page,
  server,
}) => {
  const teacher = await firstTeacher(server);
  const { id, code, path, pupils } = await makeClass(server, teacher, ["Ada Quill", "Ben Marrow"]);
  const [ada, ben] = pupils;
  const room = (await teacher("POST /live", { ...SEVENS, class: id })).json;
  await page.goto(cardLink(server, code, ada));
  await expect(heading(page, "Ada Quill")).toBeVisible();
  await page.goto(`${server.url}#/join?code=${room.code}&go`);
  await expect(page.getByText("Ada Q.").first()).toBeVisible();
  await teacher(`DELETE ${path}/pupils/${ada.id}`);
  await expect(page.getByText("You are no longer in this class.")).toBeVisible({ timeout: 15_000 });
  await expect.poll(() => heldBy(page)).not.toContain(ada.id);

  await page.goto(cardLink(server, code, ben));
  await expect(heading(page, "Ben Marrow")).toBeVisible();
  await teacher(`POST ${path}/cards`, { pupils: [ben.id] });
  await page.reload();
  await expect(page.getByLabel("Passcode")).toBeVisible();
  await teacher(`DELETE ${path}/pupils/${ben.id}`);
  await expect(page.getByLabel("Class code")).toBeVisible({ timeout: 15_000 });
});

test("a lost request does not pass an erased pupil off as one who can sign in again @slow", async ({
  page,
  server,
}) => {
  const teacher = await firstTeacher(server);
  const { code, path, pupils } = await makeClass(server, teacher, ["Ada Quill"]);
  await page.goto(cardLink(server, code, pupils[0]));
  await expect(heading(page, "Ada Quill")).toBeVisible();
  const KNOWN = "**/pupil/known/*";
  await page.route(KNOWN, (route) => route.abort());
  await teacher(`DELETE ${path}/pupils/${pupils[0].id}`);
  await page.reload();
  // By the time that it asks again, it has drawn whatever it made of the first.
  for (let lost = 0; lost < 2; lost++)
    await page.waitForEvent("requestfailed", (request) => request.url().includes("/known/"));
  await expect(heading(page, "Ada Quill")).toBeVisible();
  await expect(page.getByLabel("Passcode")).toHaveCount(0);
  await page.unroute(KNOWN);
  await expect(page.getByLabel("Class code")).toBeVisible({ timeout: 15_000 });
  await expect(page.getByText("You are no longer in this class.")).toBeVisible();
  expect(await heldBy(page)).not.toContain(pupils[0].id);

  // The next child at this device is not told so.
  await page.goto(`${server.url}#/`);
  await expect(page.getByLabel("Class code")).toBeHidden();
  await page.goto(`${server.url}#/class`);
  await expect(page.getByLabel("Class code")).toBeVisible();
  await expect(page.getByText("You are no longer in this class.")).toHaveCount(0);
});

test("without a class server the arcade asks for nothing of one, and its class pages say so", async ({
  page,
}) => {
  const asked = [];
  page.on("request", (request) => /api\/|Tile|sending/.test(request.url()) && asked.push(request.url()));
  await page.goto("./");
  await expect(link(page, "Next:")).toBeVisible();
  expect(asked).toEqual([]);
  await go(page, "#/class", "Classes");
  await expect(heading(page, "This arcade has no classes")).toBeVisible();
  await go(page, "#/teacher", "Results");
});
