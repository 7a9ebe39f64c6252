import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sql } from "kysely";
import pg from "pg";
import { locationOf } from "../../src/cli/classroom/store.ts";
import { readBackup } from "../../src/files/backup.ts";
import { SCHEMAS } from "../../src/server/database/migrations.ts";
import { openStore } from "../../src/server/database/open.ts";
import { caller, makeClass, nibble, PASSWORD } from "../support/classroom.ts";
import { expect, resultsOf, runOf, test } from "./fixtures.ts";

const TABLES = [...Object.keys(SCHEMAS.at(-1).tables), "sessions", "sign_in_tries"];
const everyRow = async (db) =>
  JSON.stringify(await Promise.all(TABLES.map((table) => db.selectFrom(table).selectAll().execute())));

async function signedInTeacher(server) {
  const teacher = caller(server);
  expect((await teacher("POST /teacher/sign-in", { name: "Teacher", password: PASSWORD })).status).toBe(200);
  return teacher;
}

async function setHomework(teacher, { path, pupils }) {
  const group = { name: "Foxes", pupils: pupils.map(({ id }) => id) };
  await teacher(`POST ${path}/homework`, { minutes: 5, days: 3, group });
  await teacher(`POST ${path}/holidays`, { first: 20_500, last: 20_504 });
}

test("names stay text in the database and in a spreadsheet", async ({ server, teacher }) => {
  const names = [
    '=HYPERLINK("x")',
    "Robert'); drop table pupils;--",
    "+1, -2",
    "@me",
    "山森 ひなろ",
    "<img src=x>",
  ];
  const group = await makeClass(server, teacher, [...names, "Nul\0 half\ud800"]);
  expect((await teacher(`GET ${group.path}`)).json.pupils.map(({ name }) => name)).toEqual([
    ...names,
    "Nul half",
  ]);
  const { id } = (
    await teacher(`POST ${group.path}/assignments`, { title: "-1+1", game: "simon", options: "" })
  ).json;
  for (const { call } of group.pupils.slice(0, -1)) await call(`POST /runs?assignment=${id}`, runOf("simon"));

  const { text, headers } = await teacher(`GET ${group.path}/results.csv`);
  expect(text).toMatch(/^\ufeffpupil,number,.*\r\n/);
  expect(headers.get("Content-Disposition")).toContain('filename="Owls-results.csv"');
  const rows = await resultsOf(teacher, group, "?separator=;&zone=Asia/Tokyo");
  expect(rows.map(({ pupil }) => pupil)).toEqual(names.map((name) => name.replace(/^[=+@]/, "'$&")));
  expect(rows[0]).toMatchObject({ assignment: "'-1+1", started: "2026-01-12 19:00:00", game: "Simon" });
  expect((await teacher(`GET ${group.path}/results.csv?zone=Mars`)).status).toBe(400);
  expect((await teacher(`POST ${group.path}/pupils`, { names: Array(1001).fill("A") })).status).toBe(400);
});

test("a pupil or a class is exported whole, and erased without a trace", async ({
  teacher,
  group,
  db,
  kind,
  storage,
}) => {
  const [ada, ben] = group.pupils;
  const { id } = (
    await teacher(`POST ${group.path}/assignments`, {
      title: "Homework",
      game: "simon",
      options: "",
      extraTime: { [ada.id]: 2 },
    })
  ).json;
  const runs = Array.from({ length: 30 }, (_, index) => ({ ...runOf("simon"), id: `adas-${index + 10}` }));
  await Promise.all([
    ...runs.map((run) => ada.call(`POST /runs?assignment=${id}`, run)),
    ben.call("POST /runs", runOf("flippy-bit")),
  ]);
  await setHomework(teacher, group);
  await ada.call("PUT /pupil/comforts", { colour: "pink", readAloud: true });
  await teacher(`PATCH ${group.path}/pupils/${ben.id}`, { extraTime: 1.5 });
  expect((await teacher(`GET ${group.path}/export`)).json.classroom.pupils).toMatchObject([
    { extraPercent: 0 },
    { extraPercent: 50 },
  ]);

  const own = await teacher(`GET ${group.path}/pupils/${ada.id}/export`);
  expect((await readBackup(own.text)).value).toMatchObject({
    profiles: [{ name: "Ada Quill", readAloud: true }],
    runs: runs.map((replay) => ({ replay })),
  });
  expect(own.json.classroom.assignees).toEqual([{ assignment: id, pupil: ada.id, extraPercent: 100 }]);
  expect(own.json.classroom.homework).toMatchObject([{ group: { name: "Foxes", pupils: [ada.id] } }]);
  expect(own.text).not.toMatch(new RegExp(`Ben|${ben.id}|scrypt`));
  expect((await readBackup((await teacher(`GET ${group.path}/export`)).text)).value.runs).toHaveLength(31);

  const files = () =>
    kind === "sqlite"
      ? readdirSync(storage[1])
          .map((file) => readFileSync(join(storage[1], file), "latin1"))
          .join()
      : "";
  const traces = async (...texts) => {
    const held = (await everyRow(db)) + files();
    return texts.filter((text) => held.includes(text));
  };
  await teacher(`DELETE ${group.path}/pupils/${ada.id}`);
  expect(await traces("Ada Quill", ada.id, "adas-", "Ben Marrow")).toEqual(["Ben Marrow"]);
  expect((await ada.call("POST /runs", runs[0])).status).toBe(401);
  await teacher(`DELETE ${group.path}`);
  expect(await traces("Ben Marrow", ben.id, "flippy-bit", "Homework", "Foxes", group.id, "Teacher")).toEqual([
    "Teacher",
  ]);
});

test("a backup restores whole, and a damaged one not at all", async ({
  teacher,
  group,
  storage,
  newStorage,
  start,
  folder,
}) => {
  const [ada] = group.pupils;
  const { id } = (
    await teacher(`POST ${group.path}/assignments`, {
      title: "Work",
      game: "simon",
      options: "",
      due: 4e12,
      extraTime: { [ada.id]: 1.25 },
    })
  ).json;
  await setHomework(teacher, group);
  const run = runOf("simon");
  await Promise.all(
    Array.from({ length: 120 }, (_, index) =>
      group.pupils[index % 2].call(`POST /runs?assignment=${id}`, {
        ...run,
        id: `r${index}`,
        startedAt: new Date(1.7e12 + index).toISOString(),
      }),
    ),
  );
  const [file, cut, copy] = [join(folder, "backup.gz"), join(folder, "cut"), await newStorage()];
  expect(nibble(["classroom", "backup", file, ...storage]).status).toBe(0);
  expect(nibble(["classroom", "backup", file, ...storage]).stderr).toContain("there already");

  const bytes = readFileSync(file);
  const text = gunzipSync(bytes).toString();
  for (const [damaged, problem] of [
    [bytes.subarray(0, -200), /cut off/],
    [text.slice(0, text.lastIndexOf("{")), /cut off/],
    [text.replace(/^\{"table":"replays".*\n/m, ""), /damaged/],
    [text.replace(`"${SCHEMAS.at(-1).name}"`, '"999"'), /newer release/],
    ["hello", /not a backup/],
  ]) {
    writeFileSync(cut, damaged);
    expect(nibble(["classroom", "restore", cut, ...copy])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(problem),
    });
  }
  expect(nibble(["classroom", "restore", file, ...copy]).stdout).toContain("Runs: 120");
  expect(nibble(["classroom", "restore", file, ...copy]).stderr).toContain("not empty");

  const server = await start(copy);
  const again = await signedInTeacher(server);
  // Sign-ins are in no backup.
  const lasting = async (call, part) =>
    (await call(`GET ${group.path}${part}`)).text.replace(/"signIns":\[.*?\]/, "");
  for (const part of ["", "/homework", "/export", "/results.csv"])
    expect(await lasting(again, part)).toBe(await lasting(teacher, part));
  expect(
    (
      await caller(server)("POST /pupil/sign-in", {
        classCode: group.code,
        pupilId: ada.id,
        passcode: ada.passcode,
      })
    ).status,
  ).toBe(200);
});

test("a database that a newer release has migrated is left alone", async ({ db, storage }) => {
  await sql`insert into kysely_migration values ('999', '2999')`.execute(db);
  expect(nibble(["classroom", ...storage])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("a newer release"),
  });
});

async function loadFrozen(schema, kind, [, place]) {
  const frozen = `tests/frozen/classroom-${schema}`;
  if (kind === "sqlite") return copyFileSync(`${frozen}.sqlite`, join(place, "classroom.sqlite"));
  const client = new pg.Client(place);
  await client.connect();
  await client.query(readFileSync(`${frozen}.postgres.sql`, "utf8")).finally(() => client.end());
}

/** Each column of each row in the backup is in the database as it was, unless it has expired since. */
async function expectEveryRow(backup, [flag, place]) {
  const lines = gunzipSync(readFileSync(backup)).toString().trim().split("\n").slice(1, -1);
  const { db } = await openStore(locationOf({ [flag.slice(2)]: place }));
  try {
    for (const { table, row } of lines.map((line) => JSON.parse(line)))
      if ((row.expires_at ?? Infinity) > Date.now())
        expect(await db.selectFrom(table).selectAll().execute(), table).toContainEqual(
          expect.objectContaining(row),
        );
  } finally {
    await db.destroy();
  }
}

const FROZEN = SCHEMAS.flatMap(({ name }) => ["database", "backup"].map((sample) => [Number(name), sample]));

for (const [schema, sample] of FROZEN)
  test(`the frozen ${sample} of schema ${schema} opens whole`, async ({ kind, storage, start }) => {
    const frozen = `tests/frozen/classroom-${schema}`;
    if (sample === "backup")
      expect(nibble(["classroom", "restore", `${frozen}.backup.gz`, ...storage]).status).toBe(0);
    else await loadFrozen(schema, kind, storage);
    const { card, replies } = JSON.parse(readFileSync(`${frozen}.json`, "utf8"));
    const server = await start();
    await expectEveryRow(`${frozen}.backup.gz`, storage);
    const [teacher, pupil] = [await signedInTeacher(server), caller(server)];
    await pupil("POST /pupil/sign-in", card);
    for (const [route, reply] of Object.entries(replies))
      expect((await (route.includes(" /pupil") ? pupil : teacher)(route)).json, route).toMatchObject(reply);
    const [{ id }] = replies["GET /pupil"].assignments;
    expect(
      (await pupil(`POST /runs?assignment=${id}`, runOf("mathmagician?mode=check&slow=1.5", 9))).status,
    ).toBe(201);
  });

test("schema 1's teacher becomes the admin, and a pupil keeps their latest extra time", async ({
  storage,
  start,
}) => {
  nibble(["classroom", "restore", "tests/frozen/classroom-1.backup.gz", ...storage]);
  const teacher = await signedInTeacher(await start());
  const { isAdmin, classes } = (await teacher("GET /teacher")).json;
  expect(isAdmin).toBe(true);
  expect((await teacher(`GET /classes/${classes[0].id}`)).json.pupils).toMatchObject([
    { name: "Zoë Example", extraTime: 1.5, lacksCard: false },
    { name: "Sam Sample", extraTime: 1, lacksCard: false },
  ]);
});

test("backing up an earlier release's database does not upgrade it", async ({ kind, storage }, {
  outputDir,
}) => {
  await loadFrozen(1, kind, storage);
  mkdirSync(outputDir, { recursive: true });
  for (const name of ["first.gz", "second.gz"]) {
    const file = join(outputDir, name);
    expect(nibble(["classroom", "backup", file, ...storage]).status).toBe(0);
    const [heading] = gunzipSync(readFileSync(file)).toString().split("\n");
    expect(JSON.parse(heading).schema).toBe("001");
  }
});

test("of schema 1's several teachers, none is made the admin by a guess", async ({
  kind,
  storage,
  start,
}) => {
  await loadFrozen(1, kind, storage);
  const { db } = await openStore(locationOf({ [storage[0].slice(2)]: storage[1] }));
  await sql`insert into teachers values ('supply', 'Supply', 'supply', '')`
    .execute(db)
    .finally(() => db.destroy());
  const teacher = await signedInTeacher(await start());
  expect((await teacher("GET /teacher")).json).toMatchObject({
    isAdmin: false,
    colleagues: [{ isAdmin: false }],
  });
});
