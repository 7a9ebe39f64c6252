import { slownessOf } from "../../core/slow.ts";
import type { Source } from "../../files/hand-ins/sources.ts";
import type { Collected } from "../../tasks/collecting.ts";
import { addressOf, type Task } from "../../tasks/task.ts";
import { allHandIns, allTasks, changeTask, putHandIns } from "./collection.ts";
import { write } from "./database.ts";
import { checkAgain, checkInWorker } from "./checking-hand-ins.ts";
import type { OnProgress } from "./yielding.ts";
import { askToPersist } from "./saving.ts";

export interface Kept extends Collected {
  readonly added: number;
}

export async function collectAndKeep(sources: readonly Source[], onProgress: OnProgress): Promise<Kept> {
  const collected = await checkInWorker(sources, await allTasks(), onProgress);
  const marked = collected.handIns.map((one) => one.marked);
  const added = await write((writing) => putHandIns(writing, marked));
  askToPersist();
  return { ...collected, added };
}

/**
 * Remembers a task, and checks against it whatever was collected for it before. Its link with extra time may stand for
 * it, and allows that much.
 */
export async function keepTask(task: Task, extraTime = slownessOf(task.assigned.settings)): Promise<void> {
  const before = (await allTasks()).find(({ id }) => id === task.id);
  const parts = { address: addressOf(task, 1), extraTime: Math.max(extraTime, before?.extraTime ?? 1) };
  const codes = (await allHandIns()).filter((one) => one.task === task.id).map(({ code }) => code);
  const { handIns } = await checkAgain(codes, [{ id: task.id, savedAt: 0, ...parts }]);
  await write(async (writing) => {
    await changeTask(writing, task.id, () => parts);
    await putHandIns(
      writing,
      handIns.map(({ marked }) => marked),
    );
  });
}
