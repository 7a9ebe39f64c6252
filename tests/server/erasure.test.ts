// These read the tables and columns from the database itself, so one that is new and is not covered fails them.
import { isDeepStrictEqual } from "node:util";
import { accountOf } from "../../src/server/accounts/tries.ts";
import { caller, nibble, PASSWORD } from "../support/classroom.ts";
import { guestIn, joining, seated, SEVENS } from "../support/live-players.ts";
import { expect, runOf, test } from "./fixtures.ts";

const SECRETS = {
  pupils: ["passcode_hash", "code_on_card"],
  sessions: ["token_hash"],
  known_keys: ["account", "key_hash"],
  sign_in_tries: ["account", "tries", "expires_at"],
  live_players: ["key_hash"],
};

/** What an export holds in another shape: as the profile, the replay or the live moves, or by where it stands. */
const IMPLIED = {
  pupils: ["class_id", "comforts"],
  runs: "origin game mode options score right_answers wrong_answers duration moves is_whole evidence size out_of".split(
    " ",
  ),
  live_runs: ["moves", "filed_moves"],
};

async function everyRow(db) {
  const tables = await db.introspection.getTables();
  const rows = tables.map(async ({ name }) => [name, await db.selectFrom(name).selectAll().execute()]);
  return Object.fromEntries(await Promise.all(rows));
}

const tablesWhere = (rows, holds) => Object.keys(rows).filter((table) => holds(rows[table]));

function objectsIn(value) {
  return value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

/** Whether each value has a member of its own in the object, or in the records that are part of it. */
function holdsAll(object, values) {
  const members = [object, object.counted, object.group?.pupils].flatMap((part) => Object.values(part ?? {}));
  if (object.replay) members.push(object.replay.id);
  return values.every((value) => {
    const wanted = /^[[{]/.test(value) ? JSON.parse(value) : value;
    const index = members.findIndex((member) => isDeepStrictEqual(member, wanted));
    return index >= 0 && members.splice(index, 1);
  });
}

/** Has a teacher, a colleague, two pupils and a guest do something that writes to every table. */
async function useEverything({ server, teacher, group, db, storage }) {
  const { path, pupils } = group;
  const [ada] = pupils;
  nibble(["classroom", "add-teacher", "Ms Colleague", ...storage], PASSWORD);
  const colleague = caller(server);
  await colleague("POST /teacher/sign-in", {
    name: "Ms Colleague",
    password: PASSWORD,
    deviceKey: "k".repeat(24),
  });
  const { teacher: id } = (await colleague("GET /teacher/lists")).json;
  const list = { title: "Capitals", questions: [{ text: "2 + 2", answer: "4" }] };
  await colleague("PUT /teacher/lists/capitals", { list });
  await colleague("POST /live", SEVENS);
  await caller(server)("POST /teacher/sign-in", { name: "Ms Colleague", password: "a wrong password" });
  await teacher(`PUT ${path}/teachers/${id}`, { role: "colleague" });
  await teacher("POST /teacher/invitations", { teacher: id });

  const work = { title: "Work", game: "simon", options: "", extraTime: { [ada.id]: 2 } };
  const assignment = (await teacher(`POST ${path}/assignments`, work)).json.id;
  await ada.call(`POST /runs?assignment=${assignment}`, runOf("simon"));
  await teacher(`PATCH ${path}/pupils/${ada.id}`, { extraTime: 1.5 });
  await teacher(`POST ${path}/homework`, {
    minutes: 5,
    days: 3,
    group: { name: "Foxes", pupils: pupils.map(({ id }) => id) },
  });
  await teacher(`POST ${path}/holidays`, { first: 20_500, last: 20_504 });
  for (const { id: pupilId } of pupils)
    await caller(server)("POST /pupil/sign-in", { classCode: group.code, pupilId, passcode: "wrong" });

  const room = (await teacher("POST /live", { ...SEVENS, class: group.id })).json;
  await guestIn(server, room.code);
  await ada.call("POST /seats", joining(room.code), { "Nibble-Pupil": ada.id });
  await teacher(`POST /live/${room.id}/start`);
  const run = await seated(ada.call, room.id);
  await db
    .updateTable("live_rounds")
    .set((row) => ({ ends_at: row("ends_at", "-", 10_000) }))
    .execute();
  run.answer(4000, false);
  await run.send();
  expect(
    tablesWhere(await everyRow(db), (rows) => rows.length === 0),
    "Tables that nothing wrote to",
  ).toEqual([]);
}

test("a pupil's export holds all that erasing them deletes, and erasing everyone empties every table", async ({
  server,
  teacher,
  group,
  db,
  storage,
}) => {
  await useEverything({ server, teacher, group, db, storage });
  const [ada, ben] = group.pupils;
  const exported = await teacher(`GET ${group.path}/pupils/${ada.id}/export`);
  expect(exported.text).not.toMatch(new RegExp(`Ben|${ben.id}|scrypt|[0-9a-f]{64}`));
  const before = await everyRow(db);
  await teacher(`DELETE ${group.path}/pupils/${ada.id}`);
  const after = await everyRow(db);

  const objects = objectsIn(exported.json);
  for (const [table, rows] of Object.entries(before)) {
    const leftOut = [...(SECRETS[table] ?? []), ...(IMPLIED[table] ?? [])];
    for (const row of rows.filter((one) => !after[table].some((kept) => isDeepStrictEqual(kept, one)))) {
      const values = Object.keys(row).flatMap((column) =>
        leftOut.includes(column) ? [] : (row[column] ?? []),
      );
      expect(
        objects.some((object) => holdsAll(object, values)),
        `${table}: ${JSON.stringify(row)}`,
      ).toBe(true);
    }
  }
  const traces = new RegExp(`${ada.id}|Ada Q|${accountOf("pupil", ada.id)}`);
  expect(tablesWhere(after, (rows) => traces.test(JSON.stringify(rows)))).toEqual([]);

  const erase = (name) => nibble(["classroom", "erase-teacher", name, ...storage]);
  expect(erase("Teacher")).toMatchObject({ status: 1, stderr: expect.stringContaining("set-admin") });
  expect(erase("ms colleague").status).toBe(0);
  expect(erase("Teacher")).toMatchObject({ status: 1, stderr: expect.stringContaining("Owls") });
  await teacher(`DELETE ${group.path}`);
  expect(erase("Teacher").status).toBe(0);
  expect(tablesWhere(await everyRow(db), (rows) => rows.length > 0)).toEqual([]);
});

test("what was set for one pupil alone follows them to another class's export, and is erased with them", async ({
  teacher,
  group,
  db,
}) => {
  const [ada, ben] = group.pupils;
  for (const [name, pupils] of [
    ["Ada's own", [ada.id]],
    ["Shared", [ada.id, ben.id]],
    ["Ben's own", [ben.id]],
  ]) {
    await teacher(`POST ${group.path}/assignments`, { title: name, game: "simon", options: "", pupils });
    await teacher(`POST ${group.path}/homework`, { minutes: 5, days: 3, group: { name, pupils } });
  }
  const { id } = (await teacher("POST /classes", { name: "Larks" })).json;
  await teacher(`POST ${group.path}/pupils/${ben.id}/move`, { class: id });
  const { classroom } = (await teacher(`GET /classes/${id}/pupils/${ben.id}/export`)).json;
  expect(classroom.assignments).toMatchObject([{ title: "Shared" }, { title: "Ben's own" }]);

  await teacher(`DELETE ${group.path}/pupils/${ada.id}`);
  expect(await everyRow(db)).toMatchObject({
    assignments: [{ title: "Shared" }, { title: "Ben's own" }],
    homework: [],
  });
  await teacher(`DELETE /classes/${id}/pupils/${ben.id}`);
  expect((await everyRow(db)).assignments).toEqual([]);
});

test("whatever has expired is deleted, though nobody signs in", async ({
  server,
  teacher,
  group,
  db,
  storage,
  start,
}) => {
  await useEverything({ server, teacher, group, db, storage });
  const expiring = tablesWhere(await everyRow(db), ([row]) => "expires_at" in row);
  await db.updateTable("live_rooms").set({ is_closed: 1 }).execute();
  for (const table of expiring) await db.updateTable(table).set({ expires_at: 1 }).execute();
  await start();
  await expect
    .poll(async () => tablesWhere(await everyRow(db), (rows) => rows.some((row) => row.expires_at === 1)))
    .toEqual([]);
});
