import { toReplay } from "../../src/core/record.ts";
import { playAgain } from "../../src/core/run.ts";
import { writeListCode } from "../../src/files/lists/list-code.ts";
import { gameNamed, GAMES } from "../../src/games/list.ts";
import { botReplay } from "../support/bots.ts";
import { makeClass } from "../support/classroom.ts";
import { answerTo } from "../support/evaluate.ts";
import { Player } from "../support/player.ts";
import { expect, resultsOf, runOf, test } from "./fixtures.ts";

const MAGICIAN = gameNamed("mathmagician");

function cutAt(replay, duration) {
  const { rules } = gameNamed(replay.game);
  return toReplay(rules, playAgain(rules, replay, duration).run, replay);
}

const assign = async (teacher, { path }, game, options, terms) =>
  (await teacher(`POST ${path}/assignments`, { title: "Work", game, options, ...terms })).json.id;
const workOf = async (teacher, { path }) =>
  (await teacher(`GET ${path}`)).json.assignments[0].work.map(({ state }) => state);

test("a run is stored once however often it comes, and only if its moves give its score", async ({
  teacher,
  group,
}) => {
  const [{ call }] = group.pupils;
  const run = runOf("mathmagician");
  const forged = await call("POST /runs", {
    ...run,
    result: { ...run.result, score: run.result.score + 10 },
  });
  expect([forged.status, forged.json.problem]).toEqual([422, expect.stringContaining("its moves give")]);
  expect((await call("POST /runs", { ...run, moves: Array(50_001).fill([0, { kind: "end" }]) })).status).toBe(
    413,
  );
  const replies = await Promise.all(Array.from({ length: 12 }, () => call("POST /runs", run)));
  expect(replies.map(({ status }) => status).sort()).toEqual([...Array(11).fill(200), 201]);
  expect(await resultsOf(teacher, group)).toMatchObject([{ score: String(run.result.score), run: run.id }]);
});

test("why a run was refused comes with its code only if that is asked for", async ({ group }) => {
  const [{ call }] = group.pupils;
  const run = { ...runOf("mathmagician"), moves: [7] };
  const problem = "Move 1 is not a time and a move.";
  expect((await call("POST /runs", run)).json).toEqual({ problem });
  expect((await call("POST /runs", run, { "Nibble-Messages": "codes" })).json).toEqual({
    problem,
    message: { code: "Move {number} is not a time and a move.", values: { number: 1 } },
  });
});

test("a longer copy of a run replaces a shorter one, and nothing else does", async ({ teacher, group }) => {
  const [{ call }] = group.pupils;
  const run = runOf("mathmagician");
  const send = async (replay) => (await call("POST /runs", replay)).status;
  expect([await send(cutAt(run, 30_000)), await send({ ...runOf("mathmagician", 2), id: run.id })]).toEqual([
    201, 200,
  ]);
  expect([await send(run), await send(cutAt(run, 60_000))]).toEqual([201, 200]);
  expect((await call(`GET /pupil/replays?ids=${run.id}`)).json).toEqual([run]);
  expect(await resultsOf(teacher, group)).toMatchObject([{ seconds: "240" }]);
});

test("a paper that was handed in stays, though another tab kept it open for longer", async ({ group }) => {
  const [{ call }] = group.pupils;
  const paper = runOf("flippy-bit?mode=paper");
  const leftOpen = { ...cutAt(paper, 10_000), duration: paper.duration + 1 };
  const send = async (replay) => (await call("POST /runs", replay)).status;
  expect([await send(leftOpen), await send(paper), await send(leftOpen)]).toEqual([201, 201, 200]);
});

test("of a paper that two devices handed in, the better mark stays, whichever took longer", async ({
  teacher,
  group,
}) => {
  const { rules } = gameNamed("flippy-bit");
  const better = runOf("flippy-bit?mode=paper");
  const other = new Player(rules, better.settings, better.seed);
  other.run = playAgain(rules, better, better.duration / 2).run;
  other
    .wait(better.duration)
    .play({ kind: "turn", to: better.settings.quiz.count })
    .wait(2000)
    .play({ kind: "submit" });
  const worse = toReplay(rules, other.run, better);
  expect(worse.result.score).toBeGreaterThan(0);
  expect(worse.result.score).toBeLessThan(better.result.score);

  await group.pupils[0].call("POST /runs", better);
  await group.pupils[0].call("POST /runs", worse);
  await group.pupils[1].call("POST /runs", worse);
  await group.pupils[1].call("POST /runs", better);
  const scores = (await resultsOf(teacher, group)).map(({ score }) => Number(score));
  expect(scores).toEqual([better.result.score, better.result.score]);
});

test("every mode can be set, and a run of it counts as done", async ({ teacher, group }) => {
  for (const { rules, modes } of GAMES)
    for (const mode of Object.keys(modes)) {
      const id = await assign(teacher, group, rules.game, `mode=${mode}`);
      const run = { ...runOf(`${rules.game}?mode=${mode}`), id };
      expect((await group.pupils[0].call(`POST /runs?assignment=${id}`, run)).status, mode).toBe(201);
      expect(await workOf(teacher, group), mode).toEqual(["done", "waiting"]);
    }
});

test("a run must have the assignment's settings and seed, and no more than its pupil's time", async ({
  teacher,
  group,
}) => {
  const [ada, ben] = group.pupils;
  const sprint = "mode=sprint&seconds=20&seed=1";
  const id = await assign(teacher, group, "mathmagician", sprint, { extraTime: { [ben.id]: 1.5 } });
  const handIn = async ({ call }, address, seed) => {
    const { status, json } = await call(`POST /runs?assignment=${id}`, runOf(address, seed));
    return json.problem?.replace(/.* with | than.*/g, "") ?? status;
  };
  expect(await handIn(ada, "simon")).toBe("another game or mode");
  expect(await handIn(ada, `mathmagician?${sprint}&add=1-2`)).toBe("other settings");
  expect(await handIn(ada, `mathmagician?${sprint}`, 2)).toBe("another seed");
  expect(await handIn(ada, `mathmagician?${sprint}&slow=1.5`)).toBe("more time");
  expect(await handIn(ben, `mathmagician?${sprint}&slow=2`)).toBe("more time");
  expect(await resultsOf(teacher, group)).toEqual([]);
  expect((await ben.call("GET /pupil")).json.assignments[0].options).toBe(`${sprint}&slow=1.5`);
  expect(await handIn(ben, `mathmagician?${sprint}&slow=1.5`)).toBe(201);
});

test("a list must be the one that was set, and practice must ask its facts", async ({ teacher, group }) => {
  const listOf = (text, answer) => ({ title: "Quiz", questions: [{ text, answer }] });
  const list = await assign(
    teacher,
    group,
    "mathmagician",
    `mode=list&list=${await writeListCode(listOf("7 × 8", "56"))}`,
  );
  const facts = await assign(teacher, group, "mathmagician", "mode=practice&facts=7x8");
  const handIn = async (id, mode, change) =>
    (
      await group.pupils[0].call(`POST /runs?assignment=${id}`, {
        ...botReplay(MAGICIAN, 1, 400, mode, { ...MAGICIAN.modes[mode].preset, ...change }),
        id,
      })
    ).status;
  const deckOf = (planned, length) => ({
    short: true,
    deck: { ...MAGICIAN.modes.practice.preset.deck, planned, length },
  });
  expect([
    await handIn(list, "list", { list: listOf("1 + 1", "2") }),
    await handIn(list, "list", { list: listOf("7 × 8", "56") }),
  ]).toEqual([422, 201]);
  expect([
    await handIn(facts, "practice", deckOf([], 10)),
    await handIn(facts, "practice", deckOf(["7 × 8=56"], 2)),
    await handIn(facts, "practice", deckOf(["7 × 8=56"], 10)),
  ]).toEqual([422, 422, 201]);
  expect((await teacher(`GET ${group.path}`)).json.assignments[1].variant).toBe("Quiz");
  const refused = await teacher(`POST ${group.path}/assignments`, {
    title: "Work",
    game: "simon",
    options: "mode=turbo",
  });
  expect([refused.status, refused.json.problem]).toEqual([
    400,
    expect.stringContaining("no mode called “turbo”"),
  ]);
});

test("work is started, stuck, done or late, and is only for those it was set for", async ({
  server,
  teacher,
}) => {
  const group = await makeClass(server, teacher, ["Started", "Stuck", "Done", "Late", "Waiting", "Left out"]);
  const ids = group.pupils.map(({ id }) => id).slice(0, 5);
  const terms = { due: Date.parse("2026-01-13"), pupils: ids };
  const id = await assign(teacher, group, "mathmagician", "", terms);
  const run = runOf("mathmagician");
  const early = playAgain(MAGICIAN.rules, run, 30_000).run;
  const givenUp = toReplay(
    MAGICIAN.rules,
    playAgain(MAGICIAN.rules, { ...early, moves: [...early.moves, [30_000, { kind: "end" }]] }).run,
    run,
  );
  expect(givenUp.result.finished).toBe(true);
  const handedIn = [
    [givenUp],
    ["a", "b", "c"].map((one) => ({ ...cutAt(run, 9000), id: one })),
    [run],
    [{ ...run, startedAt: "2026-01-14T10:00:00.000Z" }],
    [],
    [run],
  ];
  for (const [index, runs] of handedIn.entries())
    for (const one of runs)
      expect((await group.pupils[index].call(`POST /runs?assignment=${id}`, one)).status).toBe(201);
  expect(await workOf(teacher, group)).toEqual(["started", "stuck", "done", "late", "waiting"]);
  expect((await group.pupils[5].call("GET /pupil")).json.assignments).toEqual([]);
  expect((await resultsOf(teacher, group)).at(-1)).toMatchObject({ pupil: "Left out", assignment: "" });

  await teacher(`PUT ${group.path}/assignments/${id}`, {
    title: "Work",
    pupils: ids,
    goal: givenUp.result.score,
  });
  expect(await workOf(teacher, group)).toEqual(["done", "stuck", "done", "done", "waiting"]);

  const leaders = async () =>
    (await group.pupils[0].call("GET /pupil")).json.assignments[0].leaders.map(({ name }) => name);
  expect(await leaders()).toEqual([]);
  await teacher(`PATCH ${group.path}`, { leaderboard: true });
  expect(await leaders()).toEqual(["Done", "Late", "Started", "Stuck"]);

  await teacher(`DELETE ${group.path}/assignments/${id}`);
  expect(await resultsOf(teacher, group)).toHaveLength(7);
});

test("the dashboard says who is stuck and which facts were missed when they were last met", async ({
  teacher,
  group,
}) => {
  const [ada, ben] = group.pupils;
  const check = (answerOf, id, startedAt) => {
    const player = new Player(MAGICIAN.rules, MAGICIAN.modes.check.preset, 1).wait(500);
    while (!player.over) {
      const { text } = player.state.boxes.at(-1).question;
      player.play({ kind: "type", text: answerOf(text, answerTo(text)) }, { kind: "submit" }).wait(3500);
    }
    return toReplay(MAGICIAN.rules, player.run, { id, mode: "check", startedAt });
  };
  await ada.call(
    "POST /runs",
    check(() => "0", "first", "2026-01-12T10:00:00.000Z"),
  );
  await ben.call(
    "POST /runs",
    check((_, answer) => answer, "first", "2026-01-12T10:00:00.000Z"),
  );
  const before = (await teacher(`GET ${group.path}`)).json;
  expect(before.pupils).toMatchObject([
    { isStuck: true, accuracy: 0 },
    { isStuck: false, accuracy: 100 },
  ]);
  expect(before.facts).toEqual(
    Array(25).fill({ fact: expect.stringContaining("×"), met: 2, missedBy: [ada.id] }),
  );

  const [{ fact }] = before.facts;
  await ada.call(
    "POST /runs",
    check((text, answer) => (text === fact ? "0" : answer), "second", "2026-01-13T10:00:00.000Z"),
  );
  const { facts } = (await teacher(`GET ${group.path}`)).json;
  expect(facts.filter(({ missedBy }) => missedBy.length > 0)).toEqual([{ fact, met: 2, missedBy: [ada.id] }]);
});

test("Quest is done by clearing its level, and a list's missed questions are named", async ({
  teacher,
  group,
}) => {
  const [ada, ben] = group.pupils;
  const id = await assign(teacher, group, "mathmagician", "mode=quest");
  const quest = runOf("mathmagician?mode=quest");
  const cleared = playAgain(MAGICIAN.rules, quest).events.find(({ kind }) => kind === "levelUp").at;
  await ada.call(`POST /runs?assignment=${id}`, cutAt(quest, cleared));
  await ben.call(`POST /runs?assignment=${id}`, cutAt(quest, cleared / 2));
  expect(await workOf(teacher, group)).toEqual(["done", "started"]);

  const list = { title: "Quiz", questions: [{ text: "Half of 18", answer: "9" }] };
  const idle = new Player(MAGICIAN.rules, { ...MAGICIAN.modes.list.preset, list }, 1).wait(900_000);
  await ben.call("POST /runs", toReplay(MAGICIAN.rules, idle.run, { ...quest, id: "list", mode: "list" }));
  expect((await teacher(`GET ${group.path}`)).json.questions).toEqual([
    { text: "Half of 18", missedBy: [ben.id], typed: { [ben.id]: [] } },
  ]);
});

test("one pupil's costly runs do not hold up another's", async ({ group }) => {
  const [ada, ben] = group.pupils;
  const player = new Player(MAGICIAN.rules, MAGICIAN.modes.classic.preset, 1).wait(1);
  const moves = Array.from({ length: 40_000 }, (_, index) => [
    1 + index,
    { kind: "type", text: String(index % 2) },
  ]);
  const costly = toReplay(
    MAGICIAN.rules,
    playAgain(MAGICIAN.rules, { ...player.run, moves, duration: 50_000 }).run,
    { id: "x", mode: "classic", startedAt: "2026-01-12T10:00:00.000Z" },
  );
  const cheap = { ...runOf("simon?mode=1978"), id: "cheap" };
  const order = [];
  const send = ({ call }, replay) =>
    call("POST /runs", replay).then(({ status }) => order.push(`${replay.id} ${status}`));
  const flood = ["a", "b", "c", "d", "e", "f"].map((id) => send(ada, { ...costly, id }));
  await Promise.race(flood);
  await Promise.all([...flood, send(ben, cheap)]);
  expect(order.filter((line) => line.endsWith("201"))).toHaveLength(7);
  expect(order.indexOf("cheap 201")).toBeLessThan(5);
});
