import { inEnglish, message, type Message } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import { slownessOf } from "../../core/slow.ts";
import { SOURCE_LIMITS, type Source } from "../../files/hand-ins/sources.ts";
import { byPlace, collect, placeInWords, type Collected, type RowProblem } from "../../tasks/collecting.ts";
import { copies, departureInWords, groupedBy, oddOnes } from "../../tasks/doubts.ts";
import type { KnownTask, MarkedHandIn } from "../../tasks/marking.ts";
import { nameKey } from "../../tasks/names.ts";
import { readTask } from "../../tasks/task.ts";
import { wrongUsage } from "../system/failure.ts";
import { readStart } from "../system/read.ts";

async function taskAt(address: string): Promise<KnownTask> {
  const task = await readTask(address);
  if (!task.ok) throw wrongUsage(`--task needs the work's link, in quotes. ${inEnglish(task.problem)}`);
  return { ...task.value, extraTime: slownessOf(task.value.assigned.settings) };
}

async function collectFiles(files: readonly string[], task: KnownTask | undefined): Promise<Collected> {
  const sources: Source[] = [];
  const unread: RowProblem[] = [];
  for (const file of files) {
    const bytes = await readStart(file, SOURCE_LIMITS.bytes);
    if (bytes.ok) sources.push({ name: file, content: bytes.value });
    else unread.push({ file, row: 0, message: bytes.problem });
  }
  const { handIns, problems } = await collect(sources, task ? [task] : []);
  return { handIns, problems: [...unread, ...problems] };
}

function whyLeftOut(marked: MarkedHandIn, task: KnownTask | undefined): Message | undefined {
  if (!task || marked.task === task.id) return departureInWords(marked);
  return message("{name} handed in other work, called {title}.", {
    name: quote(marked.name),
    title: quote(marked.label.title),
  });
}

/** A pupil's best on each task, in the order in which they first came. */
function bestsAmong(handIns: readonly MarkedHandIn[]): readonly MarkedHandIn[] {
  const byPupil = groupedBy(handIns, ({ task, name }) => JSON.stringify([task, nameKey(name)]));
  return [...byPupil.values()].map((tries) =>
    tries.reduce((best, one) => (one.score > best.score ? one : best)),
  );
}

/** Prints each pupil's best score on each task, and says whether there was any. */
export async function printMarks(
  files: readonly string[],
  flags: { readonly task?: string; readonly json?: boolean },
): Promise<boolean> {
  const task = flags.task === undefined ? undefined : await taskAt(flags.task);
  const { handIns, problems: refused } = await collectFiles(files, task);
  const counted = handIns.map(({ marked }) => marked).filter((marked) => !whyLeftOut(marked, task));
  const odd = task ? [] : [...groupedBy(counted, (one) => one.task).values()].flatMap(oddOnes);
  const doubts = groupedBy([...odd, ...copies(counted)], ({ about }) => about.id);
  const remarks = handIns.flatMap(({ marked, ...place }) =>
    [whyLeftOut(marked, task) ?? [], doubts.get(marked.id)?.map((doubt) => doubt.message) ?? []]
      .flat()
      .map((remark) => ({ ...place, message: remark })),
  );
  const problems = [...refused, ...remarks].sort(byPlace);
  const results = bestsAmong(counted).map(({ name, label, score }) => ({ name, task: label.title, score }));

  if (flags.json) {
    const printed = problems.map((problem) => ({ ...problem, message: inEnglish(problem.message) }));
    console.log(JSON.stringify({ results, problems: printed }));
  } else {
    for (const result of results) console.log(Object.values(result).join("\t"));
    for (const problem of problems) console.error(inEnglish(placeInWords(problem)));
  }
  if (results.length === 0) console.error("No hand-in could be counted.");
  return results.length > 0;
}
