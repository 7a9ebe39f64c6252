// A teacher's tasks and hand-ins. They belong to no player, and never count as anyone's play here.
import * as v from "valibot";
import { taskRecordSchema, type TaskRecord } from "../../files/hand-ins/task-record.ts";
import { knownTasks } from "../../tasks/known-tasks.ts";
import type { MarkedHandIn } from "../../tasks/marking.ts";
import { nameKey } from "../../tasks/names.ts";
import type { Collection } from "../../tasks/results.ts";
import { read, write, type WriteTransaction } from "./database.ts";

export async function allTasks(): Promise<readonly TaskRecord[]> {
  const records = await read([], (database) => database.getAll("tasks"));
  return records.filter((record) => v.is(taskRecordSchema, record));
}

export function allHandIns(): Promise<readonly MarkedHandIn[]> {
  return read([], (database) => database.getAll("handIns"));
}

export async function wholeCollection(): Promise<Collection> {
  const [records, handIns] = await Promise.all([allTasks(), allHandIns()]);
  return { records, handIns, known: await knownTasks(records) };
}

/** Read and written in one step, so that what another tab has changed is kept. */
export async function changeTask(
  writing: WriteTransaction,
  id: string,
  change: (record: TaskRecord) => Partial<TaskRecord>,
): Promise<void> {
  const tasks = writing.objectStore("tasks");
  const record = (await tasks.get(id)) ?? { id, savedAt: Date.now() };
  await tasks.put({ ...record, ...change(record) });
}

/** Says how many of them are new. */
export async function putHandIns(
  writing: WriteTransaction,
  handIns: readonly MarkedHandIn[],
): Promise<number> {
  const store = writing.objectStore("handIns");
  const before = await store.count();
  for (const id of new Set(handIns.map(({ task }) => task))) await changeTask(writing, id, () => ({}));
  await Promise.all(handIns.map((handIn) => store.put(handIn)));
  return (await store.count()) - before;
}

export function eraseTask(id: string): Promise<void> {
  return write(async (writing) => {
    const handIns = writing.objectStore("handIns");
    const own = (await handIns.getAll()).filter(({ task }) => task === id);
    await Promise.all([writing.objectStore("tasks").delete(id), ...own.map((one) => handIns.delete(one.id))]);
  });
}

/** A joined spelling that only these used goes with them, since it names their pupil. */
export function eraseHandIns(ids: readonly string[]): Promise<void> {
  return write(async (writing) => {
    const [handIns, tasks] = [writing.objectStore("handIns"), writing.objectStore("tasks")];
    const spellings = async (): Promise<Set<string>> =>
      new Set((await handIns.getAll()).map(({ name }) => nameKey(name)));
    const erased = await spellings();
    await Promise.all(ids.map((id) => handIns.delete(id)));
    for (const stillUsed of await spellings()) erased.delete(stillUsed);
    for (const record of await tasks.getAll())
      if (v.is(taskRecordSchema, record) && record.joins)
        await tasks.put({ ...record, joins: record.joins.filter(([from]) => !erased.has(nameKey(from))) });
  });
}
