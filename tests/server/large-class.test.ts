import { text } from "node:stream/consumers";
import { eraseClass, erasePupil } from "../../src/server/accounts/erasing.ts";
import { everything, resultsCsv } from "../../src/server/reports/exports.ts";
import { makeClass } from "../support/classroom.ts";
import { expect, resultsOf, test } from "./fixtures.ts";
import { addRuns } from "./many-runs.ts";
import { dashboardOf } from "../../src/server/reports/dashboard.ts";

const EACH = 2000;

/** What `look` sees at each turn of the event loop, as another request would, while the work goes on. */
async function seenDuring(work, look) {
  const seen = [];
  let isOver = false;
  const working = work().finally(() => (isOver = true));
  while (!isOver) {
    await new Promise(setImmediate);
    seen.push(await look());
  }
  await working;
  return seen;
}

async function countOf(db, table) {
  const query = db.selectFrom(table).select((row) => row.fn.countAll().as("all"));
  return (await query.executeTakeFirst()).all;
}

test("others get their turns while a large class is exported, and no run is left out", async ({
  teacher,
  group,
  db,
}) => {
  await addRuns(db, group.pupils, EACH);
  const { id } = (await teacher("GET /teacher")).json;
  for (const parts of [resultsCsv(db, id, group, undefined, ","), everything(db, id, group)]) {
    const written = [];
    const write = async () => {
      for await (const part of parts) written.push(part);
    };
    const seen = await seenDuring(write, () => written.length);
    expect(seen.some((count) => count > 1 && count < written.length)).toBe(true);
  }
  const ids = (await resultsOf(teacher, group)).map(({ run }) => run);
  expect([ids.length, new Set(ids).size]).toEqual([2 * EACH, 2 * EACH]);
});

test("the results and the dashboard fetch no replay, and the dashboard no more as history grows", async ({
  teacher,
  group,
  db,
}) => {
  const { id } = (await teacher("GET /teacher")).json;
  const work = (await teacher(`POST ${group.path}/assignments`, { title: "A", game: "simon", options: "" }))
    .json;
  async function fetchedBy(read) {
    const rows = [];
    await read(
      db.withPlugin({
        transformQuery: ({ node }) => node,
        async transformResult({ result }) {
          rows.push(...result.rows);
          return result;
        },
      }),
    );
    return rows;
  }
  const counts = [];
  for (const each of [30, 300]) {
    await addRuns(db, group.pupils, each);
    await db
      .updateTable("runs")
      .set({ is_whole: 0, assignment_id: work.id, evidence: "[null,[]]" })
      .execute();
    const forDashboard = await fetchedBy((watched) => dashboardOf(watched, group, id, 10));
    const forResults = await fetchedBy((watched) => text(resultsCsv(watched, id, group, undefined, ",")));
    expect([...forDashboard, ...forResults].some((row) => "replay" in row)).toBe(false);
    counts.push(forDashboard.length);
  }
  expect(counts[1]).toBe(counts[0]);
});

test("others get their turns while a pupil or a large class is erased, and keep their runs", async ({
  server,
  teacher,
  group,
  kind,
  db,
}) => {
  const others = await makeClass(server, teacher, ["Cy Idle"]);
  await addRuns(db, others.pupils, 10);
  await addRuns(db, group.pupils, EACH);
  // Opens a second connection, which could take longer than an erasure.
  await Promise.all([countOf(db, "runs"), countOf(db, "runs")]);
  for (const [erase, id, left] of [
    [erasePupil, group.pupils[0].id, EACH + 10],
    [eraseClass, group.id, 10],
  ]) {
    const seen = await seenDuring(
      () => erase({ kind, db }, id),
      () => countOf(db, "runs"),
    );
    expect(seen.some((count) => count > left && count < left + EACH)).toBe(true);
    expect([await countOf(db, "runs"), await countOf(db, "replays")]).toEqual([left, left]);
  }
  expect([await countOf(db, "classes"), await countOf(db, "pupils")]).toEqual([1, 1]);
});
