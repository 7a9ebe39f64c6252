import { caller, makeClass, nibble, PASSWORD } from "../support/classroom.ts";
import { expect, resultsOf, runOf, test } from "./fixtures.ts";

const linkFrom = async (admin, body = {}) => (await admin("POST /teacher/invitations", body)).json.token;
const classesOf = async (teacher) => (await teacher("GET /teacher")).json.classes.map(({ id }) => id);

async function invited(server, admin, name) {
  const call = caller(server);
  await call("POST /teacher/join", { token: await linkFrom(admin), name, password: PASSWORD });
  return Object.assign(call, { id: (await call("GET /teacher")).json.id });
}

test("an invitation makes one colleague, and never takes over an account", async ({
  server,
  teacher,
  group,
}) => {
  const token = await linkFrom(teacher);
  const newcomer = caller(server);
  const use = async (route, name) =>
    (await newcomer(route, { token, name, password: "their own password" })).status;
  expect(await use("POST /teacher/join", " teacher")).toBe(409);
  expect([await use("POST /teacher/password"), await use("POST /teacher/first", "Mr Example")]).toEqual([
    401, 401,
  ]);
  expect([await use("POST /teacher/join", "Mr Example"), await use("POST /teacher/join", "Another")]).toEqual(
    [201, 401],
  );
  expect((await newcomer("GET /teacher")).json).toMatchObject({
    name: "Mr Example",
    isAdmin: false,
    classes: [],
  });
  expect(await classesOf(teacher)).toEqual([group.id]);
});

test("of two who join under one name at once, one gets it", async ({ server, teacher }) => {
  const tokens = [await linkFrom(teacher), await linkFrom(teacher)];
  const replies = await Promise.all(
    tokens.map((token) => caller(server)("POST /teacher/join", { token, name: "Twin", password: token })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
});

test("a reset link sets one password, and signs that teacher out elsewhere", async ({ server, teacher }) => {
  const colleague = await invited(server, teacher, "Mr Example");
  const token = await linkFrom(teacher, { teacher: colleague.id });
  const signIn = async (password) =>
    (await caller(server)("POST /teacher/sign-in", { name: "Mr Example", password })).status;
  const reset = async () =>
    (await caller(server)("POST /teacher/password", { token, password: "a newer password" })).status;
  expect(
    (await caller(server)("POST /teacher/join", { token, name: "Other", password: PASSWORD })).status,
  ).toBe(401);
  expect([await signIn(PASSWORD), await reset(), await reset()]).toEqual([200, 200, 401]);
  expect([await signIn(PASSWORD), await signIn("a newer password")]).toEqual([401, 200]);
  expect((await colleague("GET /teacher")).status).toBe(401);
});

test("the command hands the admin's role over, and the former admin's links stop working", async ({
  server,
  teacher,
  storage,
}) => {
  nibble(["classroom", "add-teacher", "Deputy", ...storage], PASSWORD);
  const { token } = (await teacher("POST /teacher/invitations", {})).json;
  expect(nibble(["classroom", "set-admin", "Head", ...storage])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("The teachers are: Deputy, Teacher."),
  });
  expect(nibble(["classroom", "set-admin", "deputy", ...storage]).status).toBe(0);
  expect((await teacher("GET /teacher")).json).toMatchObject({
    isAdmin: false,
    colleagues: [{ name: "Deputy", isAdmin: true }],
  });
  const deputy = caller(server);
  expect((await deputy("POST /teacher/join", { token, name: "Other", password: PASSWORD })).status).toBe(401);
  await deputy("POST /teacher/sign-in", { name: "Deputy", password: PASSWORD });
  expect((await deputy("POST /teacher/invitations", {})).status).toBe(201);
});

test("a class is shared, handed over and left, and always has one owner", async ({
  server,
  teacher,
  group,
}) => {
  const colleague = await invited(server, teacher, "Mr Example");
  const me = (await teacher("GET /teacher")).json.id;
  const give = async (by, to, role) => (await by(`PUT ${group.path}/teachers/${to}`, { role })).status;
  const remove = async (by, whom) => (await by(`DELETE ${group.path}/teachers/${whom}`)).status;

  expect(await give(teacher, colleague.id, "colleague")).toBe(200);
  expect(
    (await colleague(`POST ${group.path}/assignments`, { title: "Cover", game: "simon", options: "" }))
      .status,
  ).toBe(201);
  expect([await give(colleague, colleague.id, "owner"), await remove(colleague, me)]).toEqual([403, 403]);
  expect([(await colleague(`DELETE ${group.path}`)).status, await remove(teacher, me)]).toEqual([403, 400]);

  expect(await give(teacher, colleague.id, "owner")).toBe(200);
  expect((await teacher(`GET ${group.path}`)).json).toMatchObject({ owner: colleague.id, colleagues: [me] });
  expect(await remove(teacher, me)).toBe(200);
  expect([await classesOf(teacher), await classesOf(colleague)]).toEqual([[], [group.id]]);
});

test("a pupil moves with their runs, extra time and card, and only to a class of the same teacher", async ({
  server,
  teacher,
  group,
}) => {
  const [ada] = group.pupils;
  const next = await makeClass(server, teacher, ["Cy Idle"]);
  const strangers = await makeClass(server, await invited(server, teacher, "Mr Example"), ["Di Vale"]);
  const set = async ({ path }, title) =>
    (await teacher(`POST ${path}/assignments`, { title, game: "simon", options: "" })).json.id;
  await ada.call(`POST /runs?assignment=${await set(group, "Old work")}`, runOf("simon"));
  await set(next, "New work");
  await teacher(`PATCH ${group.path}/pupils/${ada.id}`, { extraTime: 2 });

  const move = async ({ id }) =>
    (await teacher(`POST ${group.path}/pupils/${ada.id}/move`, { class: id })).status;
  expect([await move(strangers), await move(next)]).toEqual([404, 200]);
  expect((await ada.call("GET /pupil")).json.assignments).toMatchObject([
    { title: "New work", options: "slow=2" },
  ]);
  expect((await teacher(`GET ${group.path}`)).json.assignments[0].work).toHaveLength(1);

  await teacher(`DELETE ${group.path}`);
  expect(await resultsOf(teacher, next)).toMatchObject([{ pupil: "Ada Quill", number: "2" }]);
  for (const classCode of [group.code, next.code])
    expect(
      (await caller(server)("POST /pupil/sign-in", { classCode, pupilId: ada.id, passcode: ada.passcode }))
        .status,
    ).toBe(200);
});

test("a moved pupil's exports name their old class's work only to those who teach that class", async ({
  server,
  teacher,
  group,
}) => {
  const [ada] = group.pupils;
  const work = { title: "Old work", game: "simon", options: "", extraTime: { [ada.id]: 2 } };
  const { id } = (await teacher(`POST ${group.path}/assignments`, work)).json;
  await ada.call(`POST /runs?assignment=${id}`, runOf("simon"));
  const next = await makeClass(server, teacher, ["Cy Idle"]);
  await teacher(`POST ${group.path}/pupils/${ada.id}/move`, { class: next.id });
  const colleague = await invited(server, teacher, "Mr Example");
  await teacher(`PUT ${next.path}/teachers/${(await colleague("GET /teacher")).json.id}`, {
    role: "colleague",
  });

  for (const file of ["results.csv", "export", `pupils/${ada.id}/export`]) {
    expect((await teacher(`GET ${next.path}/${file}`)).text, file).toContain("Old work");
    const { text } = await colleague(`GET ${next.path}/${file}`);
    expect(text, file).toContain(runOf("simon").id);
    expect(text, file).not.toContain("Old work");
  }
  expect((await teacher(`GET ${group.path}/export`)).text).not.toMatch(new RegExp(`Ada|${ada.id}`));
});
