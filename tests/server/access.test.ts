import { readFileSync } from "node:fs";
import { writeListCode } from "../../src/files/lists/list-code.ts";
import { classroomApi } from "../../src/server/api.ts";
import { caller, makeClass, nibble, PASSWORD } from "../support/classroom.ts";
import { guestIn, SEVENS } from "../support/live-players.ts";
import { expect, runOf, test } from "./fixtures.ts";

const CALLERS = [
  "nobody",
  "forger",
  "expired",
  "guest",
  "outsider",
  "classmate",
  "pupil",
  "colleague",
  "owner",
];
const anyone = (status) => CALLERS.map(() => status);
const player = (status) => [401, 401, 401, status, 401, 401, 401, 401, 401];
const pupils = (status) => [401, 401, 401, 401, status, status, status, 401, 401];
const teachers = (status) => [401, 401, 401, 401, 401, 401, 401, status, status];
const owner = (status) => [401, 401, 401, 401, 401, 401, 401, 404, status];
const admin = (status) => [401, 401, 401, 401, 401, 401, 401, 403, status];

const RUN = runOf("simon");
const LIST = { title: "Quiz", questions: [{ text: "7 × 8", answer: "56" }] };
const TERMS = { title: "Simon" };
const HOMEWORK = { minutes: 10, days: 4 };
const HOLIDAY = { first: 20_500, last: 20_504 };

/** With what each caller gets, and a body that the route takes. Those that undo something come last. */
const ROUTES = [
  ["GET /health", anyone(200)],
  ["POST /teacher/first", anyone(401), { token: "spent", name: "Intruder", password: PASSWORD }],
  ["POST /teacher/sign-in", anyone(401), { name: "Teacher", password: "wrong" }],
  ["POST /teacher/join", anyone(401), { token: "spent", name: "Intruder", password: PASSWORD }],
  ["POST /teacher/password", anyone(401), { token: "spent", password: PASSWORD }],
  ["GET /pupil/class/:code", anyone(200)],
  ["GET /pupil/known/:pupil", anyone(200)],
  ["POST /pupil/sign-in", anyone(401), { classCode: "x", pupilId: "x", passcode: "1" }],
  ["GET /pupil", pupils(200)],
  ["GET /pupil/assignments/:assignment", [401, 401, 401, 401, 404, 200, 200, 401, 401]],
  ["PUT /pupil/comforts", pupils(200), { colour: "red" }],
  ["POST /runs", pupils(201), RUN],
  ["GET /pupil/runs", pupils(200)],
  ["GET /pupil/replays", pupils(200)],
  ["GET /teacher", teachers(200)],
  ["POST /teacher/invitations", admin(201), { teacher: ":teacher" }],
  ["GET /teacher/lists", teachers(200)],
  ["GET /teacher/lists/:list", owner(200)],
  ["PUT /teacher/lists/:list", teachers(200), { list: LIST }],
  ["POST /classes", teachers(201), { name: "More" }],
  ["GET /classes/:class", owner(200)],
  ["PATCH /classes/:class", owner(200), { leaderboard: true }],
  ["GET /classes/:class/results.csv", owner(200)],
  ["GET /classes/:class/export", owner(200)],
  ["GET /classes/:class/markbook", owner(200)],
  ["POST /classes/:class/unlock", owner(200)],
  ["POST /classes/:class/cards/printed", owner(200), { pupils: [":pupil"] }],
  ["PUT /classes/:class/teachers/:teacher", owner(200), { role: "colleague" }],
  ["DELETE /classes/:class/teachers/:teacher", owner(200)],
  ["POST /classes/:class/pupils/:pupil/move", owner(200), { class: ":class" }],
  ["POST /classes/:class/assignments/alike", owner(200), { game: "simon", options: "" }],
  ["GET /classes/:class/assignments/:assignment", owner(200)],
  ["POST /classes/:class/assignments/:assignment/update-list", owner(200)],
  ["POST /classes/:class/pupils", owner(201), { names: ["New"] }],
  ["GET /classes/:class/pupils/:pupil", owner(200)],
  ["PATCH /classes/:class/pupils/:pupil", owner(200), { name: "Renamed" }],
  ["GET /classes/:class/pupils/:pupil/export", owner(200)],
  ["GET /classes/:class/pupils/:pupil/runs/:run", owner(200)],
  ["POST /classes/:class/assignments", owner(201), { ...TERMS, game: "simon", options: "" }],
  ["PUT /classes/:class/assignments/:assignment", owner(200), TERMS],
  ["DELETE /classes/:class/assignments/:assignment", owner(200)],
  ["GET /classes/:class/homework", owner(200)],
  ["POST /classes/:class/homework", owner(201), HOMEWORK],
  ["PUT /classes/:class/homework/:homework", owner(200), HOMEWORK],
  ["DELETE /classes/:class/homework/:homework", owner(200)],
  ["POST /classes/:class/holidays", owner(201), HOLIDAY],
  ["DELETE /classes/:class/holidays/:holiday", owner(200)],
  ["GET /pupil/live", pupils(200)],
  ["POST /live", teachers(201), SEVENS],
  ["GET /live/:room", owner(200)],
  ["GET /live/:room/events", owner(200)],
  ["GET /live/:room/misses", owner(200)],
  ["PATCH /live/:room", owner(200), { isLocked: false }],
  ["PATCH /live/:room/players/:player", owner(200), { isRemoved: false }],
  ["POST /live/:room/pause", owner(200)],
  ["POST /live/:room/resume", owner(200)],
  ["POST /seats", anyone(404), { code: "x", key: "sixteen-letters-x" }],
  ["GET /seats/:room", player(200)],
  ["GET /seats/:room/events", player(200)],
  ["POST /seats/:room/rounds/:round", player(200)],
  ["POST /seats/:room/rounds/:round/moves", player(200), { from: 0, moves: [[60_000, { kind: "pass" }]] }],
  ["POST /live/:room/end", owner(200)],
  ["POST /seats/:room/rounds/:round/finish", player(200)],
  ["POST /live/:room/again", owner(200)],
  ["GET /live/:room/round", owner(200)],
  ["PUT /live/:room/round", owner(200), SEVENS],
  ["POST /live/:room/start", owner(200)],
  ["DELETE /live/:room", owner(200)],
  ["POST /classes/:class/cards", owner(201), { pupils: [":pupil"] }],
  ["DELETE /classes/:class/pupils/:pupil", owner(200)],
  ["DELETE /classes/:class", owner(200)],
  ["POST /pupil/sign-out", anyone(200), {}],
  ["POST /teacher/sign-out", anyone(200), {}],
];

async function school({ server, teacher, group, storage }) {
  nibble(["classroom", "add-teacher", "Colleague", ...storage], PASSWORD);
  const colleague = caller(server);
  await colleague("POST /teacher/sign-in", { name: "Colleague", password: PASSWORD });
  const other = await makeClass(server, colleague, ["Cy", "Di"]);
  nibble(["classroom", "add-teacher", "Third", ...storage], PASSWORD);
  await teacher("PUT /teacher/lists/quiz", { list: LIST });
  const options = `mode=list&list=${await writeListCode(LIST)}`;
  const set = await teacher(`POST ${group.path}/assignments`, {
    ...TERMS,
    game: "mathmagician",
    options,
    list: "quiz",
  });
  const room = (await teacher("POST /live", { ...SEVENS, class: group.id })).json;
  const guest = await guestIn(server, room.code);
  await teacher(`POST /live/${room.id}/start`);
  const seat = (await guest(`GET /seats/${room.id}`)).json;
  const ids = {
    class: group.id,
    room: room.id,
    round: seat.round,
    player: seat.me.id,
    code: group.code,
    pupil: group.pupils[0].id,
    assignment: set.json.id,
    homework: (await teacher(`POST ${group.path}/homework`, HOMEWORK)).json.id,
    holiday: (await teacher(`POST ${group.path}/holidays`, HOLIDAY)).json.id,
    run: RUN.id,
    list: "quiz",
    teacher: (await teacher("GET /teacher")).json.colleagues.at(-1).id,
  };
  const fill = (text, changed) =>
    text?.replace(
      /:(class|code|pupil|assignment|homework|holiday|run|list|teacher|room|round|player)\b/g,
      (_, name) => ({ ...ids, ...changed })[name],
    );
  return { colleague, other, guest, fill };
}

test("the table below, and the manual, have every route", ({ db }) => {
  const routes = classroomApi({ db }).routes.filter(({ method }) => method !== "ALL");
  // A route is listed once for each of its guards.
  const served = [...new Set(routes.map(({ method, path }) => `${method} ${path}`))].sort();
  expect(ROUTES.map(([route]) => route).sort()).toEqual(served);
  const listed = readFileSync("docs/api.md", "utf8").matchAll(/^\| `([A-Z]+ [^`?]+)/gm);
  expect(Array.from(listed, ([, route]) => route.replace(/ …/, " /classes/:class")).sort()).toEqual(served);
});

test("every route answers every kind of caller as it should", async ({
  server,
  teacher,
  group,
  storage,
  db,
}) => {
  const { colleague, other, guest, fill } = await school({ server, teacher, group, storage });
  await db
    .updateTable("sessions")
    .set({ expires_at: Date.now() - 1 })
    .where("pupil_id", "=", other.pupils[1].id)
    .execute();
  const [pupil, classmate] = group.pupils.map(({ call }) => call);
  // Each role's token, under the other's name.
  const forged = [pupil.cookie.replace("pupil", "teacher"), teacher.cookie.replace("teacher", "pupil")].join(
    "; ",
  );
  const callers = [
    caller(server),
    caller(server, forged),
    other.pupils[1].call,
    guest,
    other.pupils[0].call,
    classmate,
    pupil,
    colleague,
    teacher,
  ];
  for (const [route, statuses, body] of ROUTES) {
    const got = {};
    for (const [index, call] of callers.entries())
      got[CALLERS[index]] = (await call(fill(route), fill(JSON.stringify(body)))).status;
    expect(got, route).toEqual(Object.fromEntries(CALLERS.map((name, index) => [name, statuses[index]])));
  }
  expect((await teacher("GET /teacher")).status).toBe(401);
});

test("a teacher cannot reach another's pupils through a class of their own", async ({
  server,
  teacher,
  group,
  storage,
}) => {
  const { colleague, other, fill } = await school({ server, teacher, group, storage });
  await group.pupils[0].call("POST /runs", RUN);
  for (const [route, , body] of ROUTES.filter(([name]) =>
    /:class.*(:pupil|:assignment|:homework|:holiday|cards$)/.test(name),
  ))
    expect(
      (await colleague(fill(route, { class: other.id }), fill(JSON.stringify(body)))).status,
      route,
    ).toBe(404);
  for (const stranger of [{ pupils: [group.pupils[0].id] }, { extraTime: { [group.pupils[0].id]: 2 } }])
    expect(
      (
        await colleague(`POST ${other.path}/assignments`, {
          ...TERMS,
          game: "simon",
          options: "",
          ...stranger,
        })
      ).status,
    ).toBe(400);
  expect((await colleague("GET /teacher")).json.classes).toMatchObject([{ id: other.id, pupils: 2 }]);
});

test("a pupil sees only their own runs, and a device cannot send one pupil's as another's", async ({
  group,
}) => {
  const [ada, ben] = group.pupils;
  await ada.call("POST /runs", RUN);
  expect((await ada.call(`GET /pupil/replays?ids=${RUN.id}`)).json).toEqual([RUN]);
  expect((await ben.call(`GET /pupil/replays?ids=${RUN.id}`)).json).toEqual([]);
  expect((await ben.call("GET /pupil/runs")).json).toEqual([]);
  expect((await ben.call("POST /runs", RUN, { "Nibble-Pupil": ada.id })).status).toBe(401);
});

test("every write is refused from another site, when too large, and when malformed", async ({
  server,
  teacher,
  group,
  storage,
}) => {
  const { fill } = await school({ server, teacher, group, storage });
  const both = caller(server, `${teacher.cookie}; ${group.pupils[0].call.cookie}`);
  const foreign = [
    { Origin: "http://elsewhere.example" },
    { Origin: "null" },
    { "Sec-Fetch-Site": "cross-site" },
    { "Sec-Fetch-Site": "same-site" },
  ];
  for (const [route, , body] of ROUTES.filter(([name]) => !name.startsWith("GET"))) {
    for (const headers of foreign) expect((await both(fill(route), body, headers)).status, route).toBe(403);
    if (!body || route.endsWith("sign-out")) continue;
    expect((await both(fill(route), " ".repeat(4_000_001))).status, route).toBe(413);
    for (const bad of [
      "",
      "{",
      "null",
      "7",
      JSON.stringify(Object.fromEntries(Object.keys(body).map((key) => [key, [true]]))),
    ]) {
      const { status, json } = await both(fill(route), bad);
      expect([status, typeof json.problem], `${route} ${bad}`).toEqual([
        route === "POST /runs" ? 422 : 400,
        "string",
      ]);
    }
  }
  expect((await both("POST /classes", { name: "Ours" }, { Origin: server.url.slice(0, -1) })).status).toBe(
    201,
  );
  for (const route of [
    "GET /classes/%00",
    `GET ${group.path}/pupils/'--`,
    "GET /pupil/class/%00",
    "GET /nothing",
  ])
    expect((await both(route)).status, route).toBe(404);
});
