import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import type { Backup } from "../../files/backup.ts";
import type { TaskRecord } from "../../files/hand-ins/task-record.ts";
import type { MarkedHandIn } from "../../tasks/marking.ts";
import { allHandIns, allTasks, changeTask, putHandIns } from "./collection.ts";
import type { WriteTransaction } from "./database.ts";
import { checkAgain } from "./checking-hand-ins.ts";

export interface CheckedCollection {
  readonly tasks: readonly TaskRecord[];
  readonly handIns: readonly MarkedHandIn[];
}

/** What is on this device is kept, and the backup fills its gaps. */
function joined(arriving: TaskRecord, here: TaskRecord | undefined): TaskRecord {
  return { ...arriving, ...here, joins: [...new Map([...(arriving.joins ?? []), ...(here?.joins ?? [])])] };
}

/** Verifies a backup's hand-ins, and checks those that are here against any task that only the backup knows. */
export async function checkCollection({
  tasks: arriving = [],
  handIns: codes = [],
}: Backup): Promise<Outcome<CheckedCollection>> {
  const here = await allTasks();
  const tasks = arriving.map((task) =>
    joined(
      task,
      here.find(({ id }) => id === task.id),
    ),
  );
  // As the backup has them too, since a hand-in may need a list that has been replaced here.
  const { handIns, problems } = await checkAgain(codes, [...tasks, ...here, ...arriving]);
  if (problems[0])
    return refuse(
      message("A hand-in in the backup cannot be read. {problem}", { problem: problems[0].message }),
    );
  const earlier = (await allHandIns()).filter(({ task }) => tasks.some(({ id }) => id === task));
  const again = await checkAgain(
    earlier.map(({ code }) => code),
    tasks,
  );
  return accept({ tasks, handIns: [...handIns, ...again.handIns].map(({ marked }) => marked) });
}

/** Says how many hand-ins were missing. */
export async function mergeCollection(
  writing: WriteTransaction,
  { tasks, handIns }: CheckedCollection,
): Promise<number> {
  for (const task of tasks)
    await changeTask(writing, task.id, (here) => ({ ...joined(task, here), savedAt: task.savedAt }));
  return putHandIns(writing, handIns);
}
