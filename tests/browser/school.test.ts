// Teachers who slip, share, and change things while pupils play.
import { readAssignedGame } from "../../src/api/assigned-game.ts";
import { writeListCode } from "../../src/files/lists/list-code.ts";
import { gameNamed } from "../../src/games/list.ts";
import { botReplay } from "../support/bots.ts";
import { firstTeacher, makeClass, PASSWORD } from "../support/classroom.ts";
import { hastyPaper, PAPER } from "../support/papers.ts";
import { cardLink, heading, link, test as base } from "./class-fixtures.ts";
import { answerFirstBox, button, keys } from "./drivers.ts";
import { downloaded, expect, go } from "./fixtures.ts";

const test = base.extend({
  teacher: async ({ server }, use) => use(await firstTeacher(server)),
  group: async ({ server, teacher }, use) =>
    use(await makeClass(server, teacher, ["Ada Quill", "Ben Marrow"])),
});

const QUIZ = {
  title: "Quiz",
  questions: [2, 3, 4, 5, 6].map((by) => ({ text: `7 × ${by}`, answer: String(7 * by) })),
};

async function signIn(page, name = "Teacher", password = PASSWORD) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Password").fill(password);
  await keys(page, "Enter");
}

async function openClass(page, server, { id }) {
  await page.goto(`${server.url}#/teacher?class=${id}`);
  await signIn(page);
  await expect(button(page, "Set work")).toBeVisible();
}

test("a pupil hears Done only from the server, and is told when the work has changed @slow", async ({
  page,
  server,
  teacher,
  group,
}) => {
  const { id } = (
    await teacher(`POST ${group.path}/assignments`, {
      title: "Sums",
      game: "mathmagician",
      options: "",
      goal: 10,
    })
  ).json;
  const setGoal = (goal) => teacher(`PUT ${group.path}/assignments/${id}`, { title: "Sums", goal });
  async function play(meanwhile) {
    await link(page, "Sums").click();
    await button(page, "Start Game").click();
    await answerFirstBox(page);
    await meanwhile();
    await button(page, "End Game").click();
  }
  await page.goto(cardLink(server, group.code, group.pupils[0]));
  await play(() => setGoal(50));
  await expect(page.getByText("Your teacher has changed this work")).toBeVisible();
  await link(page, "My class").click();
  await expect(heading(page, "To do")).toBeVisible();
  await play(() => setGoal(10));
  await expect(page.getByText("Done!", { exact: true })).toBeVisible();
});

test("work that this device cannot play tells it to update @slow", async ({
  page,
  server,
  teacher,
  group,
}) => {
  for (const title of ["New mode", "New option", "New game"])
    await teacher(`POST ${group.path}/assignments`, { title, game: "simon", options: "" });
  const later = [{ game: "chess" }, { options: "lamps=9" }, { mode: "later", options: "mode=later" }];
  await page.route("**/v1/pupil", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...json, assignments: json.assignments.map((one, at) => ({ ...one, ...later[at] })) },
    });
  });
  await page.goto(cardLink(server, group.code, group.pupils[0]));
  for (const title of ["New mode", "New option", "New game"]) {
    await link(page, title).click();
    await expect(heading(page, "Update the arcade to play this")).toBeVisible();
    await link(page, "My class").click();
  }
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("Set work refuses what cannot be reached, outlasts the session, and points out a repeat @slow", async ({
  page,
  server,
  teacher,
  group,
}) => {
  await teacher("PUT /teacher/lists/quiz", { list: QUIZ });
  await openClass(page, server, group);
  async function setQuiz(goal) {
    await button(page, "Set work").click();
    await page.getByRole("radio", { name: "Times tables and lists" }).check();
    await page.getByRole("radio", { name: "Quiz" }).check();
    await page.getByLabel("Score to reach").fill(goal);
    await button(page, "Set it").click();
  }
  await setQuiz("80");
  await expect(page.getByRole("alert")).toContainText("the highest score to reach is 50");
  await page.getByLabel("Score to reach").fill("80%");
  await page.getByLabel("Title").fill("Sevens");

  await page.reload();
  await expect(page.getByRole("radio", { name: "Quiz" })).toBeChecked();
  await page.context().clearCookies();
  await signIn(page);
  await expect(page.getByLabel("Title")).toHaveValue("Sevens");
  await button(page, "Set it").click();
  await expect(page.getByText("0 of 2 done")).toBeVisible();

  await setQuiz("");
  await expect(page.getByRole("dialog")).toContainText("have the same work to do already");
  expect((await teacher(`GET ${group.path}`)).json.assignments).toMatchObject([
    { title: "Sevens", goal: 40 },
  ]);
});

test("a list is set for the class from its own page, changed, and removed without losing the focus @slow", async ({
  page,
  server,
  teacher,
  group,
}) => {
  await teacher("PUT /teacher/lists/quiz", { list: QUIZ });
  await openClass(page, server, group);
  await link(page, "My classes").click();
  await link(page, "Lists").click();
  await page.getByRole("listitem").getByRole("link", { name: "Set work" }).click();
  await button(page, "Set it").click();
  await button(page, "Change").click();
  await page.getByLabel("Score to reach").fill("20");
  await button(page, "Save").click();
  await expect(page.getByText("Reach 20")).toHaveCount(1);
  expect((await teacher(`GET ${group.path}`)).json.assignments).toMatchObject([
    { title: "Quiz", mode: "list", goal: 20 },
  ]);

  await button(page, "Remove").click();
  await button(page, "Remove it").click();
  await expect(heading(page, "Today’s work")).toBeFocused();
});

test("Change keeps what another tab saved, and Today tells how each mark was made @slow", async ({
  page,
  server,
  teacher,
  group,
}) => {
  const [ada, ben] = group.pupils;
  const terms = { title: "Check", goal: 25, pupils: [ada.id], extraTime: { [ada.id]: 1.5 } };
  const { id } = (
    await teacher(`POST ${group.path}/assignments`, { ...terms, game: "mathmagician", options: "mode=check" })
  ).json;
  const { settings } = (await readAssignedGame("mathmagician", "mode=check&slow=1.5")).value;
  for (const seed of [1, 2, 3])
    await ada.call(
      `POST /runs?assignment=${id}`,
      botReplay(gameNamed("mathmagician"), seed, 2500, "check", settings),
    );
  await teacher(`PATCH ${group.path}/pupils/${ada.id}`, { extraTime: 3 });
  await openClass(page, server, group);
  await expect(link(page, /Ada Quill best \d+ \d+ wrong · 1.5× time · 3 tries/)).toBeVisible();
  await expect(link(page, /Ada Quill 3 tries at .?Check/)).toBeVisible();

  await button(page, "Change").click();
  await page.getByRole("checkbox", { name: "Ada" }).uncheck();
  await expect(page.getByText("Their mark will be hidden")).toBeVisible();
  await page.getByRole("checkbox", { name: "Ada" }).check();
  await expect(page.getByText("Their mark will be hidden")).toBeHidden();
  await button(page, "Cancel").click();

  await button(page, "Change").click();
  const other = {
    ...terms,
    due: Date.parse("2099-01-15T12:00Z"),
    pupils: [ada.id, ben.id],
    extraTime: { [ben.id]: 2 },
  };
  await teacher(`PUT ${group.path}/assignments/${id}`, other);
  await page.getByLabel("Title").fill("Friday");
  await page.getByLabel("Due").fill("2099-02-01");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("changed somewhere else");
  await page.getByLabel("Due").fill("");
  const address = `**/assignments/${id}`;
  await page.route(address, (route) => route.fulfill({ status: 401, json: { error: "Sign in first." } }));
  await button(page, "Save").click();
  await expect(page.getByText("so this was not saved")).toBeVisible();
  await page.unroute(address);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await teacher(`GET ${group.path}/assignments/${id}`)).json.details).toEqual({
    ...other,
    title: "Friday",
  });

  const homework = (await teacher(`POST ${group.path}/homework`, { minutes: 5, days: 2 })).json.id;
  await page.getByRole("link", { name: "Homework", exact: true }).click();
  await button(page, "Change").click();
  await teacher(`PUT ${group.path}/homework/${homework}`, { minutes: 15, days: 2 });
  await page.getByLabel("Days a week").selectOption("3");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await teacher(`GET ${group.path}/homework`)).json.homework).toMatchObject([
    { minutes: 15, days: 3 },
  ]);
});

test("a roster pasted twice doubles nobody, and cards that were left can be made again @slow", async ({
  page,
  server,
  group,
}) => {
  await openClass(page, server, group);
  await link(page, "Pupils").click();
  await button(page, "Add pupils").click();
  await page.getByLabel("Names").fill("ada quill\nCy Idle");
  await expect(page.getByText("In the class already")).toContainText(/Ada Quill/i);
  await button(page, "Add 1 pupil").click();
  await expect(heading(page, "Cy Idle")).toBeVisible();

  const warnings = [];
  page.on("dialog", (dialog) => (warnings.push(dialog.type()), dialog.accept()));
  await page.reload();
  expect(warnings).toEqual(["beforeunload"]);
  await button(page, "Make their cards again").click();
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(1);
  await button(page, "Done").click();
  await expect(button(page, "Set work")).toBeVisible();
  await expect(button(page, "Make their cards again")).toBeHidden();
});

test("a colleague is invited, given a class, and given a new password @slow", async ({
  page,
  server,
  group,
  device,
}) => {
  const colleague = await device();
  async function followLink() {
    await colleague.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await button(page, "Close").click();
  }
  await openClass(page, server, group);
  await link(page, "My classes").click();
  await button(page, "Invite a colleague").click();
  await followLink();
  await signIn(colleague, "Mr Example");
  await expect(heading(colleague, "Hello, Mr Example")).toBeVisible();

  await link(page, "Owls").click();
  await page.getByRole("link", { name: "Pupils", exact: true }).click();
  await button(page, "Share").click();
  await page.getByLabel("What to do").selectOption("owner");
  await button(page, "Save").click();
  await expect(page.getByText("Mr Example owns this class, and shares it with Teacher.")).toBeVisible();

  await link(page, "My classes").click();
  await button(page, "Reset a password").click();
  await button(page, "Make a link").click();
  await followLink();
  await colleague.getByLabel("Password").fill("a newer password");
  await keys(colleague, "Enter");
  await link(colleague, "Owls").click();
  await colleague.getByRole("link", { name: "Pupils", exact: true }).click();
  await expect(button(colleague, "Erase class")).toBeVisible();
});

test("a teacher's lists follow them, update their work, and leave a borrowed device @slow", async ({
  page,
  server,
  teacher,
  group,
  device,
}) => {
  await teacher("PUT /teacher/lists/quiz", { list: QUIZ });
  const options = `mode=list&list=${await writeListCode(QUIZ)}`;
  await teacher(`POST ${group.path}/assignments`, {
    title: "Sevens",
    game: "mathmagician",
    options,
    list: "quiz",
  });
  const onServer = async () => (await teacher("GET /teacher/lists/quiz")).json.questions?.length;
  const borrowed = await device();
  for (const one of [page, borrowed]) await openClass(one, server, group);

  await page.goto(`${server.url}#/lists`);
  await page.reload();
  await link(page, "Edit").click();
  await page.getByRole("textbox", { name: "Questions" }).fill("7 x 8\n7 x 9");
  await button(page, "Save").click();
  await expect.poll(onServer).toBe(2);

  await button(borrowed, "Update the work").click();
  await borrowed.getByRole("dialog").getByRole("button", { name: "Update" }).click();
  await expect(button(borrowed, "Update the work")).toBeHidden();
  await go(borrowed, "#/lists", "Lists");
  await expect(borrowed.getByText("2 questions")).toBeVisible();
  await go(borrowed, "#/teacher", "My classes");
  await Promise.all([borrowed.waitForEvent("load"), button(borrowed, "Sign out").click()]);
  await go(borrowed, "#/lists", "Lists");
  await expect(heading(borrowed, "Times tables")).toBeVisible();
  await expect(heading(borrowed, "Quiz")).toBeHidden();
  expect(await onServer()).toBe(2);

  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect.poll(onServer).toBeUndefined();
});

test("a game of a list that has been updated keeps its own score to reach @slow", async ({
  page,
  server,
  teacher,
  group,
}) => {
  const { stamp } = (await teacher("PUT /teacher/lists/quiz", { list: QUIZ })).json;
  const options = `mode=list&list=${await writeListCode(QUIZ)}`;
  const work = { title: "Sevens", game: "mathmagician", options, list: "quiz", goal: 50 };
  const { id } = (await teacher(`POST ${group.path}/assignments`, work)).json;
  await page.goto(cardLink(server, group.code, group.pupils[0]));
  await link(page, "Sevens").click();
  await button(page, "Start Game").click();

  const list = { ...QUIZ, questions: [...QUIZ.questions, { text: "7 × 7", answer: "49" }] };
  await teacher("PUT /teacher/lists/quiz", { list, replaces: stamp });
  await teacher(`POST ${group.path}/assignments/${id}/update-list`);
  await answerFirstBox(page);
  await button(page, "End Game").click();
  await expect(page.getByText("Your teacher has changed this work")).toBeVisible();
  await expect(page.getByRole("definition").filter({ hasText: /^–$/ })).toBeVisible();
  await button(page, "Play Again").click();
  await expect(page.getByText("Reach 50")).toBeVisible();
});

test("Change game keeps a list that this device does not have @slow", async ({
  page,
  server,
  teacher,
  group,
}) => {
  const round = { game: "mathmagician", options: `mode=list&list=${await writeListCode(QUIZ)}`, seconds: 60 };
  const { id } = (await teacher("POST /live", { ...round, class: group.id })).json;
  await openClass(page, server, group);
  await link(page, "Back to the live game").click();
  await button(page, "Change game").click();
  await expect(page.getByRole("combobox", { name: "List" })).toHaveText("Quiz");
  await page.getByRole("radio", { name: "5 minutes" }).check();
  await button(page, "Choose it").click();
  await expect(page.getByRole("timer")).toHaveText("5:00");
  expect((await teacher(`GET /live/${id}/round`)).json).toMatchObject({ ...round, seconds: 300 });
});

test("a paper goes by no game's name, and its blanks are not called wrong @slow", async ({
  page,
  server,
  teacher,
  group,
}) => {
  const work = { title: "Friday", game: "flippy-bit", options: PAPER };
  const { id } = (await teacher(`POST ${group.path}/assignments`, work)).json;
  const { settings } = (await readAssignedGame(work.game, PAPER)).value;
  const paper = hastyPaper({ id: "blank", settings, seed: 5 }, { isHandedIn: true });
  await group.pupils[0].call(`POST /runs?assignment=${id}`, paper);
  await openClass(page, server, group);
  await expect(page.getByText("5 wrong or blank")).toBeVisible();
  await expect(page.getByText(/^Test paper, /)).toBeVisible();
});

test("the markbook tells apart work with the same title @slow", async ({ page, server, teacher, group }) => {
  for (const title of ["Sums", "Sums (2)", "Sums"])
    await teacher(`POST ${group.path}/assignments`, { title, game: "mathmagician", options: "" });
  await openClass(page, server, group);
  await link(page, "Progress").click();
  expect(await downloaded(page, "Markbook")).toContain(
    "Sums,Sums: best,Sums (2),Sums (2): best,Sums (3),Sums (3): best",
  );
});

test("a list that is changed after its teacher signed out does not replace theirs @slow", async ({
  page,
  server,
  teacher,
  group,
}) => {
  async function rewrite(text) {
    await page.getByRole("textbox", { name: "Questions" }).fill(text);
    await button(page, "Save").click();
    await expect(link(page, "Edit")).toBeVisible();
  }
  async function onServer() {
    const { lists } = (await teacher("GET /teacher/lists")).json;
    const replies = await Promise.all(lists.map(({ id }) => teacher(`GET /teacher/lists/${id}`)));
    return replies.map(({ json }) => `${json.title}: ${json.questions.length}`).sort();
  }
  await openClass(page, server, group);
  await go(page, "#/lists", "Lists");
  await link(page, "New list").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Quiz");
  await rewrite("7 x 8\n7 x 9");
  await expect.poll(onServer).toEqual(["Quiz: 2"]);
  await go(page, "#/teacher", "My classes");
  await Promise.all([page.waitForEvent("load"), button(page, "Sign out").click()]);

  await go(page, "#/lists", "Lists");
  await link(page, "Edit").click();
  await rewrite("1 + 1");
  await openClass(page, server, group);
  await expect.poll(onServer).toEqual(["Quiz (copy): 1", "Quiz: 2"]);
});
