import { readFileSync } from "node:fs";
import { readAssignedGame } from "../../src/api/assigned-game.ts";
import { showAnswer } from "../../src/arithmetic/questions.ts";
import { toReplay } from "../../src/core/record.ts";
import { writeListCode } from "../../src/files/lists/list-code.ts";
import { gameNamed } from "../../src/games/list.ts";
import { QUOTA } from "../../src/server/runs/quota.ts";
import { hastyPaper, PAPER } from "../support/papers.ts";
import { Player } from "../support/player.ts";
import { expect, resultsOf, runOf, test } from "./fixtures.ts";

const WEEK = 7 * 86_400_000;
const listOf = (...numbers) => ({
  title: "Quiz",
  questions: numbers.map((number) => ({ text: `Legs on ${number} cats?`, answer: String(4 * number) })),
});
const optionsFor = async (list) => `mode=list&list=${await writeListCode(list)}`;
const assign = async (teacher, { path }, terms) =>
  (await teacher(`POST ${path}/assignments`, { title: "Work", game: "simon", options: "", ...terms })).json
    .id;
const dashboard = async (teacher, { path }) => (await teacher(`GET ${path}`)).json;

test("extra time belongs to the pupil, and a run that began with more still counts", async ({
  teacher,
  group,
}) => {
  const [ada, ben] = group.pupils;
  const give = (extraTime) => teacher(`PATCH ${group.path}/pupils/${ada.id}`, { extraTime });
  const handIn = async (id) =>
    (await ada.call(`POST /runs?assignment=${id}`, { ...runOf("simon?slow=2"), id })).status;
  await give(2);
  for (let piece = 0; piece < 10; piece++) await assign(teacher, group, { pupils: [ben.id] });
  const before = await assign(teacher, group);
  expect((await ada.call("GET /pupil")).json.assignments).toMatchObject([{ options: "slow=2" }]);
  await give(1);
  expect([await handIn(before), await handIn(await assign(teacher, group))]).toEqual([201, 422]);
});

test("a mark keeps the time and the wrong answers of its game when extra time is changed", async ({
  teacher,
  group,
}) => {
  const [ada, ben] = group.pupils;
  const give = ({ id }, extraTime) => teacher(`PATCH ${group.path}/pupils/${id}`, { extraTime });
  const options = await optionsFor(listOf(3));
  const work = await assign(teacher, group, { game: "mathmagician", options });
  const { rules } = gameNamed("mathmagician");
  async function handIn(pupil, slow, answers) {
    const { settings } = (await readAssignedGame("mathmagician", `${options}&slow=${slow}`)).value;
    const player = new Player(rules, settings, 1).wait(3000);
    for (const text of answers) player.play({ kind: "type", text }).play({ kind: "submit" });
    const ticket = { id: `r${answers.join("-")}`, startedAt: "2026-01-12T10:00:00.000Z", mode: "list" };
    await pupil.call(`POST /runs?assignment=${work}`, toReplay(rules, player.wait(5000).run, ticket));
  }
  await give(ben, 1.5);
  await handIn(ada, 1, ["7", "8", "12"]);
  await handIn(ben, 1, []);
  await handIn(ben, 1, ["7", "12"]);
  await handIn(ben, 1.5, ["12"]);
  await give(ada, 3);
  await give(ben, 1);
  expect((await dashboard(teacher, group)).assignments[0].work).toMatchObject([
    { best: 10, tries: 1, bestGame: { slowness: 1, wrong: 2 } },
    { best: 10, tries: 3, bestGame: { slowness: 1.5, wrong: 0 } },
  ]);
});

test("a paper that is only begun does not hide a mark of 0", async ({ teacher, group }) => {
  const work = await assign(teacher, group, { game: "flippy-bit", options: PAPER, goal: 3 });
  const { settings } = (await readAssignedGame("flippy-bit", PAPER)).value;
  for (const paper of [
    hastyPaper({ id: "handed-in", settings, seed: 5 }, { isHandedIn: true }),
    hastyPaper({ id: "begun", settings, seed: 1 }, { isHandedIn: false }),
  ])
    await group.pupils[0].call(`POST /runs?assignment=${work}`, paper);
  const [ada] = (await dashboard(teacher, group)).assignments[0].work;
  expect(ada).toMatchObject({ best: 0, tries: 2, bestGame: { wrong: 5 } });
});

test("an assignment's details are what was set, without pupils' own extra time", async ({
  teacher,
  group,
}) => {
  const [ada, ben] = group.pupils;
  await teacher(`PATCH ${group.path}/pupils/${ben.id}`, { extraTime: 3 });
  const details = { title: "Sums", due: 5, goal: 2, pupils: [ada.id, ben.id], extraTime: { [ada.id]: 2 } };
  const id = await assign(teacher, group, details);
  expect((await teacher(`GET ${group.path}/assignments/${id}`)).json.details).toEqual(details);
});

test("a step that the game ends was played to the end, and one that the pupil leaves or ends was not", async ({
  teacher,
  group,
}) => {
  const { rules } = gameNamed("mathmagician");
  const { settings } = (await readAssignedGame("mathmagician", "mode=path&step=carry")).value;
  const [lost, left, ended] = [1, 2, 3].map((seed) => new Player(rules, settings, seed).wait(1000));
  while (!lost.over) {
    const answer = showAnswer(lost.state.boxes.at(-1).question);
    for (const text of ["999", answer]) lost.play({ kind: "type", text }, { kind: "submit" });
    lost.wait(1000);
  }
  ended.play({ kind: "end" });
  for (const [day, { run }] of [lost, left, ended].entries()) {
    const ticket = { id: `r${day}`, startedAt: `2026-01-1${day}T10:00:00.000Z`, mode: "path" };
    await group.pupils[0].call("POST /runs", toReplay(rules, run, ticket));
  }
  expect((await resultsOf(teacher, group)).map((row) => row["played to the end"])).toEqual([
    "yes",
    "no",
    "no",
  ]);
});

test("open work stays on a pupil's page, and the markbook has every piece", async ({ teacher, group }) => {
  const [{ call }] = group.pupils;
  await assign(teacher, group, { title: "Next week", due: Date.now() + WEEK });
  await assign(teacher, group, { title: "Overdue", due: Date.now() - WEEK });
  await call(`POST /runs?assignment=${await assign(teacher, group, { title: "Done" })}`, runOf("simon"));
  for (let piece = 0; piece < 30; piece++) await assign(teacher, group);
  const titles = ({ json }) => json.assignments.map(({ title }) => title).slice(30);
  expect(titles(await call("GET /pupil"))).toEqual(["Next week"]);
  expect(titles(await teacher(`GET ${group.path}/markbook`))).toEqual(["Done", "Overdue", "Next week"]);
});

test("work that pupils still have to do is found again", async ({ teacher, group }) => {
  const [ada, ben] = group.pupils;
  const alike = async (options) =>
    (await teacher(`POST ${group.path}/assignments/alike`, { game: "simon", options })).json.pupils;
  await ada.call(`POST /runs?assignment=${await assign(teacher, group)}`, runOf("simon"));
  expect([await alike("mode=classic"), await alike("mode=reverse")]).toEqual([[ben.id], []]);
});

test("a wrong answer that was put right is reported, with what was typed", async ({ teacher, group }) => {
  const [ada] = group.pupils;
  const { rules } = gameNamed("mathmagician");
  const { settings } = (await readAssignedGame("mathmagician", await optionsFor(listOf(3)))).value;
  const player = new Player(rules, settings, 1).wait(3000);
  for (const text of ["7", "12"]) player.play({ kind: "type", text }).play({ kind: "submit" });
  await ada.call(
    "POST /runs",
    toReplay(rules, player.wait(5000).run, { id: "r", startedAt: "2026-01-12T10:00:00.000Z", mode: "list" }),
  );
  expect((await dashboard(teacher, group)).questions).toEqual([
    { text: "Legs on 3 cats?", missedBy: [ada.id], typed: { [ada.id]: ["7"] } },
  ]);
});

test("a step is done with a star, and the dashboard shows where a pupil is and their slips", async ({
  teacher,
  group,
}) => {
  const [ada] = group.pupils;
  const { rules } = gameNamed("mathmagician");
  const options = "mode=path&step=carry";
  const work = await assign(teacher, group, { game: "mathmagician", options });
  const { settings } = (await readAssignedGame("mathmagician", options)).value;
  async function handIn(day, misses) {
    const player = new Player(rules, settings, day).wait(1000);
    for (let turn = 0; !player.over; turn++) {
      const answer = showAnswer(player.state.boxes.at(-1).question);
      for (const text of turn < misses ? [String(answer - 10), answer] : [answer])
        player.play({ kind: "type", text }, { kind: "submit" });
      player.wait(1000);
    }
    const ticket = { id: `r${day}`, startedAt: `2026-01-1${day}T10:00:00.000Z`, mode: "path" };
    await ada.call(`POST /runs?assignment=${work}`, toReplay(rules, player.run, ticket));
    const { pupils, assignments } = await dashboard(teacher, group);
    return {
      ...pupils.find(({ id }) => id === ada.id),
      state: assignments[0].work.find(({ pupil }) => pupil === ada.id).state,
    };
  }
  const first = await handIn(1, 3);
  expect(first).toMatchObject({ step: { step: "carry", stars: 0 }, slips: ["lostCarry"] });
  expect(first.state).not.toBe("done");
  expect(await handIn(2, 1)).toMatchObject({ step: { stars: 2 }, state: "done" });
});

test("an edited list is offered to its work, and one device's save never overwrites another's", async ({
  teacher,
  group,
}) => {
  const save = (list, replaces) => teacher("PUT /teacher/lists/quiz", { list, replaces });
  const { stamp } = (await save(listOf(1, 2))).json;
  const id = await assign(teacher, group, {
    game: "mathmagician",
    options: await optionsFor(listOf(1, 2)),
    list: "quiz",
    goal: 10,
  });
  const work = async () => (await dashboard(teacher, group)).assignments[0];
  expect(await work()).toMatchObject({ hasNewerList: false });

  const edited = listOf(1, 2, 3, 4);
  expect([(await save(edited, stamp)).status, (await save(listOf(9), stamp)).status]).toEqual([200, 409]);
  expect(await work()).toMatchObject({ hasNewerList: true, goal: 10 });
  await teacher(`POST ${group.path}/assignments/${id}/update-list`);
  expect(await work()).toMatchObject({ hasNewerList: false, goal: 20 });
  const { options } = (await group.pupils[0].call(`GET /pupil/assignments/${id}`)).json;
  expect((await readAssignedGame("mathmagician", options)).value.settings.list).toEqual(edited);
});

test("updating a list keeps each pupil's share of the score, whether it grows or shrinks", async ({
  teacher,
  group,
  db,
}) => {
  const [ada, ben] = group.pupils;
  let { stamp } = (await teacher("PUT /teacher/lists/quiz", { list: listOf(1, 2, 3, 4) })).json;
  const options = await optionsFor(listOf(1, 2, 3, 4));
  const id = await assign(teacher, group, { game: "mathmagician", options, list: "quiz", goal: 30 });
  const { settings } = (await readAssignedGame("mathmagician", options)).value;
  const { rules } = gameNamed("mathmagician");
  for (const [pupil, right] of [
    [ada, 3],
    [ben, 2],
  ]) {
    const player = new Player(rules, settings, 1);
    while (player.score < 10 * right)
      player
        .wait(4000)
        .play({ kind: "type", text: showAnswer(player.state.boxes.find((box) => !box.done).question) })
        .play({ kind: "submit" });
    const run = toReplay(rules, player.run, { id: "r", startedAt: "2026-01-12T10:00:00.000Z", mode: "list" });
    await pupil.call(`POST /runs?assignment=${id}`, run);
  }
  // As a run from schema 001 is.
  await db.updateTable("runs").set({ out_of: null }).where("pupil_id", "=", ada.id).execute();
  async function updatedTo(list) {
    ({ stamp } = (await teacher("PUT /teacher/lists/quiz", { list, replaces: stamp })).json);
    await teacher(`POST ${group.path}/assignments/${id}/update-list`);
    const { goal, work } = (await dashboard(teacher, group)).assignments[0];
    return [goal, ...work.slice(0, 2).map(({ state, best }) => `${state} ${best}`)];
  }
  expect(await updatedTo(listOf(1, 2, 3, 4, 5, 6, 7, 8))).toEqual([60, "done 60", "started 40"]);
  expect(await updatedTo(listOf(1, 2))).toEqual([15, "done 15", "started 10"]);
});

/** Right to the first question of a list, and no more. */
async function firstAnswerTo(list, id) {
  const { rules } = gameNamed("mathmagician");
  const { settings } = (await readAssignedGame("mathmagician", await optionsFor(list))).value;
  const player = new Player(rules, settings, 1).wait(3000);
  player.play({ kind: "type", text: showAnswer(player.state.boxes[0].question) }, { kind: "submit" });
  return toReplay(rules, player.run, { id, startedAt: "2026-01-12T10:00:00.000Z", mode: "list" });
}

test("a run that arrives late counts through ten updates of its list", async ({ teacher, group }) => {
  const [ada, ben] = group.pupils;
  let { stamp } = (await teacher("PUT /teacher/lists/quiz", { list: listOf(1) })).json;
  const options = await optionsFor(listOf(1));
  const id = await assign(teacher, group, { game: "mathmagician", options, list: "quiz", goal: 10 });
  const run = await firstAnswerTo(listOf(1), "r");
  async function updateTo(list) {
    ({ stamp } = (await teacher("PUT /teacher/lists/quiz", { list, replaces: stamp })).json);
    await teacher(`POST ${group.path}/assignments/${id}/update-list`);
  }
  for (let update = 1; update <= 10; update++) await updateTo(listOf(1, 1 + update));
  await ada.call(`POST /runs?assignment=${id}`, run);
  expect((await dashboard(teacher, group)).assignments[0].work[0]).toMatchObject({ state: "done", best: 20 });
  await updateTo(listOf(1, 12));
  expect((await ben.call(`POST /runs?assignment=${id}`, run)).status).toBe(422);
});

test("a run that arrives while its pupil is left out counts once they are added, if it fits", async ({
  teacher,
  group,
}) => {
  const [ada, ben] = group.pupils;
  const options = await optionsFor(listOf(1));
  const id = await assign(teacher, group, { game: "mathmagician", options, goal: 10 });
  const setFor = (...pupils) =>
    teacher(`PUT ${group.path}/assignments/${id}`, {
      title: "Work",
      goal: 10,
      pupils: pupils.map((one) => one.id),
    });
  const work = async () => (await dashboard(teacher, group)).assignments[0].work;
  await setFor(ada);
  const { classroom } = (await teacher(`GET ${group.path}/pupils/${ben.id}/export`)).json;
  expect(classroom.assignments).toEqual([]);
  for (const run of [await firstAnswerTo(listOf(1), "fits"), await firstAnswerTo(listOf(2), "other")])
    expect((await ben.call(`POST /runs?assignment=${id}`, run)).status).toBe(201);
  expect(await work()).toMatchObject([{ pupil: ada.id }]);

  await setFor(ada, ben);
  expect(await work()).toMatchObject([{ state: "waiting" }, { state: "done", tries: 1 }]);
});

test("a run that arrives while its pupil is in another class counts once they are back", async ({
  teacher,
  group,
}) => {
  const [ada] = group.pupils;
  const options = await optionsFor(listOf(1));
  const before = await assign(teacher, group, { game: "mathmagician", options, goal: 10 });
  const { id: other } = (await teacher("POST /classes", { name: "Larks" })).json;
  await teacher(`POST ${group.path}/pupils/${ada.id}/move`, { class: other });
  const meanwhile = await assign(teacher, group, { game: "mathmagician", options, goal: 10 });
  for (const id of [before, meanwhile])
    await ada.call(`POST /runs?assignment=${id}`, await firstAnswerTo(listOf(1), id));
  await teacher(`POST /classes/${other}/pupils/${ada.id}/move`, { class: group.id });
  const { assignments } = (await ada.call("GET /pupil")).json;
  expect(Object.fromEntries(assignments.map(({ id, state }) => [id, state]))).toEqual({
    [before]: "done",
    [meanwhile]: "waiting",
  });
});

test("a change of extra time does not make others' work a pupil's own", async ({ teacher, group }) => {
  const [ada, ben] = group.pupils;
  const options = await optionsFor(listOf(1));
  const id = await assign(teacher, group, { game: "mathmagician", options, pupils: [ada.id] });
  for (const extraTime of [2, 1]) await teacher(`PATCH ${group.path}/pupils/${ben.id}`, { extraTime });
  await ben.call(`POST /runs?assignment=${id}`, await firstAnswerTo(listOf(1), "r"));
  expect(await resultsOf(teacher, group)).toMatchObject([{ assignment: "" }]);
});

test("a run that replaces a shorter copy is marked out of its own list", async ({ teacher, group }) => {
  const [{ call }] = group.pupils;
  const { rules } = gameNamed("mathmagician");
  async function handIn(list, query, seconds) {
    const { settings } = (await readAssignedGame("mathmagician", await optionsFor(list))).value;
    const player = new Player(rules, settings, 1).wait(1000 * seconds);
    player.play({ kind: "type", text: showAnswer(player.state.boxes[0].question) }, { kind: "submit" });
    const ticket = { id: "r", startedAt: "2026-01-12T10:00:00.000Z", mode: "list" };
    await call(`POST /runs${query}`, toReplay(rules, player.run, ticket));
  }
  const { stamp } = (await teacher("PUT /teacher/lists/quiz", { list: listOf(1, 2, 3) })).json;
  const id = await assign(teacher, group, {
    game: "mathmagician",
    options: await optionsFor(listOf(1, 2, 3)),
    list: "quiz",
  });
  await teacher("PUT /teacher/lists/quiz", { list: listOf(1, 2, 3, 4), replaces: stamp });
  await teacher(`POST ${group.path}/assignments/${id}/update-list`);
  await handIn(listOf(1, 2), "", 3);
  await handIn(listOf(1, 2, 3, 4), `?assignment=${id}`, 4);
  expect((await dashboard(teacher, group)).assignments[0].work[0].best).toBe(10);
});

test("a pupil gets their extra time in work that was slowed with a decimal comma", async ({
  teacher,
  group,
}) => {
  const [ada] = group.pupils;
  await assign(teacher, group, { game: "simon", options: "slow=1,5", extraTime: { [ada.id]: 3 } });
  expect((await ada.call("GET /pupil")).json.assignments[0].options).toBe("slow=3");
});

test("a device that still runs the first release's presets does the work", async ({ teacher, group }) => {
  for (const [game, mode] of [
    ["mathmagician", "sprint"],
    ["flippy-bit", "read"],
  ]) {
    const id = await assign(teacher, group, { game, options: `mode=${mode}` });
    const replay = JSON.parse(readFileSync(`tests/frozen/replays/${game}-${mode}.json`, "utf8"));
    expect(replay.settings).not.toEqual(gameNamed(game).modes[mode].preset);
    expect((await group.pupils[0].call(`POST /runs?assignment=${id}`, replay)).status).toBe(201);
    expect((await dashboard(teacher, group)).assignments[0].work[0].state).toBe("done");
  }
});

test("a pupil whose share is full is told so, and nobody else is held up", async ({ group, db }) => {
  const [ada, ben] = group.pupils;
  const send = ({ call }, id) => call("POST /runs", { ...runOf("simon"), id });
  await send(ada, "first");
  await db.updateTable("runs").set({ size: QUOTA.characters }).execute();
  expect(await send(ada, "second")).toMatchObject({
    status: 413,
    json: { problem: expect.stringContaining("no room left") },
  });
  expect([(await send(ada, "first")).status, (await send(ben, "second")).status]).toEqual([200, 201]);
});

test("work that was set before its list was kept on the server is offered that list's edits", async ({
  teacher,
  group,
}) => {
  for (const list of [listOf(1, 2), listOf(8, 9)])
    await assign(teacher, group, { game: "mathmagician", options: await optionsFor(list) });
  const { stamp } = (await teacher("PUT /teacher/lists/quiz", { list: listOf(1, 2) })).json;
  await teacher("PUT /teacher/lists/quiz", { list: listOf(1, 2, 3), replaces: stamp });
  expect((await dashboard(teacher, group)).assignments).toMatchObject([
    { hasNewerList: false },
    { hasNewerList: true },
  ]);
});

test("Practice has a highest score to take a percentage of", async ({ teacher, group }) => {
  for (const [game, options, highest] of [
    ["mathmagician", "mode=practice", 30],
    ["flippy-bit", "mode=practice", 30],
    ["mathmagician", "mode=practice&facts=7x8,6x7,8x9", 12],
  ]) {
    const id = await assign(teacher, group, { game, options });
    expect((await teacher(`GET ${group.path}/assignments/${id}`)).json.highestScore).toBe(highest);
  }
});
