import { caller, makeClass, nibble, PASSWORD } from "../support/classroom.ts";
import { expect, resultsOf, runOf, test } from "./fixtures.ts";

const signIn = (server, { code }, { id, passcode }) =>
  caller(server)("POST /pupil/sign-in", { classCode: code, pupilId: id, passcode });
const statuses = async (replies) => (await Promise.all(replies)).map(({ status }) => status).sort();

test("servers that start together all come up, and their links make one teacher, once", async ({ start }) => {
  const servers = await Promise.all([start(), start(), start()]);
  expect(servers[0].output()).toContain("--host 0.0.0.0");
  const accept = (server, token, name) =>
    caller(server)("POST /teacher/first", { token, name, password: PASSWORD });
  expect(
    await statuses(servers.map((server, index) => accept(server, servers[0].invitation, `T${index}`))),
  ).toEqual([201, 401, 401]);
  expect((await accept(servers[1], servers[1].invitation, "Late")).status).toBe(401);
  expect((await start()).invitation).toBeUndefined();
});

test("cookies are HttpOnly, same-site and expiring, and no secret is stored as it is", async ({
  server,
  group,
  db,
}) => {
  const teacher = caller(server);
  const body = { name: " TEACHER ", password: PASSWORD };
  const { headers } = await teacher("POST /teacher/sign-in", body);
  expect(headers.get("Set-Cookie")).toMatch(
    /^nibble_teacher=[\w-]{32}; Max-Age=43200; Path=\/; HttpOnly; SameSite=Strict$/,
  );
  expect(headers.get("Cache-Control")).toBe("no-store");
  const proxied = await caller(server)("POST /teacher/sign-in", body, { "X-Forwarded-Proto": "https" });
  expect(proxied.headers.get("Set-Cookie")).toContain("Secure");

  const rows = await Promise.all(
    ["teachers", "pupils", "sessions"].map((table) => db.selectFrom(table).selectAll().execute()),
  );
  expect(rows[0][0].password_hash).toMatch(/^scrypt\$32768\$3\$/);
  for (const secret of [PASSWORD, `"${group.pupils[0].passcode}"`, teacher.cookie.split("=")[1]])
    expect(JSON.stringify(rows)).not.toContain(secret);

  const stolen = caller(server, teacher.cookie);
  await teacher("POST /teacher/sign-out", {});
  expect((await stolen("GET /teacher")).status).toBe(401);
});

test("tries are limited for each account across servers, and thirty pupils at one address all get in", async ({
  server,
  start,
  teacher,
  db,
}) => {
  const [second, group] = await Promise.all([
    start(),
    makeClass(
      server,
      teacher,
      Array.from({ length: 31 }, (_, index) => `Pupil ${index}`),
    ),
  ]);
  const [victim, ...others] = group.pupils;
  const guesses = Array.from({ length: 24 }, (_, index) =>
    signIn(index % 2 ? server : second, group, { ...victim, passcode: "x" }),
  );
  expect(await statuses(guesses)).toEqual([...Array(10).fill(401), ...Array(14).fill(429)]);
  const locked = await signIn(server, group, victim);
  expect([locked.status, locked.headers.get("Retry-After")]).toEqual([429, "300"]);
  expect(
    (await teacher(`GET ${group.path}`)).json.pupils.filter(({ isLockedOut }) => isLockedOut),
  ).toMatchObject([{ id: victim.id }]);

  await Promise.all(others.map((pupil) => signIn(server, group, { ...pupil, passcode: "slip" })));
  const typed = { code: ` ${group.code.toLowerCase().replace(/^.../, "$&-")}` };
  expect(
    await statuses(
      others.map((pupil) =>
        signIn(second, typed, { ...pupil, passcode: pupil.passcode.replace(/^.../, "$& ") }),
      ),
    ),
  ).toEqual(Array(30).fill(200));

  await db
    .updateTable("sign_in_tries")
    .set({ expires_at: Date.now() - 1 })
    .execute();
  expect((await signIn(server, group, victim)).status).toBe(200);
});

test("add-teacher resets a password, which signs the teacher out and lifts a lock", async ({
  server,
  teacher,
  storage,
}) => {
  const attempt = (password) => caller(server)("POST /teacher/sign-in", { name: "Teacher", password });
  expect((await statuses(Array.from({ length: 11 }, () => attempt("wrong")))).slice(-2)).toEqual([401, 429]);
  const add = (input) => nibble(["classroom", "add-teacher", "teacher", ...storage], input);
  expect(add("short\n")).toMatchObject({ status: 1, stderr: expect.stringContaining("from 8 to 200") });
  expect(add("a new pässword\r\n")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Changed the password"),
  });
  expect((await teacher("GET /teacher")).status).toBe(401);
  expect([
    (await attempt(PASSWORD)).status,
    (await attempt("a new pässword".normalize("NFD"))).status,
  ]).toEqual([401, 200]);
});

test("a new card ends the old one and keeps the results", async ({ server, teacher, group }) => {
  const [ada, ben] = group.pupils;
  await ada.call("POST /runs", runOf("simon"));
  const [card] = (await teacher(`POST ${group.path}/cards`, { pupils: [ada.id] })).json.pupils;
  expect([(await ada.call("GET /pupil")).status, (await ben.call("GET /pupil")).status]).toEqual([401, 200]);
  expect([(await signIn(server, group, ada)).status, (await signIn(server, group, card)).status]).toEqual([
    401, 200,
  ]);
  expect(await resultsOf(teacher, group)).toMatchObject([{ pupil: "Ada Quill" }]);
});

test("the class code shows only first names and initials", async ({ server, group }) => {
  expect(
    (await caller(server)(`GET /pupil/class/${group.code}`)).json.pupils.map(({ name }) => name),
  ).toEqual(["Ada Q.", "Ben M."]);
});
