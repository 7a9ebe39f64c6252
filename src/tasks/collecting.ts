import { message, type Message } from "../core/message.ts";
import { findsIn, type Place, type Source } from "../files/hand-ins/sources.ts";
import { markerFor, type KnownTask, type MarkedHandIn } from "./marking.ts";

export interface RowProblem extends Place {
  readonly message: Message;
}

export interface Collected {
  /** In the order in which they came, each once. */
  readonly handIns: readonly (Place & { readonly marked: MarkedHandIn })[];
  readonly problems: readonly RowProblem[];
}

/** Unpacking is done by the platform, beside the script, so several are kept going. */
const AT_ONCE = 50;

export async function collect(
  sources: readonly Source[],
  tasks: readonly KnownTask[],
  onProgress?: (share: number) => void,
): Promise<Collected> {
  const mark = markerFor(tasks);
  const finds = [];
  for (const source of sources) finds.push(...(await findsIn(source)));
  const handIns = new Map<string, Collected["handIns"][number]>();
  const problems: RowProblem[] = [];
  for (let done = 0; done < finds.length; done += AT_ONCE) {
    onProgress?.(done / finds.length);
    const batch = finds.slice(done, done + AT_ONCE).map(async ({ file, row, ...find }) => ({
      place: { file, row },
      outcome: "code" in find ? await mark(find.code) : ({ ok: false, problem: find.problem } as const),
    }));
    for (const { place, outcome } of await Promise.all(batch))
      if (!outcome.ok) problems.push({ ...place, message: outcome.problem });
      else if (!handIns.has(outcome.value.id))
        handIns.set(outcome.value.id, { ...place, marked: outcome.value });
  }
  return { handIns: [...handIns.values()], problems };
}

export function placeInWords({ file, row, message: problem }: RowProblem): Message {
  if (row === 0) return file ? message("{file}: {problem}", { file, problem }) : problem;
  return file
    ? message("{file}, row {row}: {problem}", { file, row, problem })
    : message("Row {row}: {problem}", { row, problem });
}

export function byPlace(a: Place, b: Place): number {
  return a.file.localeCompare(b.file) || a.row - b.row;
}
