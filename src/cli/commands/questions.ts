import { asListed } from "../../core/question-list.ts";
import { TABLE_LIMITS } from "../../files/encodings/table.ts";
import { LIST_COLUMNS } from "../../files/lists/layout/layout.ts";
import { tabbedLine, writeListCsv, writeListGift } from "../../files/lists/list-exports.ts";
import { readListFile } from "../../files/lists/list-file.ts";
import { wrongUsage } from "../system/failure.ts";
import { readStart } from "../system/read.ts";
import { accountInEnglish, instructionsIn, refusedFile, type Flags } from "./instructions.ts";

const WRITERS = new Map([
  ["csv", writeListCsv],
  ["gift", writeListGift],
]);

/** Prints a list as it was understood, and says whether any question was read. */
export async function printQuestions(
  file: string,
  flags: Flags & { readonly to?: string },
): Promise<boolean> {
  const instructions = instructionsIn(flags, LIST_COLUMNS, ["question"]);
  const write = WRITERS.get(flags.to ?? "");
  if (flags.to !== undefined && (!write || flags.json))
    throw wrongUsage("--to takes csv or gift, and does not go with --json.");
  const bytes = await readStart(file, TABLE_LIMITS.bytes);
  const reading = bytes.ok ? await readListFile(bytes.value, instructions) : bytes;
  if (!reading.ok) throw refusedFile(file, reading.problem, "questions", flags);
  const { title } = reading.value;
  const questions = reading.value.questions.map(asListed);
  const { problems, skipped } = accountInEnglish(reading.value, LIST_COLUMNS);
  if (flags.json) {
    console.log(JSON.stringify({ questions, problems, skipped }));
  } else {
    if (write && questions.length > 0) process.stdout.write(write({ title, questions }));
    else for (const question of questions) console.log(tabbedLine(question));
    for (const { message } of problems) console.error(message);
  }
  if (questions.length === 0) console.error(`${file}: it holds no question that can be read.`);
  return questions.length > 0;
}
