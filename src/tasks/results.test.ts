import { expect, test } from "vitest";
import { ARCADE, botGame, handedIn, taskAt } from "../../tests/support/hand-ins.ts";
import { hastyPaper, PAPER } from "../../tests/support/papers.ts";
import { inEnglish } from "../core/message.ts";
import { HAND_IN_PATH, handInLink, readHandIn, writeHandIn } from "../files/hand-ins/hand-in.ts";
import { collect } from "./collecting.ts";
import { embedSnippet, readOrigin } from "./embedding.ts";
import { resultsIn, withJoin } from "./results.ts";
import { addressOf, readTask } from "./task.ts";
import { writeListCode } from "../files/lists/list-code.ts";

const CHECK = "#/mathmagician?mode=check&task=Friday&reach=1&mark=a";

async function resultsOf(links, { address, extraTime = 1, ...record } = {}, others = []) {
  const known = address ? [{ ...(await taskAt(address)), extraTime }] : [];
  const { handIns } = await collect([{ name: "", content: links.map((one) => one.link).join("\n") }], known);
  const records = [{ id: "a:Friday", savedAt: 0, ...record }, ...others];
  const [results] = resultsIn({ records, known, handIns: handIns.map(({ marked }) => marked) });
  const names = new Map(results.pupils.map(({ id, name }) => [id, name]));
  const work = Object.fromEntries(
    results.assignment.work.map(({ pupil, ...rest }) => [names.get(pupil), rest]),
  );
  return { ...results, work };
}

test("a markbook has each pupil's best, counts a link once, and shows who is missing", async () => {
  const links = await Promise.all([1, 2].map((seed) => handedIn(CHECK, "ada  LOVELACE", seed)));
  const { work, notes, facts } = await resultsOf([...links, links[0]], {
    address: CHECK,
    roster: ["Ada Lovelace", "Ben"],
  });
  expect(work).toEqual({
    "Ada Lovelace": {
      state: "done",
      tries: 2,
      best: Math.max(...links.map(({ score }) => score)),
      bestGame: { slowness: 1, wrong: expect.any(Number) },
    },
    Ben: { state: "waiting", tries: 0, best: undefined },
  });
  expect(notes).toEqual([]);
  expect(facts.length).toBeGreaterThan(20);
});

test("the task's own score to reach and due date hold, whatever a hand-in says of them", async () => {
  const links = [await handedIn(CHECK, "Ada")];
  expect((await resultsOf(links, { address: CHECK.replace("reach=1", "reach=26") })).work.Ada.state).toBe(
    "started",
  );
  expect((await resultsOf(links, { address: `${CHECK}&due=2027-01-09` })).work.Ada.state).toBe("late");
});

test.each([
  ["#/mathmagician?mode=check&slow=2", "more time"],
  ["#/mathmagician?mode=list", "another game or mode"],
])("a run of %s does not count for the check", async (played, departure) => {
  const { work, notes } = await resultsOf([await handedIn(`${played}&task=Friday&mark=a`, "Ada")], {
    address: CHECK,
    extraTime: 1.5,
  });
  expect(work.Ada).toMatchObject({ tries: 0, best: undefined });
  expect(notes).toEqual([expect.stringContaining(departure)]);
});

test("the link with extra time counts, and is shown as such", async () => {
  const link = await handedIn(addressOf(await taskAt(CHECK), 1.5), "Ada");
  const { work } = await resultsOf([link], { address: CHECK, extraTime: 1.5 });
  expect(work.Ada).toMatchObject({ state: "done", bestGame: { slowness: 1.5 } });
});

test("a mark has the time and the wrong answers of its own game, and not of another try", async () => {
  const task = await taskAt(addressOf(await taskAt(CHECK), 1.5));
  const replay = botGame(task, 1, 30_000);
  const worse = { link: await handInLink({ name: "Ada", task: task.label, replay }, ARCADE) };
  const better = await handedIn(CHECK, "Ada");
  const { work } = await resultsOf([worse, better], { address: CHECK, extraTime: 1.5 });
  expect(work.Ada).toMatchObject({ tries: 2, bestGame: { slowness: 1, wrong: 25 - better.score } });
});

test("a paper that is only begun does not hide a mark of 0", async () => {
  const address = `#/flippy-bit?${PAPER}&task=Friday&reach=3&mark=a`;
  const { label, assigned } = await taskAt(address);
  const { settings } = assigned;
  const links = await Promise.all(
    [
      hastyPaper({ id: "handed-in", settings, seed: 5 }, { isHandedIn: true }),
      hastyPaper({ id: "begun", settings, seed: 1 }, { isHandedIn: false }),
    ].map(async (replay) => ({ link: await handInLink({ name: "Ada", task: label, replay }, ARCADE) })),
  );
  const { work } = await resultsOf(links, { address });
  expect(work.Ada).toMatchObject({ best: 0, tries: 2, bestGame: { wrong: 5 } });
});

test("without the task, the settings of most pupils are the usual, however often another hands in", async () => {
  const tables = (which, name, seed) =>
    handedIn(`#/mathmagician?mode=list&tables=${which}&task=Friday&mark=a`, name, seed);
  const links = await Promise.all([
    ...[1, 2, 3].map((seed) => tables(2, "Cy", seed)),
    tables(7, "Ada", 4),
    tables(7, "Ben", 5),
  ]);
  expect((await resultsOf(links)).notes).toEqual(["“Cy” played with other settings than the rest."]);
});

test("one run under two names is pointed out, until they are joined", async () => {
  const task = await taskAt(CHECK);
  const replay = botGame(task, 1);
  const links = await Promise.all(
    ["Ada", "Ada L"].map(async (name) => ({
      link: await handInLink({ name, task: task.label, replay }, ARCADE),
    })),
  );
  expect((await resultsOf(links)).notes).toEqual(["“Ada L” and “Ada” handed in the very same game."]);
  const joins = withJoin({}, "Ada", "Ada L");
  expect(await resultsOf(links, { joins })).toMatchObject({ notes: [], work: { "Ada L": { tries: 1 } } });
  expect(Object.keys((await resultsOf(links, { joins: withJoin({ joins }, "Ada", "Ada") })).work)).toEqual([
    "Ada",
    "Ada L",
  ]);
});

test("a join from another task holds only where it leads onto this class list", async () => {
  const links = [await handedIn(CHECK, "Sam")];
  const earlier = [{ id: "b:Monday", savedAt: 0, joins: [["Sam", "Sam Sample"]] }];
  expect((await resultsOf(links, { roster: ["Sam Sample"] }, earlier)).work["Sam Sample"].state).toBe("done");
  expect((await resultsOf(links, { roster: ["Sam Other"] }, earlier)).notes).toEqual([
    expect.stringContaining("not on the class list"),
  ]);
});

test("a task is read from its whole link or its end, and a hand-in is no task", async () => {
  for (const address of [ARCADE + CHECK, ` ${CHECK}\n`, CHECK.slice(2)])
    expect(addressOf(await taskAt(address))).toBe(CHECK);
  expect(inEnglish((await readTask((await handedIn(CHECK, "Ada")).link)).problem)).toContain(
    "This is a hand-in",
  );
});

test("a snippet keeps its title as text, and names one site", () => {
  expect(readOrigin(" School.example/class/7 ").value).toBe("https://school.example");
  for (const site of ["*", "https://*.example", "javascript:alert(1)", "file:///a", "a.example;script-src"])
    expect(readOrigin(site).ok, site).toBe(false);
  expect(embedSnippet(`${ARCADE}#/simon`, '"><b>', "https://a.example")).toContain(
    `src="${ARCADE}#/simon?embed=https%3A%2F%2Fa.example" title="&quot;&gt;&lt;b&gt;"`,
  );
});

test("without the task, one changed link does not set everyone's score to reach", async () => {
  const hard = CHECK.replace("reach=1", "reach=26");
  const links = [await handedIn(CHECK, "Ada"), await handedIn(hard, "Ben", 2), await handedIn(hard, "Cy", 3)];
  const { assignment, notes } = await resultsOf(links);
  expect([assignment.goal, notes]).toEqual([
    26,
    [expect.stringContaining("“Ada” had a link with another score")],
  ]);
});

test("a join that is borrowed from another task is pointed out", async () => {
  const { notes } = await resultsOf(
    [await handedIn(CHECK, "Sam")],
    { address: CHECK, roster: ["Sam Sample", "Sam Other"] },
    [{ id: "b:Monday", savedAt: -1, joins: [["Sam", "Sam Sample"]] }],
  );
  expect(notes).toEqual([expect.stringContaining("“Sam” counts as “Sam Sample”")]);
});

test("a collected hand-in can be read again without the task that had its list", async () => {
  const questions = Array.from({ length: 5 }, (_, n) => ({
    text: `${n * 7919} + ${n * n}`,
    answer: String(n * 7919 + n * n),
  }));
  const address = `#/mathmagician?mode=list&list=${await writeListCode({ title: "Long", questions })}&task=Long`;
  const task = await taskAt(address);
  const replay = botGame(task, 1);
  const link = HAND_IN_PATH + (await writeHandIn({ name: "Ada", task: task.label, replay }, true));
  const sources = [{ name: "", content: link }];
  expect((await collect(sources, [])).problems).toHaveLength(1);
  const { handIns } = await collect(sources, [{ ...task, extraTime: 1 }]);
  expect((await readHandIn(handIns[0].marked.code)).ok).toBe(true);
});
